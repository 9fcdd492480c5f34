//! Discord's REST API: the client, its errors, and retries.

use std::error::Error;
use std::sync::{Arc, Mutex};
use std::time::{Duration, SystemTime};

use serde::Deserialize;
use serenity::cache::Cache;
use serenity::http::{
    Http, HttpBuilder, HttpError, LightMethod, Multipart, MultipartUpload, Request, Route,
};
use serenity::model::gateway::BotGateway;
use serenity::model::id::{ApplicationId, ChannelId, MessageId};

use super::outbound::Payload;
use super::{ServeError, access, lock};
use crate::config::{Network, Token};

/// The first wait is short enough to leave an interaction time for a second try.
const RETRY_WAITS: [Duration; 3] =
    [Duration::from_millis(250), Duration::from_secs(1), Duration::from_secs(4)];

/// A failed request. Unlike serenity's errors it holds no URL, and so no interaction token.
#[derive(Debug, thiserror::Error)]
pub(super) enum ApiError {
    #[error("Discord answered {status} (code {code})")]
    Status { status: u16, code: isize },
    #[error("Discord cannot be reached: {0}")]
    Unreachable(String),
    #[error("Discord's answer cannot be read")]
    Unreadable,
    #[error("the bot may not post there")]
    NotAllowed,
}

impl ApiError {
    pub const fn is_transient(&self) -> bool {
        matches!(
            self,
            Self::Status { status: 429 | 500.., .. } | Self::Unreachable(_) | Self::Unreadable
        )
    }

    pub const fn is_bad_token(&self) -> bool {
        matches!(self, Self::Status { status: 401, .. })
    }

    /// Discord's own error code, or 0.
    pub const fn code(&self) -> isize {
        if let Self::Status { code, .. } = self { *code } else { 0 }
    }
}

impl From<serenity::Error> for ApiError {
    fn from(error: serenity::Error) -> Self {
        match error {
            serenity::Error::Http(HttpError::UnsuccessfulRequest(response)) => {
                Self::Status { status: response.status_code.as_u16(), code: response.error.code }
            }
            serenity::Error::Http(HttpError::Request(error)) => {
                let error = error.without_url();
                let causes = std::iter::successors(Some(&error as &dyn Error), |&it| it.source());
                Self::Unreachable(causes.last().map(ToString::to_string).unwrap_or_default())
            }
            _ => Self::Unreadable,
        }
    }
}

/// Repeats a request that may yet succeed. It must be safe to make twice.
pub(super) async fn retry<T, F: Future<Output = serenity::Result<T>>>(
    request: impl Fn() -> F,
) -> Result<T, ApiError> {
    let mut waits = RETRY_WAITS.into_iter();
    loop {
        match request().await.map_err(ApiError::from) {
            Err(error)
                if error.is_transient()
                    && let Some(wait) = waits.next() =>
            {
                tracing::debug!(%error, "retrying");
                tokio::time::sleep(wait).await;
            }
            done => return done,
        }
    }
}

/// The few fields we need. serenity's own type refuses some applications that Discord describes.
#[derive(Debug, Deserialize)]
pub(super) struct Application {
    pub id: ApplicationId,
    #[serde(default)]
    pub name: String,
    flags: Option<u64>,
    pub interactions_endpoint_url: Option<String>,
    #[serde(default)]
    pub bot_require_code_grant: bool,
}

impl Application {
    pub fn has_message_content(&self) -> bool {
        const MESSAGE_CONTENT_FLAGS: u64 = 1 << 18 | 1 << 19;
        self.flags.is_some_and(|flags| flags & MESSAGE_CONTENT_FLAGS != 0)
    }

    pub fn invite_link(&self) -> String {
        let (id, permissions) = (self.id, access::WANTED.bits());
        format!(
            "https://discord.com/oauth2/authorize?client_id={id}&scope=bot+applications.commands&permissions={permissions}"
        )
    }
}

pub(super) struct Api {
    pub http: Http,
    token: Token,
    network: Network,
    /// What the current connection knows of roles and channels.
    cache: Mutex<Arc<Cache>>,
}

impl Api {
    pub fn new(token: &Token, network: &Network) -> Result<Self, ServeError> {
        let (token, network) = (token.clone(), network.clone());
        Ok(Self { http: http(&token, &network)?, token, network, cache: Mutex::default() })
    }

    /// A client with connections of its own, for another runtime.
    pub fn separate_http(&self) -> Result<Http, ServeError> {
        http(&self.token, &self.network)
    }

    pub fn cache(&self) -> Arc<Cache> {
        Arc::clone(&lock(&self.cache))
    }

    pub fn use_cache(&self, cache: Arc<Cache>) {
        *lock(&self.cache) = cache;
    }

    /// Proves the token without using up a login, and finds the gateway.
    pub async fn introduce(&self) -> Result<(Application, BotGateway), ApiError> {
        let describe =
            || self.http.fire(Request::new(Route::Oauth2ApplicationCurrent, LightMethod::Get));
        let application: Application = retry(describe).await?;
        self.http.set_application_id(application.id);
        Ok((application, retry(|| self.http.get_bot_gateway()).await?))
    }

    /// Posts a message or, given the id of one, edits it. Of Discord's answer only the id is read:
    /// a field that serenity cannot parse must not make a delivered message look lost.
    pub async fn write_message(
        &self,
        channel_id: ChannelId,
        existing: Option<MessageId>,
        Payload { body, files }: Payload,
    ) -> Result<MessageId, ApiError> {
        #[derive(Deserialize)]
        struct Written {
            id: MessageId,
        }

        let request = match existing {
            None => Request::new(Route::ChannelMessages { channel_id }, LightMethod::Post),
            Some(message_id) => {
                Request::new(Route::ChannelMessage { channel_id, message_id }, LightMethod::Patch)
            }
        };
        let request = if files.is_empty() {
            request.body(Some(body.to_string().into_bytes()))
        } else {
            let upload = MultipartUpload::Attachments(files);
            request.multipart(Some(Multipart {
                upload,
                payload_json: Some(body.to_string()),
                fields: Vec::new(),
            }))
        };
        Ok(retry(|| self.http.fire::<Written>(request.clone())).await?.id)
    }

    /// serenity keeps a rate-limit bucket for every interaction and channel, and never drops one.
    pub async fn drop_idle_buckets(&self) {
        let Some(limiter) = &self.http.ratelimiter else { return };
        let now = SystemTime::now();
        limiter.routes().write().await.retain(|_, bucket| {
            Arc::strong_count(bucket) > 1
                || bucket.try_lock().is_ok_and(|it| it.reset().is_some_and(|at| at > now))
        });
    }
}

fn http(token: &Token, network: &Network) -> Result<Http, ServeError> {
    let mut client = reqwest::Client::builder().use_rustls_tls().timeout(network.request_timeout);
    if let Some(address) = &network.proxy {
        // The address is not quoted, since it may hold a password.
        let proxy = reqwest::Proxy::https(address)
            .map_err(|_| ServeError::Setup("HTTPS_PROXY is not a URL".into()))?;
        client = client.proxy(
            proxy.no_proxy(network.no_proxy.as_deref().and_then(reqwest::NoProxy::from_string)),
        );
    }
    if let Some(path) = &network.certificates {
        let unusable = |error: &dyn Error| {
            ServeError::Setup(format!("SSL_CERT_FILE ({}): {error}", path.display()))
        };
        let pem = std::fs::read(path).map_err(|error| unusable(&error))?;
        let certificates =
            reqwest::Certificate::from_pem_bundle(&pem).map_err(|error| unusable(&error))?;
        client =
            certificates.into_iter().fold(client, reqwest::ClientBuilder::add_root_certificate);
    }
    let client = client
        .build()
        .map_err(|error| ServeError::Setup(format!("cannot set up HTTPS: {error}")))?;
    Ok(HttpBuilder::new(token.expose()).client(client).build())
}

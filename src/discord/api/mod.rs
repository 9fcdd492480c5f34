//! The client for Discord's REST API.
//!
//! [`Api`] wraps serenity's HTTP client, and adds retries, global rate limits ([`Limits`]), the
//! tile [`Emoji`] and attachment downloads. Requests fail with an [`ApiError`], which is safe to
//! log.

mod download;
mod emoji;
mod error;
mod limits;
mod payload;
mod typing;

use std::error::Error;
use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::SystemTime;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use serenity::cache::Cache;
use serenity::http::{
    ErrorResponse, Http, HttpBuilder, LightMethod, Multipart, MultipartUpload, Request, Route,
};
use serenity::model::gateway::BotGateway;
use serenity::model::id::{ApplicationId, ChannelId, MessageId};
use tokio::sync::Notify;

use super::{ServeError, access, lock};
use crate::config::{Network, Token};
pub(super) use emoji::Emoji;
pub(super) use error::{ApiError, retry, root_cause};
use limits::Limits;
pub(super) use payload::Payload;

const AUTHORISE: &str = "https://discord.com/oauth2/authorize";

/// The bot's application at Discord, with only the fields that machi needs. serenity's own type
/// fails to parse some real applications.
#[derive(Debug, Deserialize)]
pub(super) struct Application {
    pub id: ApplicationId,
    #[serde(default)]
    pub name: String,
    flags: Option<u64>,
    pub interactions_endpoint_url: Option<String>,
    #[serde(default)]
    pub bot_require_code_grant: bool,
    /// The settings of each allowed install type. The key is "0" for servers and "1" for users.
    integration_types_config: Option<Map<String, Value>>,
}

impl Application {
    pub fn has_message_content(&self) -> bool {
        const MESSAGE_CONTENT_FLAGS: u64 = 1 << 18 | 1 << 19;
        self.flags.is_some_and(|flags| flags & MESSAGE_CONTENT_FLAGS != 0)
    }

    pub fn allows_user_installs(&self) -> bool {
        self.integration_types_config.as_ref().is_some_and(|it| it.contains_key("1"))
    }

    /// Whether the Add App button on the bot's profile installs the commands but not the bot.
    pub fn installs_without_bot(&self) -> bool {
        let Some(types) = &self.integration_types_config else { return false };
        let Some(for_servers) = types.get("0") else { return false };
        let Some(scopes) = for_servers["oauth2_install_params"]["scopes"].as_array() else {
            return false;
        };
        !scopes.iter().any(|scope| scope == "bot")
    }

    /// Two lines for the host: the link that invites the bot to a server, and the link that adds it
    /// to a user's account.
    pub fn install_links(&self) -> String {
        let own = format!(
            "{AUTHORISE}?client_id={}&integration_type=1&scope=applications.commands",
            self.id
        );
        let condition = if self.allows_user_installs() {
            ""
        } else {
            ", once User Install is on under Installation in the portal and the bot is restarted"
        };
        format!(
            "Invite the bot to a server: {}\nAdd it to your own account{condition}: {own}",
            invite_link(self.id)
        )
    }
}

pub(super) fn invite_link(id: ApplicationId) -> String {
    format!(
        "{AUTHORISE}?client_id={id}&scope=bot+applications.commands&permissions={}",
        access::WANTED.bits()
    )
}

pub(super) struct Api {
    pub http: Http,
    client: reqwest::Client,
    limits: Arc<Limits>,
    token: Token,
    network: Network,
    /// The current gateway connection's cache of roles and channels.
    cache: Mutex<Arc<Cache>>,
    emoji: Mutex<Emoji>,
    emoji_refused: Notify,
}

impl Api {
    pub fn new(token: &Token, network: &Network) -> Result<Self, ServeError> {
        let client = client(network)?;
        let limits = Arc::<Limits>::default();
        let mut http = HttpBuilder::new(token.expose()).client(client.clone()).build();
        if let Some(limiter) = &mut http.ratelimiter {
            let limits = Arc::clone(&limits);
            limiter.set_ratelimit_callback(Box::new(move |limit| limits.note(&limit)));
        }
        Ok(Self {
            http,
            client,
            limits,
            token: token.clone(),
            network: network.clone(),
            cache: Mutex::default(),
            emoji: Mutex::default(),
            emoji_refused: Notify::new(),
        })
    }

    /// Builds a client with its own connection pool, for use on another tokio runtime.
    pub fn separate_http(&self) -> Result<Http, ServeError> {
        Ok(HttpBuilder::new(self.token.expose()).client(client(&self.network)?).build())
    }

    pub fn cache(&self) -> Arc<Cache> {
        Arc::clone(&lock(&self.cache))
    }

    pub fn use_cache(&self, cache: Arc<Cache>) {
        *lock(&self.cache) = cache;
    }

    /// Fetches the application and the gateway's address. This checks the token without using up a
    /// login.
    pub async fn introduce(&self) -> Result<(Application, BotGateway), ApiError> {
        let application: Application = self.get(Route::Oauth2ApplicationCurrent).await?;
        self.http.set_application_id(application.id);
        Ok((application, self.get(Route::GatewayBot).await?))
    }

    /// Fetches the commands that are registered for the application.
    pub async fn commands(&self, application_id: ApplicationId) -> Result<Vec<Value>, ApiError> {
        self.get(Route::Commands { application_id }).await
    }

    pub async fn set_commands(
        &self,
        application_id: ApplicationId,
        commands: &[Value],
    ) -> Result<Vec<Value>, ApiError> {
        let request = Request::new(Route::Commands { application_id }, LightMethod::Put);
        self.ask(request.body(Some(Value::from(commands).to_string().into_bytes()))).await
    }

    async fn get<T: DeserializeOwned>(&self, route: Route<'_>) -> Result<T, ApiError> {
        self.ask(Request::new(route, LightMethod::Get)).await
    }

    /// Makes an infrequent request, with retries, and returns a long rate limit as an error. This
    /// bypasses serenity's limiter, which would sleep through the limit or, on a route that has no
    /// bucket, lose its length.
    async fn ask<T: DeserializeOwned>(&self, request: Request<'_>) -> Result<T, ApiError> {
        retry(|| self.ask_once(request.clone())).await
    }

    async fn ask_once<T: DeserializeOwned>(&self, request: Request<'_>) -> Result<T, ApiError> {
        let method = request.method_ref().reqwest_method();
        let built = request.build(&self.client, self.http.token(), None)?;
        let response = built.send().await?;
        if let Some(wait) = limits::retry_after(&response) {
            Err(ApiError::RateLimited(wait))
        } else if response.status().is_success() {
            serde_json::from_slice(&response.bytes().await?).map_err(|_| ApiError::Unreadable)
        } else {
            Err(ErrorResponse::from_response(response, method).await.into())
        }
    }

    /// Posts a message, or edits the `existing` message. Only the id is read from Discord's answer,
    /// so that a field which serenity cannot parse does not make a delivered message look lost.
    pub async fn write_message(
        &self,
        channel_id: ChannelId,
        existing: Option<MessageId>,
        Payload { body, file }: Payload,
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
        let request = if file.is_none() {
            request.body(Some(body.to_string().into_bytes()))
        } else {
            let upload = MultipartUpload::Attachments(Vec::from_iter(file));
            request.multipart(Some(Multipart {
                upload,
                payload_json: Some(body.to_string()),
                fields: Vec::new(),
            }))
        };
        let written: Written = retry(|| async {
            self.limits.pause().await;
            self.http.fire(request.clone()).await
        })
        .await?;
        Ok(written.id)
    }

    /// Frees the rate-limit buckets that are unused and expired. serenity keeps a bucket for every
    /// interaction and channel, and never drops any.
    pub async fn drop_idle_buckets(&self) {
        let Some(limiter) = &self.http.ratelimiter else { return };
        let now = SystemTime::now();
        limiter.routes().write().await.retain(|_, bucket| {
            Arc::strong_count(bucket) > 1
                || bucket.try_lock().is_ok_and(|limit| limit.reset().is_some_and(|at| at > now))
        });
    }
}

fn client(network: &Network) -> Result<reqwest::Client, ServeError> {
    // An idle connection keeps its buffers, so the pool is capped to free them after a burst.
    let client = reqwest::Client::builder().use_rustls_tls().pool_max_idle_per_host(48);
    let mut client =
        client.timeout(network.request_timeout).redirect(reqwest::redirect::Policy::none());
    if let Some(address) = &network.proxy {
        // The address is not quoted, since it may hold a password.
        let proxy = reqwest::Proxy::https(address)
            .map_err(|_| ServeError::Setup("HTTPS_PROXY is not a URL".into()))?;
        client = client.proxy(
            proxy.no_proxy(network.no_proxy.as_deref().and_then(reqwest::NoProxy::from_string)),
        );
    }
    if let Some(path) = &network.certificates {
        let certificates = read_certificates(path).map_err(|error| {
            ServeError::Setup(format!("SSL_CERT_FILE ({}): {error}", path.display()))
        })?;
        for certificate in certificates {
            client = client.add_root_certificate(certificate);
        }
    }
    client.build().map_err(|error| ServeError::Setup(format!("cannot set up HTTPS: {error}")))
}

fn read_certificates(path: &Path) -> Result<Vec<reqwest::Certificate>, Box<dyn Error>> {
    let pem = std::fs::read(path)?;
    Ok(reqwest::Certificate::from_pem_bundle(&pem)?)
}

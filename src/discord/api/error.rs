//! How a request to Discord fails, and when it is worth repeating.

use std::error::Error;
use std::fmt;
use std::time::Duration;

use serenity::http::{ErrorResponse, HttpError};

/// The wait before each retry. The first is short enough to leave an interaction time for a second
/// try.
const RETRY_WAITS: [Duration; 3] =
    [Duration::from_millis(250), Duration::from_secs(1), Duration::from_secs(4)];
/// A rate limit of at least this length is reported. Shorter limits are routine, and are waited out
/// silently.
pub const LONG_WAIT: Duration = Duration::from_secs(6);
const MOST_FIELDS: usize = 5;

/// A failed request. Unlike serenity's errors it holds no URL, and so no interaction token.
#[derive(Debug, thiserror::Error)]
pub enum ApiError {
    #[error("Discord answered {status} (code {code}){fields}")]
    Status { status: u16, code: isize, fields: Fields },
    #[error("Discord asks the bot to wait {} s", .0.as_secs())]
    RateLimited(Duration),
    #[error("Discord cannot be reached: {0}")]
    Unreachable(String),
    #[error("Discord's answer cannot be read")]
    Unreadable,
    #[error("the bot may not post there")]
    NotAllowed,
}

/// The path and code of each field that was refused. Discord's wording may quote chat, and is left out.
#[derive(Debug)]
pub struct Fields(Vec<String>);

impl fmt::Display for Fields {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.is_empty() { Ok(()) } else { write!(f, " at {}", self.0.join(", ")) }
    }
}

impl ApiError {
    pub const fn is_transient(&self) -> bool {
        matches!(
            self,
            Self::Status { status: 429 | 500.., .. }
                | Self::RateLimited(_)
                | Self::Unreachable(_)
                | Self::Unreadable
        )
    }

    pub const fn is_bad_token(&self) -> bool {
        matches!(self, Self::Status { status: 401, .. })
    }

    /// Whether Discord refused an emoji in the request, as happens after the emoji is deleted.
    pub fn is_about_emoji(&self) -> bool {
        const UNKNOWN_EMOJI: isize = 10014;
        let Self::Status { code, fields, .. } = self else { return false };
        *code == UNKNOWN_EMOJI || fields.0.iter().any(|field| field.contains("emoji"))
    }

    /// Discord's own error code, or 0 if the error has none.
    pub const fn code(&self) -> isize {
        if let Self::Status { code, .. } = self { *code } else { 0 }
    }

    /// The wait that a rate limit asks for. Zero for any other error.
    pub const fn retry_after(&self) -> Duration {
        if let Self::RateLimited(wait) = self { *wait } else { Duration::ZERO }
    }
}

impl From<ErrorResponse> for ApiError {
    fn from(ErrorResponse { status_code, error, .. }: ErrorResponse) -> Self {
        let fields = error.errors.iter().map(|it| format!("{} ({})", it.path, it.code));
        let fields = Fields(fields.take(MOST_FIELDS).collect());
        Self::Status { status: status_code.as_u16(), code: error.code, fields }
    }
}

impl From<reqwest::Error> for ApiError {
    fn from(error: reqwest::Error) -> Self {
        Self::Unreachable(root_cause(&error.without_url()))
    }
}

impl From<serenity::Error> for ApiError {
    fn from(error: serenity::Error) -> Self {
        match error {
            serenity::Error::Http(HttpError::UnsuccessfulRequest(response)) => response.into(),
            serenity::Error::Http(HttpError::Request(error)) => error.into(),
            _ => Self::Unreadable,
        }
    }
}

pub fn root_cause(error: &dyn Error) -> String {
    match error.source() {
        Some(source) => root_cause(source),
        None => error.to_string(),
    }
}

/// Makes a request, and retries it after transient errors. The request must be safe to make twice.
pub async fn retry<T, E: Into<ApiError>, F: Future<Output = Result<T, E>>>(
    request: impl Fn() -> F,
) -> Result<T, ApiError> {
    let mut waits = RETRY_WAITS.into_iter();
    loop {
        let error: ApiError = match request().await {
            Ok(answer) => return Ok(answer),
            Err(error) => error.into(),
        };
        if !error.is_transient() || error.retry_after() >= LONG_WAIT {
            return Err(error);
        }
        let Some(wait) = waits.next() else { return Err(error) };
        tracing::debug!(%error, "retrying");
        tokio::time::sleep(wait.max(error.retry_after())).await;
    }
}

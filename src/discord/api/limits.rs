//! Adds two things to serenity's rate limiter: a warning about long waits, and a pause of all
//! messages during a global limit.

use std::sync::Mutex;
use std::time::Duration;

use reqwest::header::RETRY_AFTER;
use reqwest::{Response, StatusCode};
use serenity::http::RatelimitInfo;
use tokio::time::{Instant, sleep_until};

use super::error::LONG_WAIT;
use crate::discord::lock;

/// The least time between warnings, since one burst can hit a limit in a thousand channels.
const WARNING_INTERVAL: Duration = Duration::from_secs(10);
const LONGEST_WAIT: Duration = Duration::from_hours(24);

#[derive(Default)]
pub struct Limits {
    paused_until: Mutex<Option<Instant>>,
    warned_at: Mutex<Option<Instant>>,
}

impl Limits {
    /// Records a rate limit that serenity is about to sleep through, and warns if the wait is long.
    pub fn note(&self, limit: &RatelimitInfo) {
        let now = Instant::now();
        if limit.global {
            let mut until = lock(&self.paused_until);
            *until = until.max(Some(now + limit.timeout.min(LONGEST_WAIT)));
        }
        let mut warned_at = lock(&self.warned_at);
        if limit.timeout >= LONG_WAIT && warned_at.is_none_or(|at| now - at > WARNING_INTERVAL) {
            *warned_at = Some(now);
            // The path is left out, since it may hold an interaction's token.
            let held = if limit.global { "every message" } else { "a request" };
            tracing::warn!("Discord's rate limit holds {held} for {} s", limit.timeout.as_secs());
        }
    }

    /// Waits out a global limit. serenity itself delays only the request that hit the limit.
    pub async fn pause(&self) {
        let until = *lock(&self.paused_until);
        if let Some(until) = until
            && until > Instant::now()
        {
            sleep_until(until).await;
        }
    }
}

/// The wait that a 429 response asks for. `None` for any other response.
pub fn retry_after(response: &Response) -> Option<Duration> {
    if response.status() != StatusCode::TOO_MANY_REQUESTS {
        return None;
    }
    let header = response.headers().get(RETRY_AFTER)?.to_str().ok()?;
    let wait = Duration::try_from_secs_f64(header.parse().ok()?).ok()?;
    Some(wait.min(LONGEST_WAIT))
}

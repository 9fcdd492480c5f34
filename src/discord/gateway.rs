//! Keeps the bot connected, without ever running out of logins.

use std::sync::Arc;
use std::time::{Duration, Instant};

use serenity::model::gateway::BotGateway;
use tokio::time::{sleep, timeout};

use super::api::{Api, Application};
use super::connection::{Connection, Lost, Plan, State};
use super::events::Events;
use super::owner::Inbox;
use super::{ServeError, commands, doctor};
use crate::instance::Instance;
use crate::view::View;

const FIRST_BACKOFF: Duration = Duration::from_secs(1);
const LONGEST_BACKOFF: Duration = Duration::from_mins(5);
/// A connection that lasts this long wipes the slate.
const STABLE_AFTER: Duration = Duration::from_mins(10);
/// The connection reports twice a second, unless serenity has its thread in a busy loop.
const LONGEST_SILENCE: Duration = Duration::from_secs(10);
const CLEANING_INTERVAL: Duration = Duration::from_mins(1);
/// Logins a day, for each shard, that cost no wait.
const FREE_LOGINS: u64 = 30;
/// With only this many left, no new connection is made: at none, Discord resets the token.
pub(super) const RESERVED_LOGINS: u64 = 200;

pub(super) struct Gateway {
    api: Arc<Api>,
    events: Arc<Events>,
    inbox: Inbox,
    stall_timeout: Duration,
    connection: Option<Connection>,
}

impl Gateway {
    pub const fn new(
        api: Arc<Api>,
        events: Arc<Events>,
        inbox: Inbox,
        stall_timeout: Duration,
    ) -> Self {
        Self { api, events, inbox, stall_timeout, connection: None }
    }

    /// Returns only when trying again cannot help.
    pub async fn keep_connected(&mut self, view: &View, instance: &Instance) -> ServeError {
        let (mut backoff, mut is_first, mut intent_refused) = (FIRST_BACKOFF, true, false);
        loop {
            let began = Instant::now();
            let problem = match self.api.introduce().await {
                Err(error) if error.is_bad_token() => return ServeError::BadToken,
                Err(error) => error.to_string(),
                Ok((application, gateway)) => {
                    if std::mem::take(&mut is_first) {
                        greet(&application);
                        tokio::spawn(commands::register(Arc::clone(&self.api), view.clone()));
                    }
                    let message_content =
                        application.has_message_content() && !std::mem::take(&mut intent_refused);
                    match self.connect(gateway, message_content, instance).await {
                        Ok(Lost::BadToken) => return ServeError::BadToken,
                        Err(error) => return error,
                        Ok(lost) => {
                            intent_refused = lost == Lost::Intent;
                            lost.to_string()
                        }
                    }
                }
            };
            if began.elapsed() > STABLE_AFTER {
                backoff = FIRST_BACKOFF;
            }
            tracing::warn!("not connected: {problem}; trying again in {} s", backoff.as_secs());
            sleep(backoff).await;
            backoff = LONGEST_BACKOFF.min(backoff * 2);
        }
    }

    /// Connects, and stays connected for as long as that lasts.
    async fn connect(
        &mut self,
        gateway: BotGateway,
        message_content: bool,
        instance: &Instance,
    ) -> Result<Lost, ServeError> {
        let limit = &gateway.session_start_limit;
        let wait = login_wait(
            limit.total,
            limit.remaining,
            Duration::from_millis(limit.reset_after),
            gateway.shards,
        );
        if !wait.is_zero() {
            tracing::warn!(
                "only {} of today's logins are left, so the next waits {} s",
                limit.remaining,
                wait.as_secs()
            );
            sleep(wait).await;
        }
        let plan = Plan {
            http: self.api.separate_http()?,
            gateway,
            message_content,
            stall_timeout: self.stall_timeout,
        };
        let connection = Connection::open(plan, Arc::clone(&self.api), Arc::clone(&self.events))?;
        let mut state = self.connection.insert(connection).state.clone();

        let mut cleaned_at = Instant::now();
        let lost = loop {
            let reported = timeout(LONGEST_SILENCE, state.changed()).await;
            let now = *state.borrow_and_update();
            match (reported, now) {
                (_, State::Lost(lost)) => break lost,
                (Ok(Ok(())), _) => self.report(instance, now == State::Live).await,
                _ => break Lost::Stalled,
            }
            if cleaned_at.elapsed() > CLEANING_INTERVAL {
                self.api.drop_idle_buckets().await;
                cleaned_at = Instant::now();
            }
        };
        self.report(instance, false).await;
        self.close().await;
        Ok(lost)
    }

    async fn report(&self, instance: &Instance, is_live: bool) {
        instance.report(is_live);
        self.inbox.report_connected(is_live).await;
    }

    pub async fn close(&mut self) {
        if let Some(connection) = self.connection.take() {
            connection.close().await;
        }
    }
}

fn greet(application: &Application) {
    for finding in doctor::review(application) {
        if let Some(fix) = finding.fix {
            tracing::warn!("{} {fix}", finding.fact);
        }
    }
    tracing::info!("invite the bot to a server: {}", application.invite_link());
}

/// How long to wait before logging in. It goes by Discord's own count, which a restart cannot reset,
/// so even a crash loop under a supervisor slows down.
fn login_wait(total: u64, remaining: u64, until_reset: Duration, shards: u32) -> Duration {
    if remaining <= RESERVED_LOGINS {
        return until_reset;
    }
    let used = total.saturating_sub(remaining) / u64::from(shards.max(1));
    LONGEST_BACKOFF.min(Duration::from_secs(used.saturating_sub(FREE_LOGINS)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crash_loop_stays_clear_of_the_daily_limit() {
        const DAY: Duration = Duration::from_hours(24);
        // The most that one process can spend before it asks again, and the least.
        for per_start in [1, 11] {
            let (mut elapsed, mut used) = (Duration::ZERO, 0);
            loop {
                elapsed += login_wait(1000, 1000 - used, DAY - elapsed, 1);
                if elapsed >= DAY {
                    break;
                }
                used += per_start;
            }
            assert!((FREE_LOGINS..850).contains(&used), "{used} logins");
        }
        assert_eq!(login_wait(1000, 990, DAY, 1), Duration::ZERO);
    }
}

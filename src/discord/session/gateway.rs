//! Keeps the bot connected, without ever running out of logins.

use std::sync::Arc;
use std::time::{Duration, Instant};

use serenity::model::gateway::BotGateway;
use tokio::time::{sleep, timeout};

use super::connection::{Connection, Plan};
use super::logins::login_wait;
use super::state::{Lost, State};
use super::{doctor, registration, uploads};
use crate::discord::ServeError;
use crate::discord::api::invite_link;
use crate::discord::api::{Api, Application};
use crate::discord::hearing::Hearing;
use crate::discord::inbound::Events;
use crate::instance::Instance;
use crate::presenter::Presenter;

const FIRST_BACKOFF: Duration = Duration::from_secs(1);
const LONGEST_BACKOFF: Duration = Duration::from_mins(5);
/// A connection that lasts this long resets the backoff.
const STABLE_AFTER: Duration = Duration::from_mins(10);
/// A connection that reports no state for this long has stalled. It normally reports twice a
/// second, unless serenity has its thread in a busy loop.
const LONGEST_SILENCE: Duration = Duration::from_secs(10);
const CLEANING_INTERVAL: Duration = Duration::from_mins(1);

pub struct Gateway {
    api: Arc<Api>,
    events: Arc<Events>,
    hearing: Arc<Hearing>,
    stall_timeout: Duration,
    connection: Option<Connection>,
}

impl Gateway {
    pub const fn new(
        api: Arc<Api>,
        events: Arc<Events>,
        hearing: Arc<Hearing>,
        stall_timeout: Duration,
    ) -> Self {
        Self { api, events, hearing, stall_timeout, connection: None }
    }

    /// Connects, and reconnects with a growing backoff. Returns only on an error that retrying
    /// cannot fix.
    pub async fn keep_connected(
        &mut self,
        presenter: &Presenter,
        instance: &Instance,
    ) -> ServeError {
        let mut backoff = FIRST_BACKOFF;
        let mut is_first = true;
        let mut intent_refused = false;
        loop {
            let began = Instant::now();
            let mut least_wait = Duration::ZERO;
            let problem = match self.api.introduce().await {
                Err(error) if error.is_bad_token() => return ServeError::BadToken,
                Err(error) => {
                    least_wait = error.retry_after();
                    error.to_string()
                }
                Ok((application, gateway)) => {
                    if is_first {
                        self.set_up(&application, presenter);
                        is_first = false;
                    }
                    let message_content = application.has_message_content() && !intent_refused;
                    let lost = match self.connect(gateway, message_content, instance).await {
                        Ok(Lost::BadToken) => return ServeError::BadToken,
                        Ok(lost) => lost,
                        Err(error) => return error,
                    };
                    intent_refused = lost == Lost::Intent;
                    lost.to_string()
                }
            };
            if began.elapsed() > STABLE_AFTER {
                backoff = FIRST_BACKOFF;
            }
            let wait = backoff.max(least_wait);
            tracing::warn!("not connected: {problem}; trying again in {} s", wait.as_secs());
            sleep(wait).await;
            backoff = LONGEST_BACKOFF.min(backoff * 2);
        }
    }

    /// Greets the host, and starts to register the commands and to upload the emoji.
    fn set_up(&self, application: &Application, presenter: &Presenter) {
        greet(application);
        tokio::spawn(registration::register(
            Arc::clone(&self.api),
            application.id,
            application.allows_user_installs(),
            presenter.clone(),
        ));
        tokio::spawn(uploads::keep_emoji(Arc::clone(&self.api), application.id));
    }

    /// Opens one connection, waits until the connection is lost, and returns the reason.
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
            hearing: Arc::clone(&self.hearing),
        };
        let connection = Connection::open(plan, Arc::clone(&self.api), Arc::clone(&self.events))?;
        let mut state = self.connection.insert(connection).state.clone();

        let mut cleaned_at = Instant::now();
        let lost = loop {
            let reported = timeout(LONGEST_SILENCE, state.changed()).await;
            let now = state.borrow_and_update().clone();
            match (reported, now) {
                (_, State::Lost(lost)) => break lost,
                (Ok(Ok(())), now) => instance.report(now == State::Live),
                _ => break Lost::Stalled,
            }
            if cleaned_at.elapsed() > CLEANING_INTERVAL {
                self.api.drop_idle_buckets().await;
                cleaned_at = Instant::now();
            }
        };
        instance.report(false);
        self.close().await;
        self.hearing.start_over(0);
        Ok(lost)
    }

    pub async fn close(&mut self) {
        if let Some(connection) = self.connection.take() {
            connection.close().await;
        }
    }
}

fn greet(application: &Application) {
    for finding in doctor::check_application(application) {
        if let Some(fix) = finding.fix {
            tracing::warn!("{} {fix}", finding.fact);
        }
    }
    tracing::info!("invite the bot to a server: {}", invite_link(application.id));
}

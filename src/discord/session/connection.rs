//! One serenity client, on a thread and runtime of its own.
//!
//! serenity cannot be made to let go of a stalled socket, nor to stop reconnecting every five
//! seconds. Dropping the whole runtime does both. With one thread, events also stay in order.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use jiff::Timestamp;
use serenity::client::{ClientBuilder, Context, RawEventHandler};
use serenity::gateway::GatewayError;
use serenity::http::Http;
use serenity::model::event::Event;
use serenity::model::gateway::{BotGateway, GatewayIntents};
use tokio::sync::{oneshot, watch};
use tokio::time::{sleep, timeout};

use super::hello::{NoHello, hello};
use super::sequence::Sequences;
use super::state::{Lost, State};
use super::watchdog::Watchdog;
use crate::discord::api::{Api, ApiError};
use crate::discord::hearing::Hearing;
use crate::discord::inbound::Events;

const TIME_TO_CLOSE: Duration = Duration::from_secs(1);
/// If the first login takes longer than this, the gateway is tested to find the cause.
const TIME_TO_LOG_IN: Duration = Duration::from_secs(3);
/// After more logins per shard than this, the connection is replaced, so that further logins are
/// paced by `login_wait`.
const MOST_LOGINS: u32 = 10;

/// The settings and shared state that a new connection needs.
pub struct Plan {
    pub http: Http,
    pub gateway: BotGateway,
    pub message_content: bool,
    pub stall_timeout: Duration,
    pub hearing: Arc<Hearing>,
}

/// The handle of a running connection. Dropping the handle closes the connection.
pub struct Connection {
    pub state: watch::Receiver<State>,
    keep_open: oneshot::Sender<()>,
}

impl Connection {
    pub fn open(plan: Plan, api: Arc<Api>, events: Arc<Events>) -> std::io::Result<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let (report, state) = watch::channel(State::Connecting);
        let (keep_open, told_to_close) = oneshot::channel();
        std::thread::Builder::new().name("gateway".to_owned()).spawn(move || {
            let lost = runtime.block_on(run(plan, &api, events, &report, told_to_close));
            report.send_replace(State::Lost(lost));
            runtime.shutdown_background();
        })?;
        Ok(Self { state, keep_open })
    }

    /// Closes the connection, and waits up to [`TIME_TO_CLOSE`] for a clean shutdown.
    pub async fn close(mut self) {
        drop(self.keep_open);
        let _ =
            timeout(TIME_TO_CLOSE, self.state.wait_for(|state| matches!(state, State::Lost(_))))
                .await;
    }
}

struct Listener {
    events: Arc<Events>,
    hearing: Arc<Hearing>,
    logins: Arc<AtomicU32>,
    sequences: Arc<Sequences>,
}

#[serenity::async_trait]
impl RawEventHandler for Listener {
    async fn raw_event(&self, context: Context, event: Event) {
        let shard = context.shard_id.0;
        self.sequences.count(shard, &event);
        // serenity can reconnect without reporting a disconnection, so each login or resume marks
        // the time since the last sign of life as an outage.
        if matches!(event, Event::Ready(_) | Event::Resumed(_)) {
            self.hearing.lose(shard);
        }
        if let Event::Ready(event) = &event {
            self.logins.fetch_add(1, Ordering::Relaxed);
            tracing::info!(shard, servers = event.ready.guilds.len(), "connected to Discord");
        }
        self.events.take(&context.cache, event).await;
        self.hearing.hear(shard, Timestamp::now());
    }
}

async fn run(
    plan: Plan,
    api: &Api,
    events: Arc<Events>,
    report: &watch::Sender<State>,
    told_to_close: oneshot::Receiver<()>,
) -> Lost {
    let mut intents =
        GatewayIntents::GUILDS | GatewayIntents::GUILD_MESSAGES | GatewayIntents::DIRECT_MESSAGES;
    intents.set(GatewayIntents::MESSAGE_CONTENT, plan.message_content);
    let mut cache = serenity::cache::Settings::default();
    cache.cache_users = false;
    let shards = plan.gateway.shards.max(1);
    let logins = Arc::default();
    let sequences = Arc::new(Sequences::new(shards));
    let listener = Listener {
        events,
        hearing: Arc::clone(&plan.hearing),
        logins: Arc::clone(&logins),
        sequences: Arc::clone(&sequences),
    };
    let builder = ClientBuilder::new_with_http(plan.http, intents)
        .cache_settings(cache)
        .raw_event_handler(listener);
    let mut client = match builder.await {
        Ok(client) => client,
        Err(error) => return Lost::Login(ApiError::from(error).to_string()),
    };

    // Use the known gateway address: serenity guesses an address if its own request fails.
    *client.ws_url.lock().await = plan.gateway.url.clone();
    api.use_cache(Arc::clone(&client.cache));
    let manager = Arc::clone(&client.shard_manager);
    plan.hearing.start_over(shards);
    let watchdog = Watchdog::new(&manager, &plan.hearing, &sequences, shards, plan.stall_timeout);
    let lost = tokio::select! {
        // Closing is checked first, so that a replaced connection cannot change the `Hearing` that
        // it shares with its successor.
        biased;
        _ = told_to_close => Lost::Down,
        ended = client.start_shards(shards) => match ended {
            Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication)) => return Lost::BadToken,
            Err(serenity::Error::Gateway(GatewayError::DisallowedGatewayIntents)) => return Lost::Intent,
            Err(serenity::Error::Gateway(error)) => Lost::Login(error.to_string()),
            _ => Lost::Down,
        },
        Err(cause) = explain_delay(&plan.gateway.url, &logins) => return Lost::Unreachable(cause),
        lost = watch_over(watchdog, shards, &logins, report) => lost,
    };
    report.send_replace(State::Connecting);
    let _ = timeout(TIME_TO_CLOSE, manager.shutdown_all()).await;
    lost
}

/// Returns the cause if the first login is overdue because the gateway cannot be reached.
async fn explain_delay(address: &str, logins: &AtomicU32) -> Result<(), NoHello> {
    sleep(TIME_TO_LOG_IN).await;
    if has_logged_in(logins) {
        return Ok(());
    }
    let greeted = hello(address).await;
    if has_logged_in(logins) { Ok(()) } else { greeted }
}

fn has_logged_in(logins: &AtomicU32) -> bool {
    logins.load(Ordering::Relaxed) > 0
}

/// Reports whether every shard is live, and returns when the connection should be replaced.
async fn watch_over(
    mut watchdog: Watchdog<'_>,
    shards: u32,
    logins: &AtomicU32,
    report: &watch::Sender<State>,
) -> Lost {
    loop {
        match watchdog.check().await {
            State::Lost(lost) => return lost,
            _ if logins.load(Ordering::Relaxed) > MOST_LOGINS * shards => return Lost::Flapping,
            state => report.send_replace(state),
        };
    }
}

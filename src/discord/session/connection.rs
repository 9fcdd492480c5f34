//! One serenity client, on a thread and runtime of its own.
//!
//! serenity cannot be made to let go of a stalled socket, nor to stop reconnecting every five
//! seconds. Dropping the whole runtime does both. With one thread, events also stay in order.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use serenity::client::{ClientBuilder, Context, RawEventHandler};
use serenity::gateway::{ConnectionStage, GatewayError, ShardManager};
use serenity::http::Http;
use serenity::model::event::Event;
use serenity::model::gateway::{BotGateway, GatewayIntents};
use tokio::sync::{oneshot, watch};
use tokio::time::{Instant, sleep, timeout};

use super::hello::{NoHello, hello};
use crate::discord::api::{Api, ApiError};
use crate::discord::inbound::Events;

const CHECK_INTERVAL: Duration = Duration::from_millis(500);
const TIME_TO_CLOSE: Duration = Duration::from_secs(1);
/// Long enough for serenity to resume or log in again by itself, a few times over.
const TIME_TO_CONNECT: Duration = Duration::from_secs(25);
/// A first login takes less, unless something is wrong.
const TIME_TO_LOG_IN: Duration = Duration::from_secs(3);
/// serenity starts one shard every five seconds.
const TIME_PER_SHARD: Duration = Duration::from_secs(5);
/// After this many logins a shard, the next has to wait its turn like any other.
const MOST_LOGINS: u32 = 10;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Lost {
    #[error("the token was refused")]
    BadToken,
    #[error("the Message Content intent was refused")]
    Intent,
    #[error("the gateway cannot be reached: {0}")]
    Unreachable(NoHello),
    #[error("the login failed: {0}")]
    Login(String),
    #[error("no session could be started or resumed")]
    Down,
    #[error("heartbeats have stopped")]
    Stalled,
    #[error("sessions keep ending")]
    Flapping,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum State {
    Connecting,
    Live,
    Lost(Lost),
}

pub struct Plan {
    pub http: Http,
    pub gateway: BotGateway,
    pub message_content: bool,
    pub stall_timeout: Duration,
}

/// Dropping it closes the connection.
pub struct Connection {
    pub state: watch::Receiver<State>,
    keep_open: oneshot::Sender<()>,
}

impl Connection {
    pub fn open(plan: Plan, api: Arc<Api>, events: Arc<Events>) -> std::io::Result<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let ((report, state), (keep_open, told_to_close)) =
            (watch::channel(State::Connecting), oneshot::channel());
        std::thread::Builder::new().name("gateway".to_owned()).spawn(move || {
            let lost = runtime.block_on(run(plan, &api, events, &report, told_to_close));
            report.send_replace(State::Lost(lost));
            runtime.shutdown_background();
        })?;
        Ok(Self { state, keep_open })
    }

    /// Says goodbye to Discord, if that can be done quickly.
    pub async fn close(mut self) {
        drop(self.keep_open);
        let _ =
            timeout(TIME_TO_CLOSE, self.state.wait_for(|state| matches!(state, State::Lost(_))))
                .await;
    }
}

struct Listener {
    events: Arc<Events>,
    logins: Arc<AtomicU32>,
}

#[serenity::async_trait]
impl RawEventHandler for Listener {
    async fn raw_event(&self, context: Context, event: Event) {
        if let Event::Ready(event) = &event {
            self.logins.fetch_add(1, Ordering::Relaxed);
            tracing::info!(
                shard = context.shard_id.0,
                servers = event.ready.guilds.len(),
                "connected to Discord"
            );
        }
        self.events.take(&context.cache, event).await;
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
    let logins = Arc::default();
    let listener = Listener { events, logins: Arc::clone(&logins) };
    let builder = ClientBuilder::new_with_http(plan.http, intents)
        .cache_settings(cache)
        .raw_event_handler(listener);
    let mut client = match builder.await {
        Ok(client) => client,
        Err(error) => return Lost::Login(ApiError::from(error).to_string()),
    };

    // Had serenity's own request for the address failed, it would have guessed one.
    *client.ws_url.lock().await = plan.gateway.url.clone();
    api.use_cache(Arc::clone(&client.cache));
    let (manager, shards) = (Arc::clone(&client.shard_manager), plan.gateway.shards.max(1));
    let lost = tokio::select! {
        ended = client.start_shards(shards) => match ended {
            Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication)) => return Lost::BadToken,
            Err(serenity::Error::Gateway(GatewayError::DisallowedGatewayIntents)) => return Lost::Intent,
            Err(serenity::Error::Gateway(error)) => Lost::Login(error.to_string()),
            _ => Lost::Down,
        },
        Err(cause) = explain_delay(&plan.gateway.url, &logins) => return Lost::Unreachable(cause),
        lost = watch_over(&manager, shards, plan.stall_timeout, &logins, report) => lost,
        _ = told_to_close => Lost::Down,
    };
    report.send_replace(State::Connecting);
    let _ = timeout(TIME_TO_CLOSE, manager.shutdown_all()).await;
    lost
}

/// Finds the cause if the first login is overdue because the gateway cannot be reached.
async fn explain_delay(address: &str, logins: &AtomicU32) -> Result<(), NoHello> {
    let has_logged_in = || logins.load(Ordering::Relaxed) > 0;
    sleep(TIME_TO_LOG_IN).await;
    if has_logged_in() {
        return Ok(());
    }
    hello(address).await.or_else(|cause| if has_logged_in() { Ok(()) } else { Err(cause) })
}

/// Reports whether every shard is live, and returns when the connection should be replaced.
async fn watch_over(
    manager: &ShardManager,
    shards: u32,
    stall_timeout: Duration,
    logins: &AtomicU32,
    report: &watch::Sender<State>,
) -> Lost {
    // A shard's latency changes with each heartbeat, so it stands still when they stop.
    let mut pulses = HashMap::new();
    let mut live_at = Instant::now();
    loop {
        sleep(CHECK_INTERVAL).await;
        let runners = manager.runners.lock().await;
        let connected: Vec<_> =
            runners.iter().filter(|(_, it)| it.stage == ConnectionStage::Connected).collect();
        pulses.retain(|shard, (latency, _)| {
            connected.iter().any(|(id, it)| *id == shard && it.latency == *latency)
        });
        for &(&shard, runner) in &connected {
            pulses.entry(shard).or_insert((runner.latency, Instant::now()));
        }
        let is_live = connected.len() == shards as usize;
        if is_live {
            live_at = Instant::now();
        }
        if pulses.values().any(|(_, since)| since.elapsed() > stall_timeout) {
            return Lost::Stalled;
        } else if live_at.elapsed() > stall_timeout.min(TIME_TO_CONNECT) + TIME_PER_SHARD * shards {
            return Lost::Down;
        } else if logins.load(Ordering::Relaxed) > MOST_LOGINS * shards {
            return Lost::Flapping;
        }
        report.send_replace(if is_live { State::Live } else { State::Connecting });
    }
}

//! The Discord front end: turns events into requests, and replies into messages.
//!
//! - [`session::Gateway`] keeps the bot logged in, and passes each event to [`inbound::Events`].
//! - `Events` turns the event into a request, and queues the request in the [`inbound::Inbox`].
//! - [`handler_thread`] runs each request through the [`Handler`].
//! - [`outbound::Outbox`] sends the resulting messages through [`Api`], the REST client. An
//!   interaction is answered by its own [`outbound::Responder`].
//! - [`Hearing`] records whether the gateway is alive, so that games stand still during an outage.
//!
//! [`serve`] builds these parts and connects them.
//!
//! ```text
//! session ─ inbound ─ handler_thread ─ outbound
//! ```

mod access;
mod api;
mod handler_thread;
mod hearing;
mod inbound;
mod outbound;
mod session;

use std::sync::Arc;
use std::time::Duration;

#[cfg(test)]
pub(crate) use outbound::conformance;
pub(crate) use session::{Finding, examine};

use crate::config::{Network, Token};
use crate::handler::Handler;
use crate::instance::Instance;
use crate::presenter::Presenter;
use api::Api;
use hearing::Hearing;

/// The size of tokio's blocking pool, which runs drafts, errands and DNS lookups.
const BLOCKING_THREADS: usize = 8;
/// How long pending messages get to be sent at shutdown. Together with the time that the gateway
/// gets to close, this fits in the five seconds of a graceful stop.
const TIME_TO_FINISH: Duration = Duration::from_millis(1500);

/// A fatal error of the bot. Each message is one sentence for the host.
#[derive(Debug, thiserror::Error)]
pub(crate) enum ServeError {
    #[error(
        "Discord does not accept DISCORD_TOKEN; get a new one under Bot > Reset Token at https://discord.com/developers/applications"
    )]
    BadToken,
    #[error("{0}")]
    Setup(String),
    #[error("cannot start: {0}")]
    Io(#[from] std::io::Error),
}

/// Runs the bot until a stop signal or a fatal error. `presenter` has the configured defaults, not
/// any server's own settings.
pub(crate) fn serve(
    token: &Token,
    network: &Network,
    handler: Handler,
    presenter: Presenter,
    instance: &Instance,
) -> Result<(), ServeError> {
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .max_blocking_threads(BLOCKING_THREADS)
        .enable_all()
        .build()?;
    let result = runtime.block_on(async {
        let stop = stop_signal()?;
        let api = Arc::new(Api::new(token, network)?);
        let (inbox, mail) = inbound::inbox();
        let outbox = outbound::Outbox::new(Arc::clone(&api), inbox.notices());
        let hearing = Arc::<Hearing>::default();
        let thread = handler_thread::spawn(
            handler,
            inbox.clone(),
            mail,
            Arc::clone(&outbox),
            Arc::clone(&hearing),
        )?;
        let events = Arc::new(inbound::Events::new(Arc::clone(&api), inbox, presenter.clone()));

        let mut gateway = session::Gateway::new(api, events, hearing, network.stall_timeout);
        let result = tokio::select! {
            error = gateway.keep_connected(&presenter, instance) => Err(error),
            () = stop => Ok(()),
        };
        tracing::debug!("stopping");
        gateway.close().await;
        let _ = tokio::time::timeout(TIME_TO_FINISH, thread.finish(&outbox)).await;
        result
    });
    runtime.shutdown_background();
    result
}

#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}

/// Locks `mutex` even if a panic poisoned it. No mutex in this module is ever left half changed.
fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}

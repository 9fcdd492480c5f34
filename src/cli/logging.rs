//! Sets up the log, which holds only machi's own lines.

use tracing::Level;
use tracing_subscriber::filter::{Targets, filter_fn};
use tracing_subscriber::prelude::*;

/// Starts logging to standard error, at the level that `RUST_LOG` sets or else at `usual`.
/// Libraries stay silent at every level: serenity logs tokens at `debug`, and whole messages at
/// `warn`.
pub(super) fn start(rust_log: Option<&str>, usual: Level) {
    let mut wanted = Targets::default();
    if let Some(setting) = rust_log {
        match setting.parse() {
            Ok(targets) => wanted = targets,
            Err(error) => super::complain(format!("RUST_LOG is ignored: {error}")),
        }
    }
    if wanted.default_level().is_none() {
        wanted = wanted.with_default(usual);
    }
    let ours = filter_fn(move |line| {
        line.target().split("::").next() == Some("machi")
            && wanted.would_enable(line.target(), line.level())
    });
    let lines = tracing_subscriber::fmt::layer()
        .with_writer(std::io::stderr)
        .with_target(false)
        .log_internal_errors(false);
    tracing_subscriber::registry().with(lines.with_filter(ours)).init();

    // Only a panic's location is logged, since its message may quote what a user typed.
    std::panic::set_hook(Box::new(|panic| {
        let place = panic.location().map(ToString::to_string).unwrap_or_default();
        tracing::error!(%place, "this is a bug in machi; please report it");
    }));
}

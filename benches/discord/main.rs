//! The real binary against the tests' stand-in for Discord: one whole reply, and 1,000 servers at once.
//!
//! It reads the bot's files and memory from `/proc`, and fails if a load breaks its limits.

#![allow(clippy::unwrap_used)]

#[cfg(target_os = "linux")]
#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
#[path = "../../tests/discord/stand_in/mod.rs"]
mod stand_in;
#[cfg(target_os = "linux")]
#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
#[path = "../../tests/discord/support/mod.rs"]
mod support;

#[cfg(target_os = "linux")]
#[path = "../../tests/logs/mod.rs"]
mod logs;

#[cfg(target_os = "linux")]
mod loads;
#[cfg(target_os = "linux")]
mod rig;
#[cfg(target_os = "linux")]
#[path = "../../tests/screens/mod.rs"]
mod screens;

fn main() {
    #[cfg(target_os = "linux")]
    loads::run();
}

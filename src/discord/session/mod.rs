//! Logs in to Discord and keeps the bot connected.
//!
//! [`Gateway`] opens one `Connection` at a time, and replaces it when its `Watchdog` finds it dead.
//! After first reaching Discord, `Gateway` also registers the commands and uploads the tile emoji.
//! [`examine`] checks the same set-up for `machi doctor`, without logging in.

mod connection;
mod doctor;
mod gateway;
mod hello;
mod logins;
mod registration;
mod sequence;
mod state;
mod uploads;
mod watchdog;

pub(crate) use doctor::{Finding, examine};
pub(super) use gateway::Gateway;

//! Logging in to Discord and staying there.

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

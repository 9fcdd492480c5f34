//! End-to-end tests: the real binary, talking to a stand-in for Discord on the loopback interface.

#![cfg(all(unix, feature = "bot"))]
#![allow(clippy::unwrap_used)]

#[path = "../logs/mod.rs"]
mod logs;
mod stand_in;
mod support;

mod commands;
mod connection;
mod delivery;
mod emoji;
mod files;
mod games;
mod guests;
mod hosting;
mod links;
mod outages;
mod permissions;
mod queueing;
mod rate_limits;
mod resilience;
mod ways_in;

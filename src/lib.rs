//! The library behind machi, a Discord bot for riichi mahjong.
//!
//! [`mahjong`] has tiles and hands, and reads the notations that players use. [`solver`] finds a
//! hand's readings, waits and score.
//!
//! ```
//! use machi::{mahjong::Hand, solver};
//!
//! let hand: Hand = "1112224588899m".parse()?;
//! assert_eq!(solver::waits(&hand).to_string(), "36m");
//! # Ok::<(), machi::mahjong::ParseHandError>(())
//! ```
//!
//! The bot itself is private, and is behind the default feature `bot`. With
//! `default-features = false`, only these two modules are built.

// The tests' logs are also written from outside the crate, and so call it by name.
#[cfg(test)]
extern crate self as machi;

pub mod mahjong;
pub mod solver;

#[cfg(feature = "bot")]
mod benchmarks;
#[cfg(feature = "bot")]
mod cli;
#[cfg(feature = "bot")]
mod command;
#[cfg(feature = "bot")]
mod config;
#[cfg(feature = "bot")]
mod discord;
#[cfg(feature = "bot")]
mod duel;
#[cfg(any(test, feature = "fit"))]
#[doc(hidden)]
pub mod fitting;
#[cfg(feature = "bot")]
mod handler;
#[cfg(feature = "bot")]
mod id;
#[cfg(feature = "bot")]
mod inquiry;
#[cfg(feature = "bot")]
mod instance;
#[cfg(feature = "bot")]
mod league;
#[cfg(feature = "bot")]
mod locale;
#[cfg(feature = "bot")]
mod mistake;
#[cfg(feature = "bot")]
mod picture;
#[cfg(feature = "bot")]
mod presenter;
#[cfg(feature = "bot")]
mod quiz;
#[cfg(feature = "bot")]
mod reading;
#[cfg(feature = "bot")]
mod replay;
#[cfg(feature = "bot")]
mod reply;
#[cfg(feature = "bot")]
mod rulebook;
#[cfg(feature = "bot")]
mod store;
#[cfg(feature = "bot")]
mod study;
#[cfg(feature = "bot")]
mod table;
#[cfg(feature = "bot")]
mod terminal;
#[cfg(test)]
mod testing;
#[cfg(feature = "bot")]
mod vision;

#[cfg(feature = "bot")]
#[doc(hidden)]
pub use {benchmarks::*, cli::main};

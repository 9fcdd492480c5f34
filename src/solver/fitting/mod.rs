//! Fits the figures in `config/` to real games, and measures them. Only `src/bin/fit.rs` uses it.
//!
//! Each function takes rows of tab-separated text, in which the first cell is a position. Nothing
//! here is random, so the same rows always give the same figures.

mod advice;
mod danger;
mod descent;
mod rates;

pub use advice::{agreement, habits};
pub use danger::{calibration, danger};
pub use rates::{rates, win_rates};

use crate::mahjong::{Position, RuleBook, Suit, notation};

/// The position and the other cells of each row that can be read.
fn rows(text: &str) -> impl Iterator<Item = (Position, Vec<&str>)> {
    text.lines().filter_map(|line| {
        let (position, cells) = line.split_once('\t')?;
        let setup = notation::read(position, Suit::Pin).ok()?;
        Some((setup.validate(&RuleBook::default()).ok()?, cells.split('\t').collect()))
    })
}

//! Fits the figures in `config/` to real games, and measures them. Only `src/bin/fit.rs` uses it.
//!
//! Each function takes rows of tab-separated text, in which the first cell is a position. Nothing
//! here is random, so the same rows always give the same figures.

mod advice;
mod danger;
mod descent;
mod rates;
mod rows;

pub use advice::{agreement, habits};
pub use danger::{calibration, danger};
pub use rates::{rates, win_rates};

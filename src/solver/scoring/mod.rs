//! Scores a win: its yaku, fu and payments.
//!
//! A [`Scorer`] reads a hand as each possible `Split`, finds the `conditions` that it meets and so
//! its `yaku`, counts its `fu`, and has `points` turn both into a [`Value`]. `misses` says which
//! condition a win fails, and `routes` which yaku a hand is near. `worth` uses the scorer to say
//! what a hand is worth, what each wait is worth, and what would give a hand a yaku.

mod conditions;
mod fu;
mod items;
mod misses;
mod plans;
mod points;
mod routes;
mod scorer;
mod split;
mod win;
mod worth;
mod yaku;

pub use items::{Limit, Payment, Score};
pub use win::{ScoreError, Win, score};

pub(crate) use fu::Fu;
pub(crate) use items::{NoScore, Remedies, ScoredYaku, Tariff, Value, WaitValue, Worth};
pub(super) use misses::miss;
pub(crate) use misses::{Miss, Obstacle};
pub(crate) use points::{of_size, tariff};
#[cfg(test)]
pub(super) use routes::route;
pub(crate) use routes::{Route, routes};
pub(super) use scorer::Scorer;
#[cfg(test)]
pub(crate) use split::Triplet;
pub(super) use split::{Split, WinningTiles};
pub(super) use worth::wait_values;
pub(crate) use worth::{has_yaku, worth};
pub(crate) use yaku::{YAKUMAN_HAN, Yaku};

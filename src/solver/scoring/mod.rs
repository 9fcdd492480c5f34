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
#[cfg(feature = "bot")]
mod plans;
mod points;
#[cfg(feature = "bot")]
mod routes;
mod scorer;
#[cfg(feature = "bot")]
mod settlements;
mod split;
mod win;
mod worth;
mod yaku;

pub use items::{Limit, Payment, Score};
pub use win::{ScoreError, Win, score};

#[cfg(feature = "bot")]
pub(crate) use fu::Fu;
#[cfg(feature = "bot")]
pub(crate) use items::{NoScore, Remedies, ScoredYaku, Tariff, Value, WaitValue, Worth};
#[cfg(feature = "bot")]
pub(super) use misses::miss;
#[cfg(feature = "bot")]
pub(crate) use misses::{Miss, Obstacle};
#[cfg(feature = "bot")]
pub(super) use points::least_han;
#[cfg(feature = "bot")]
pub(crate) use points::{of_size, tariff};
#[cfg(test)]
pub(super) use routes::route;
#[cfg(feature = "bot")]
pub(crate) use routes::{Route, routes};
#[cfg(feature = "bot")]
pub(super) use scorer::Scorer;
#[cfg(feature = "bot")]
pub(crate) use settlements::{DrawPayment, Liability, draw_payment, liability};
#[cfg(test)]
pub(crate) use split::Triplet;
#[cfg(feature = "bot")]
pub(super) use split::{Split, WinningTiles};
#[cfg(feature = "bot")]
pub(crate) use worth::wait_values;
#[cfg(feature = "bot")]
pub(crate) use worth::{has_yaku, worth};
#[cfg(feature = "bot")]
pub(crate) use yaku::{YAKUMAN_HAN, Yaku};

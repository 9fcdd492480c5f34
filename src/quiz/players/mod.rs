//! What players have earned, and what they have yet to learn.

mod progress;
mod rating;
mod review;
mod stint;
mod tallies;

pub(crate) use progress::Progress;
pub(crate) use rating::Rating;
pub(crate) use review::Review;
pub(crate) use stint::Stint;
pub(crate) use tallies::{BoardPage, Player, Ranking, ThemeTally};

//! The commands that answer a question about a hand or a game.

mod in_play;
mod queries;
mod review;
mod search;

pub(super) use in_play::decline_if_in_play;
pub(crate) use queries::{Scored, score, validate};
pub(super) use queries::{cuts, details, shapes};
pub(crate) use review::solve_moment;

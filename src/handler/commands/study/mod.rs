//! The commands that answer a question about a hand or a game.

mod danger;
mod definitions;
mod follow_ups;
mod in_play;
mod pictures;
mod queries;
mod review;
mod search;
mod told;

pub(super) use follow_ups::{cuts, details, shapes};
pub(super) use in_play::decline_if_in_play;
pub(crate) use queries::{Scored, score, solve, validate};
pub(crate) use review::solve_moment;

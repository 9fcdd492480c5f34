//! What to cut: each discard's tiles, its chances of a win, and the advice that they add up to.

mod advice;
mod chances;
mod curve;
mod discards;
mod goals;
mod ordinary;

pub(crate) use advice::{Advice, Edge, Faster, Prospect, Ranking, Unranked, widening};
pub(crate) use chances::Chances;
pub(crate) use discards::Discard;
pub(crate) use ordinary::Ordinary;

pub(super) use advice::advice;
pub(super) use chances::Search;
pub(super) use discards::discards;

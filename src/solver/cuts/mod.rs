//! What to cut: each discard's tiles, its chances of a win, and the advice that they add up to.

mod advice;
mod chances;
mod curve;
mod discards;
mod form_shanten;
mod goals;
mod ordinary;
mod pricing;

pub(crate) use advice::{Advice, Edge, Faster, Prospect, Ranking, widening};
pub(crate) use chances::{Chances, Unranked, chances};
pub(crate) use discards::{Discard, discards};
pub(crate) use ordinary::Ordinary;

pub(super) use advice::advice;
use chances::Search;

//! Decides which tile to cut from a hand with the extra tile.
//!
//! Each possible cut is a [`Discard`], with its shanten and the tiles that would help. A `Search`
//! works out the [`Chances`] of the cuts with the lowest shanten, and [`Advice`] ranks them.

mod advice;
mod chances;
mod curve;
mod discards;
mod form_shanten;
mod goals;
mod ordinary;
mod pricing;
mod spare;

pub(crate) use advice::{Advice, Edge, Faster, Prospect, Ranking, widening};
pub(crate) use chances::{Chances, Unranked, chances};
pub(crate) use discards::{Discard, discards};
pub(crate) use ordinary::Ordinary;

pub(super) use advice::advice;
use chances::Search;

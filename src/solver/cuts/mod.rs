//! What to cut.
//!
//! [`discards`] gives each cut's shanten and helpful tiles. `advice` ranks the cuts by the
//! [`Chances`](super::Chances) of an `Outlook`, leaves near ties to the `habits` of strong players,
//! and has `reason` say what the first cut has over its rival.

mod advice;
mod discards;
mod form_shanten;
pub(super) mod habits;
mod ordinary;
mod prospect;
mod reason;
mod spare;

pub(crate) use advice::{Advice, Effort, Ranking, chances, widening};
pub(crate) use discards::{Discard, discards};
pub(crate) use ordinary::Ordinary;
pub(crate) use prospect::Prospect;
pub(crate) use reason::{Edge, Reason};

pub(super) use advice::{advice, reason_between, with_outlook};

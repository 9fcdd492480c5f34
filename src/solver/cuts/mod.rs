//! What to cut.
//!
//! [`discards`] gives each cut's shanten and helpful tiles. `advice` ranks the cuts by the
//! [`Chances`](super::Chances) of an `Outlook`, leaves near ties to a book's `maxims`,
//! and has `reason` say what the first cut has over its rival.

mod advice;
mod adviser;
mod discards;
mod form_shanten;
mod maxims;
mod ordinary;
mod prospect;
mod reason;
mod spare;

pub(crate) use advice::{Advice, Ranking, chances, widening};
pub(crate) use adviser::{Adviser, Effort};
pub(crate) use discards::{Discard, discards};
pub(crate) use ordinary::Ordinary;
pub(crate) use prospect::Prospect;
pub(crate) use reason::{Edge, Reason};

pub(super) use advice::{advice, reason_between};

//! The choices that come after "what do I cut?": riichi or dama, call or pass, kan, push or fold.
//!
//! Each compares [`Forecast`]s. `weighing` turns what a search found into a hand's `pace`, and a
//! `race` plays that out against the danger and the stakes.

mod call;
mod comparison;
mod dama;
mod forecast;
mod kan;
mod pace;
mod push;
mod race;
mod waiting;
mod weighing;

pub(crate) use call::{
    CallReason, CallReport, OfferReport, call_report, calling, kuikae, offer_report,
};
pub(crate) use comparison::{Comparison, compare};
pub(crate) use dama::{DamaReport, Stance, dama_report, riichi_and_dama};
pub(crate) use forecast::Forecast;
pub(crate) use kan::{KanChoice, KanReason, KanSort, kan_choice, making_a_kan, weigh_a_kan};
pub(crate) use push::{Hindsight, PushOrFold, PushReason, Weighed, push_or_fold};

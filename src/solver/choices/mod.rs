//! The choices that come after "what do I cut?": riichi or dama, call or pass, push or fold.

mod call;
mod comparison;
mod dama;
mod push;

pub(crate) use call::{CallReason, CallReport, OfferReport, kuikae, offer_report};
pub(crate) use comparison::{Comparison, compare};
pub(crate) use dama::{DamaReport, Stance, dama_report};
pub(crate) use push::{COST_OF_A_DEAL_IN, PushOrFold, push_or_fold};

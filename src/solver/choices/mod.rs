//! The choices that come after "what do I cut?": riichi or dama, call or pass, and which yaku.

mod call;
mod dama;
mod push;
mod routes;

pub(crate) use call::{CallReport, call_report, kuikae};
pub(crate) use dama::{DamaReport, dama_report};
pub(crate) use push::{COST_OF_A_DEAL_IN, PushOrFold, push_or_fold};
pub(crate) use routes::{Route, routes};

//! The choices that come after "what do I cut?": riichi or dama, call or pass, and which yaku.

mod call;
mod dama;
mod routes;

pub(crate) use call::{CallReport, call_report};
pub(crate) use dama::{DamaReport, dama_report};
pub(crate) use routes::{Route, routes};

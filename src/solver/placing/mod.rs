//! What a player must win to reach a better place.
//!
//! `standings` plays a win out on the scores, and `goals` finds the least win for each place, and
//! what a ready hand needs to get there.

mod goals;
mod standings;

pub(crate) use goals::{Goal, Help, NeedReport, closing_needs, gap_report, need_report};
pub(crate) use standings::{Standings, Way};

//! What players have earned, and what they have yet to learn.

mod progress;
mod rating;
mod repeat;
mod skill;
mod stint;
mod tallies;

pub(crate) use progress::Progress;
pub(crate) use rating::Rating;
pub(crate) use repeat::Repeat;
pub(crate) use skill::Skill;
pub(crate) use stint::Stint;
pub(crate) use tallies::{BoardPage, BoardRow, Contest, MissedHand, Player, ThemeTally};

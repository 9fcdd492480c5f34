//! What players have earned, and what they have yet to learn.

mod progress;
mod rating;
mod review;
mod skill;
mod stint;
mod tallies;

pub(crate) use progress::Progress;
pub(crate) use rating::Rating;
pub(crate) use review::Review;
pub(crate) use skill::Skill;
pub(crate) use stint::Stint;
pub(crate) use tallies::{BoardPage, Contest, MissedHand, Player, Ranking, ThemeTally};

//! Players' results, as stats and leaderboards show them.

use super::Progress;
use crate::id::UserId;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Player {
    pub user: UserId,
    /// The display name when they last played.
    pub name: String,
    pub progress: Progress,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ThemeTally {
    /// A `shape-` message in the locales.
    pub theme: String,
    pub answered: u32,
    pub correct: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct Ranking {
    /// Equal scores share a place.
    pub place: u32,
    pub player: Player,
    pub score: i64,
    /// Right answers and all answers, in the time that the board covers.
    pub record: (u32, u32),
}

#[derive(Clone, Debug)]
pub(crate) struct BoardPage {
    pub rankings: Vec<Ranking>,
    /// Counted from 1.
    pub page: u32,
    pub pages: u32,
}

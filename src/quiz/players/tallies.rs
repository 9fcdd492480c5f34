//! Players' results, as stats and leaderboards show them.

use strum::VariantArray;

use super::Progress;
use crate::id::UserId;
use crate::quiz::{Problem, Topic};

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
pub(crate) struct BoardRow {
    /// Equal scores share a place.
    pub place: u32,
    pub name: String,
    pub score: i64,
    /// Whether the score is a rating that cannot be trusted yet.
    pub is_provisional: bool,
    /// Right answers and all answers, in the time that the board covers.
    pub record: (u32, u32),
}

#[derive(Clone, Debug)]
pub(crate) struct BoardPage {
    pub rankings: Vec<BoardRow>,
    /// Counted from 1.
    pub page: u32,
    pub pages: u32,
}

/// A round of a quiz that some got wrong.
#[derive(Clone, Debug)]
pub(crate) struct MissedHand {
    pub round: u32,
    pub problem: Problem,
    pub missed: u32,
    pub answered: u32,
}

impl MissedHand {
    /// How many the end of a quiz lists.
    pub const MOST: u32 = 3;
}

/// A leaderboard that lasts a season.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Contest {
    Rating(Topic),
    Sprint,
}

impl Contest {
    pub fn all() -> impl Iterator<Item = Self> {
        Topic::VARIANTS.iter().copied().map(Self::Rating).chain([Self::Sprint])
    }

    /// As it is stored, and typed after `leaderboard`.
    pub const fn key(self) -> &'static str {
        match self {
            Self::Rating(topic) => topic.into_str(),
            Self::Sprint => "sprint",
        }
    }
}

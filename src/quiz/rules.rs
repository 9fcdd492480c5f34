//! The choices that shape a game.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::solver::Named;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Level {
    Easy,
    Normal,
    Hard,
    Expert,
    Mixed,
}

impl Level {
    pub const ALL: [Self; 5] = [Self::Easy, Self::Normal, Self::Hard, Self::Expert, Self::Mixed];

    pub const fn key(self) -> &'static str {
        ["easy", "normal", "hard", "expert", "mixed"][self as usize]
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.key() == key)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Rules {
    pub level: Level,
    pub rounds: u32,
    /// For each round.
    pub seconds: u32,
}

impl Rules {
    pub const ROUNDS: RangeInclusive<u32> = 1..=50;
    pub const SECONDS: RangeInclusive<u32> = 5..=300;
}

/// What a practice run is narrowed to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Focus {
    pub shape: Option<Named>,
    pub level: Option<Level>,
}

/// The ways of being asked for a hand's waits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    Quiz,
    Challenge,
    Practice,
    Daily,
    Sprint,
}

impl Mode {
    const ALL: [Self; 5] = [Self::Quiz, Self::Challenge, Self::Practice, Self::Daily, Self::Sprint];

    pub const fn key(self) -> &'static str {
        ["quiz", "challenge", "practice", "daily", "sprint"][self as usize]
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|mode| mode.key() == key)
    }
}

//! A player's answer, and how it compares with the right one.

use serde::{Deserialize, Serialize};

use super::Puzzle;
use crate::id::UserId;
use crate::mahjong::KindSet;

/// How an answer arrived.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Via {
    /// A menu, a form or a slash command, which nobody else sees.
    Private,
    /// A typed command.
    Command,
    /// Tiles typed on their own, which may be table talk.
    Chat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Entry {
    pub user: UserId,
    /// Empty for "not ready".
    #[serde(with = "mpsz")]
    pub kinds: KindSet,
    pub correct: bool,
    pub millis: u32,
    pub points: u32,
    pub via: Via,
}

impl Entry {
    /// Only the exact set of waits is right.
    pub(super) fn new(
        user: UserId,
        kinds: KindSet,
        via: Via,
        puzzle: &Puzzle,
        taken: jiff::SignedDuration,
    ) -> Self {
        let millis = taken.as_millis().clamp(0, u32::MAX.into()) as u32;
        Self { user, kinds, correct: kinds == puzzle.waits(), millis, points: 0, via }
    }
}

/// A hand and what was answered to it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Attempt {
    pub puzzle: Puzzle,
    #[serde(with = "mpsz")]
    pub kinds: KindSet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Marking {
    pub missed: KindSet,
    pub added: KindSet,
}

impl Marking {
    pub const fn is_correct(&self) -> bool {
        self.missed.is_empty() && self.added.is_empty()
    }

    pub fn of(puzzle: &Puzzle, answer: KindSet) -> Self {
        let waits = puzzle.waits();
        Self { missed: waits - answer, added: answer - waits }
    }
}

/// An answer as it is stored: mpsz, which is empty for "not ready".
mod mpsz {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::mahjong::KindSet;
    use crate::mahjong::notation::{Misread, read_kinds};

    pub fn serialize<S: Serializer>(kinds: &KindSet, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(kinds)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<KindSet, D::Error> {
        match read_kinds(&String::deserialize(deserializer)?, None) {
            Err(Misread::Empty) => Ok(KindSet::default()),
            read => read.map_err(D::Error::custom),
        }
    }
}

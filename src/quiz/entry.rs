//! A player's answer, and what it earned.

use super::{Answer, Problem, Puzzle};
use crate::id::UserId;

/// How an answer arrived.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub(crate) enum Via {
    /// A menu, a dialog or a slash command, which nobody else sees.
    Private,
    /// A typed command.
    Command,
    /// Tiles typed on their own, which may be table talk.
    Chat,
}

/// One player's marked answer to one question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub user: UserId,
    pub answer: Answer,
    pub correct: bool,
    pub millis: u32,
    pub points: u32,
    pub via: Via,
}

impl Entry {
    pub(super) fn new(
        user: UserId,
        answer: Answer,
        via: Via,
        puzzle: &Puzzle,
        taken: jiff::SignedDuration,
    ) -> Self {
        let millis = taken.as_millis().clamp(0, u32::MAX.into()) as u32;
        Self { user, answer, correct: puzzle.key.contains(&answer), millis, points: 0, via }
    }
}

/// The records that an answer changes, besides the player's totals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Credit {
    /// The answer changes the player's rating and repeats.
    Rating,
    /// The answer changes the player's repeats, but not their rating.
    Repeats,
    /// The answer's points count on the week's board, as those of a rated answer do.
    Week,
    /// The answer changes only totals. A hand that a user supplied may be of any size, so it is not
    /// fair to rate or repeat.
    TotalsOnly,
}

/// A problem and the answer that a player gave to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Attempt {
    pub problem: Problem,
    pub answer: Answer,
}

impl Attempt {
    pub fn read(problem: Problem, answer: &str) -> Option<Self> {
        Some(Self { answer: Answer::read(problem.topic(), answer)?, problem })
    }
}

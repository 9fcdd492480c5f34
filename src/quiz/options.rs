//! The choices that shape a game.

use std::ops::RangeInclusive;

use strum::{EnumString, IntoStaticStr, VariantNames};

use crate::solver::Named;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub(crate) enum Level {
    Easy,
    Normal,
    Hard,
    Expert,
    Mixed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct QuizOptions {
    pub level: Level,
    pub rounds: u32,
    /// For each round.
    pub seconds: u32,
    /// Whether a round ends once everyone who is expected has answered.
    pub closes_early: bool,
}

impl QuizOptions {
    pub const ROUNDS: RangeInclusive<u32> = 1..=50;
    pub const SECONDS: RangeInclusive<u32> = 5..=300;
}

/// What a practice run is narrowed to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Focus {
    pub shape: Option<Named>,
    pub level: Option<Level>,
}

/// The ways of being asked a question.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub(crate) enum Mode {
    Quiz,
    Challenge,
    Practice,
    Daily,
    Sprint,
    Lesson,
}

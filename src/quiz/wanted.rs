//! What can be asked of the dealers.

use super::{Level, Problem, Rating, Source, Topic};
use crate::solver::Named;

/// What is to be dealt.
#[derive(Clone, Debug)]
pub(crate) enum Wanted {
    Level(Topic, Level),
    Difficulty(Topic, u32),
    /// A fair test for a player of this rating.
    Rating(Topic, Rating),
    Shape(Named, Level),
    /// Another problem of this one's size, on this theme of it.
    Disguise(Problem, String),
    /// A hand of a lesson.
    Exercise {
        tiles: usize,
        feature: Feature,
    },
    Exactly(Problem),
}

/// What a hand must be like for a lesson's idea to be the way to solve it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Feature {
    /// One view shows every wait, and has the shape with this key.
    Shape(&'static str),
    /// It seems to wait on a tile of which it holds all four.
    DeadWait,
    /// No one view shows every wait, and two small ones do.
    TwoViews,
}

impl Source {
    /// What to deal, unless the hands come from a list.
    pub const fn wanted(&self, level: Level) -> Option<Wanted> {
        match *self {
            Self::Topic(topic) => Some(Wanted::Level(topic, level)),
            Self::Shape(named) => Some(Wanted::Shape(named, level)),
            Self::Deck(_) | Self::Missed(_) | Self::DeletedDeck => None,
        }
    }
}

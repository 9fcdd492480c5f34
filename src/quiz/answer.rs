//! A player's answer to a question of any topic, and its stored text.

use std::fmt;

use super::Topic;
use crate::mahjong::notation::{self, Misread};
use crate::mahjong::{Kind, KindSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    /// The kinds that complete the hand. An empty set means "not ready".
    Waits(KindSet),
    Cut(Kind),
    Score(Points),
    /// One of a question's choices, counted from 0.
    Choice(u8),
}

/// Points as players call them out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Points {
    Sum(u32),
    All(u32),
    Split { others: u32, dealer: u32 },
}

impl Answer {
    /// Parses the text that `Display` writes.
    pub fn read(topic: Topic, text: &str) -> Option<Self> {
        if let Some(index) = text.strip_prefix("choice ") {
            return index.parse().ok().map(Self::Choice);
        }
        let kinds = || notation::read_kinds(text, None);
        Some(match topic {
            Topic::Waits if matches!(kinds(), Err(Misread::Empty)) => {
                Self::Waits(KindSet::default())
            }
            Topic::Waits => Self::Waits(kinds().ok()?),
            Topic::Cut | Topic::Safe => Self::Cut(kinds().ok()?.iter().next()?),
            Topic::Score => Self::Score(match (text.split_once('/'), text.strip_suffix(" all")) {
                (Some((others, dealer)), _) => {
                    Points::Split { others: others.parse().ok()?, dealer: dealer.parse().ok()? }
                }
                (_, Some(each)) => Points::All(each.parse().ok()?),
                _ => Points::Sum(text.parse().ok()?),
            }),
        })
    }

    /// Returns the waits or the cut that this answer picks. The set is empty for any other answer.
    pub fn kinds(self) -> KindSet {
        match self {
            Self::Waits(kinds) => kinds,
            Self::Cut(kind) => KindSet::from(kind),
            Self::Score(_) | Self::Choice(_) => KindSet::default(),
        }
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Waits(kinds) => kinds.fmt(f),
            Self::Cut(kind) => kind.fmt(f),
            Self::Choice(index) => write!(f, "choice {index}"),
            Self::Score(Points::Sum(points)) => points.fmt(f),
            Self::Score(Points::All(each)) => write!(f, "{each} all"),
            Self::Score(Points::Split { others, dealer }) => write!(f, "{others}/{dealer}"),
        }
    }
}

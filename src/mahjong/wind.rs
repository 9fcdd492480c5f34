//! The four winds.

use super::{Kind, Suit};

/// The wind of a seat or of a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Wind {
    East,
    South,
    West,
    North,
}

impl Wind {
    pub(crate) const ALL: [Self; 4] = [Self::East, Self::South, Self::West, Self::North];

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|wind| wind.name() == name)
    }

    pub(super) const fn name(self) -> &'static str {
        match self {
            Self::East => "east",
            Self::South => "south",
            Self::West => "west",
            Self::North => "north",
        }
    }

    /// The kind of this wind's tiles.
    pub const fn kind(self) -> Kind {
        Kind::of(Suit::Honour, self as u8 + 1)
    }
}

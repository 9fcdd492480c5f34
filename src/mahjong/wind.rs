//! The four winds.

use super::{Kind, Suit};

/// The wind of a seat or of a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
        let place = ["east", "south", "west", "north"].iter().position(|known| *known == name)?;
        Some(Self::ALL[place])
    }

    /// The kind of this wind's tiles.
    pub const fn kind(self) -> Kind {
        Kind::of(Suit::Honour, self as u8 + 1)
    }
}

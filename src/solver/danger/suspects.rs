//! The waits that a hidden hand could have.

use std::sync::LazyLock;

use crate::mahjong::{Kind, KindSet, Suit};

/// The families of waits that have weights of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "snake_case", const_into_str)]
pub(crate) enum Family {
    Ryanmen,
    Sanmenchan,
    Nobetan,
    Kanchan,
    Penchan,
    Shanpon,
    Tanki,
}

/// The waiting part of a hand that cannot be seen. Of a shanpon, it is one of the two pairs.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Suspect {
    pub family: Family,
    /// The tiles that the player would hold, lowest first. There is at least one.
    pub tiles: Vec<Kind>,
    pub waits: KindSet,
}

/// Each family's tiles and waits, in steps up from its lowest tile. A 12 is no ryanmen, because
/// its lower wait does not exist, so penchan are listed apart.
const PATTERNS: [(Family, &[i8], &[i8]); 6] = [
    (Family::Ryanmen, &[0, 1], &[-1, 2]),
    (Family::Sanmenchan, &[0, 1, 2, 3, 4], &[-1, 2, 5]),
    (Family::Nobetan, &[0, 1, 2, 3], &[0, 3]),
    (Family::Kanchan, &[0, 2], &[1]),
    (Family::Shanpon, &[0, 0], &[0]),
    (Family::Tanki, &[0], &[0]),
];

pub(super) static SUSPECTS: LazyLock<Vec<Suspect>> = LazyLock::new(|| {
    let mut suspects = Vec::new();
    for lowest in KindSet::ALL.iter() {
        for (family, tiles, waits) in PATTERNS {
            if let Some(suspect) = Suspect::at(lowest, family, tiles, waits) {
                suspects.push(suspect);
            }
        }
    }
    for suit in Suit::NUMBERED {
        for (rank, wait) in [(1, 2), (8, -1)] {
            if let Some(penchan) =
                Suspect::at(Kind::of(suit, rank), Family::Penchan, &[0, 1], &[wait])
            {
                suspects.push(penchan);
            }
        }
    }
    suspects
});

impl Suspect {
    fn at(lowest: Kind, family: Family, tiles: &[i8], waits: &[i8]) -> Option<Self> {
        Some(Self {
            family,
            tiles: tiles.iter().map(|&steps| lowest.step(steps)).collect::<Option<_>>()?,
            waits: waits.iter().map(|&steps| lowest.step(steps)).collect::<Option<_>>()?,
        })
    }

    /// The fewest concealed tiles that hold this wait, with a pair beside it if it has none.
    pub(super) const fn fewest_concealed(&self) -> usize {
        match self.family {
            Family::Tanki | Family::Nobetan => self.tiles.len(),
            _ => self.tiles.len() + 2,
        }
    }

    /// How much of one hand's wait this is. Two pairs make one shanpon.
    pub const fn share_of_a_hand(&self) -> f32 {
        if matches!(self.family, Family::Shanpon) { 0.5 } else { 1. }
    }
}

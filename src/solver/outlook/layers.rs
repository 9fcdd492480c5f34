//! Tiles as four sets of kinds, so that two hands are compared in a few instructions.
//!
//! Layer `n` holds the kinds of which there are more than `n` copies. With 1m in the rightmost bit:
//!
//! ```text
//!                   layer 0   layer 1   layer 2
//! hand 1124m        0b1011    0b0001    0b0000
//! goal 11123m       0b0111    0b0001    0b0001
//! goal & !hand      0b0100    0b0000    0b0001    the goal needs 3m and 1m
//! hand & !goal      0b1000    0b0000    0b0000    the hand can spare 4m
//! ```

use std::ops;

use crate::mahjong::{Counts, Kind, KindSet};
use crate::solver::group::Groups;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Layers([KindSet; 4]);

/// The same tiles in half the room, so that more of a search's tables stay in the cache.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Packed([u64; 2]);

impl Layers {
    pub fn of(counts: &Counts) -> Self {
        Self([1, 2, 3, 4].map(|copies| counts.at_least(copies)))
    }

    pub fn counts(self) -> Counts {
        Counts::of_layers(self.0)
    }

    /// Each kind's count takes three bits, one in each of three runs of 34.
    pub fn packed(self) -> Packed {
        let [once, twice, thrice, four_times] = self.0.map(KindSet::bits);
        let odd = once ^ twice ^ thrice ^ four_times;
        let two_or_three = twice ^ four_times;
        Packed([odd | four_times << Kind::COUNT, two_or_three | four_times >> 17 << Kind::COUNT])
    }

    pub const fn kinds(self) -> KindSet {
        self.0[0]
    }

    pub fn copies(self, kind: Kind) -> u8 {
        self.0.iter().map(|layer| u8::from(layer.contains(kind))).sum()
    }

    /// Adds a copy of `kind`, of which there must be fewer than four.
    pub fn with(self, kind: Kind) -> Self {
        let kind = KindSet::from(kind);
        let [once, twice, thrice, four_times] = self.0;
        Self([once | kind, twice | once & kind, thrice | twice & kind, four_times | thrice & kind])
    }

    pub fn without(self, kind: Kind) -> Self {
        let kind = KindSet::from(kind);
        let [once, twice, thrice, four_times] = self.0;
        Self([
            (once - kind) | twice,
            (twice - kind) | thrice,
            (thrice - kind) | four_times,
            four_times - kind,
        ])
    }

    pub fn without_groups(mut self, groups: Groups) -> Self {
        for group in groups.iter() {
            for kind in group.kinds() {
                self = self.without(kind);
            }
        }
        self
    }

    /// The kinds of which these tiles have more copies than `other`.
    pub fn beyond(self, other: Self) -> KindSet {
        let layers = self.0.into_iter().zip(other.0);
        layers.fold(KindSet::default(), |all, (own, others)| all | (own - others))
    }

    /// How many of these tiles `other` lacks.
    pub fn count_beyond(self, other: Self) -> u8 {
        self.0.into_iter().zip(other.0).map(|(own, others)| (own - others).len() as u8).sum()
    }

    pub fn only(self, kinds: KindSet) -> Self {
        Self(self.0.map(|layer| layer & kinds))
    }
}

/// Joins tiles that have no kind in common.
impl ops::BitOr for Layers {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|layer| self.0[layer] | other.0[layer]))
    }
}

impl FromIterator<Kind> for Layers {
    fn from_iter<I: IntoIterator<Item = Kind>>(kinds: I) -> Self {
        kinds.into_iter().fold(Self::default(), Self::with)
    }
}

//! How many of each kind a bunch of tiles holds, packed so that a suit is one integer.

use std::ops;

use super::{Kind, KindSet, Suit};

/// The lowest bit of each rank's hexadecimal digit.
const EVERY_RANK: u64 = 0x1_1111_1111;

const fn shift(rank: u8) -> u32 {
    4 * (rank as u32 - 1)
}

/// The tiles of one suit: a hexadecimal digit for each rank, the ones lowest.
///
/// `1123` is `0x112`. A digit holds at most 7, which no legal hand comes near.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Ranks(u64);

impl Ranks {
    /// `pattern` in the same layout, moved up so that it starts at `rank`.
    pub const fn at(rank: u8, pattern: u64) -> Self {
        Self(pattern << shift(rank))
    }

    pub const fn get(self, rank: u8) -> u8 {
        (self.0 >> shift(rank) & 0xf) as u8
    }

    /// The number of tiles, for fewer than 15 of them: since 16 = 1 (mod 15), the digits of a
    /// hexadecimal number add up to the number itself (mod 15).
    pub const fn len(self) -> u8 {
        (self.0 % 15) as u8
    }

    /// The sum of the tiles' ranks, modulo 3.
    pub const fn rank_sum_mod_3(self) -> u8 {
        const RANKS_1_4_7: u64 = 0x00f_00f_00f;
        let (ones, twos) = (self.0 & RANKS_1_4_7, self.0 >> 4 & RANKS_1_4_7);
        ((ones + 2 * twos) % 3) as u8
    }

    /// The ranks held at least `copies` times.
    pub const fn at_least(self, copies: u8) -> RankSet {
        // Adding 8 - copies carries into a digit's top bit exactly when it is large enough.
        RankSet((self.0 + EVERY_RANK * (8 - copies as u64)) >> 3 & EVERY_RANK)
    }

    /// What is left after taking `tiles` out, if they are all there.
    pub const fn without(self, tiles: Self) -> Option<Self> {
        const TOP_BITS: u64 = 0x888_8888_8888;
        // A digit that has too few borrows its own top bit.
        let left = (self.0 | TOP_BITS) - tiles.0;
        if left & TOP_BITS == TOP_BITS { Some(Self(left ^ TOP_BITS)) } else { None }
    }
}

impl ops::Sub for Ranks {
    type Output = Self;

    /// For tiles that are known to be there.
    fn sub(self, tiles: Self) -> Self {
        Self(self.0 - tiles.0)
    }
}

/// A set of ranks in one suit. It iterates from the lowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct RankSet(u64);

impl RankSet {
    /// The ranks that leave the same remainder as `rank` when divided by 3.
    pub const fn suji(rank: u8) -> Self {
        Self(0x001_001_001 << shift((rank + 2) % 3 + 1))
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Every rank lowered by `steps`.
    pub const fn down(self, steps: u8) -> Self {
        Self(self.0 >> (4 * steps))
    }
}

impl ops::BitAnd for RankSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Iterator for RankSet {
    type Item = u8;

    fn next(&mut self) -> Option<u8> {
        let lowest = (self.0 != 0).then(|| (self.0.trailing_zeros() / 4 + 1) as u8)?;
        self.0 &= self.0 - 1;
        Some(lowest)
    }
}

/// The tiles of all four suits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Counts([Ranks; 4]);

impl Counts {
    pub const fn suit(&self, suit: Suit) -> Ranks {
        self.0[suit as usize]
    }

    pub const fn get(&self, kind: Kind) -> u8 {
        self.suit(kind.suit()).get(kind.rank())
    }

    /// The number of tiles, for as many as a concealed hand may hold.
    pub fn len(&self) -> usize {
        self.0.iter().map(|ranks| usize::from(ranks.len())).sum()
    }

    /// The kinds held at least `copies` times.
    pub fn at_least(&self, copies: u8) -> KindSet {
        let of_suit = |suit| self.suit(suit).at_least(copies).map(move |rank| Kind::of(suit, rank));
        Suit::ALL.into_iter().flat_map(of_suit).collect()
    }

    /// Every tile, in mpsz order.
    pub fn iter(self) -> impl Iterator<Item = Kind> + Clone {
        let copies = move |kind| std::iter::repeat_n(kind, self.get(kind).into());
        self.at_least(1).iter().flat_map(copies)
    }

    pub fn with(mut self, kind: Kind) -> Self {
        self.0[kind.suit() as usize].0 += Ranks::at(kind.rank(), 1).0;
        self
    }

    /// What is left after taking `kinds` out, if they are all there.
    pub fn without(mut self, kinds: impl IntoIterator<Item = Kind>) -> Option<Self> {
        for kind in kinds {
            let ranks = &mut self.0[kind.suit() as usize];
            *ranks = ranks.without(Ranks::at(kind.rank(), 1))?;
        }
        Some(self)
    }
}

impl FromIterator<Kind> for Counts {
    fn from_iter<I: IntoIterator<Item = Kind>>(kinds: I) -> Self {
        kinds.into_iter().fold(Self::default(), Self::with)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mahjong::hand;

    #[test]
    fn packed_arithmetic_agrees_with_counting() {
        let ranks = hand("1111233455699p").counts().suit(Suit::Pin);
        assert_eq!(ranks.len(), 13);
        assert_eq!(ranks.rank_sum_mod_3(), (4 + 2 + 6 + 4 + 10 + 6 + 18) % 3);
        assert_eq!(ranks.at_least(2).collect::<Vec<_>>(), [1, 3, 5, 9]);
        assert_eq!(RankSet::suji(0).collect::<Vec<_>>(), [3, 6, 9]);
        assert_eq!(ranks.without(Ranks::at(4, 0x111)).map(Ranks::len), Some(10));
        assert_eq!(ranks.without(Ranks::at(5, 0x111)), None);
        assert_eq!(ranks.without(Ranks::at(9, 0x111)), None);
    }
}

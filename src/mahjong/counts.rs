//! Counts of tiles by kind, packed so that a suit is one integer.
//!
//! Each rank has one hexadecimal digit, with rank 1 on the right, so one addition or subtraction
//! works on all nine ranks. A digit's top bit (8) is kept free for carries and borrows. For
//! example, with only the four lowest digits shown:
//!
//! ```text
//! tiles 11234         0x1112
//! len                 0x1112 % 15 = 5
//! at_least(2)         0x1112 + 0x6666 = 0x7778   only rank 1 reaches its top bit
//! without 234         0x999a - 0x1110 = 0x888a   all top bits survive, and 0x0002 is left
//! without 44          0x999a - 0x2000 = 0x799a   rank 4 lost its top bit, so there is no 44
//! ```
//!
//! `0x999a` is `0x1112` with every top bit set.

use std::ops;

use super::{Kind, KindSet, Suit};

/// The lowest bit of each rank's hexadecimal digit.
const EVERY_RANK: u64 = 0x1_1111_1111;

/// The top bit of each digit. Setting these before a subtraction makes a rank with too few tiles
/// borrow from its own top bit, and not from the next rank.
const TOP_BITS: u64 = 0x888_8888_8888;

const fn shift(rank: u8) -> u32 {
    4 * (rank as u32 - 1)
}

/// The tiles of one suit: a hexadecimal digit counts each rank, with rank 1 in the lowest digit.
///
/// `1123` is `0x112`. A digit holds at most 7, which no legal hand comes near.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Ranks(u64);

/// The runs that start at each rank when a suit is split from rank 1 up, and the runs that end at
/// each rank when it is split from rank 9 down.
type Runs = [Ranks; 2];

impl Ranks {
    /// The tiles of `pattern`, moved up to start at `rank`. `0x111` is a run, and `0x3` a triplet.
    pub const fn at(rank: u8, pattern: u64) -> Self {
        Self(pattern << shift(rank))
    }

    /// The tiles written as `digits`, or their mirror image, in which 1 and 9 change places.
    pub const fn of_digits(digits: &str, mirrored: bool) -> Self {
        let mut ranks = 0;
        let mut rest = digits.as_bytes();
        while let [digit, later @ ..] = rest {
            let rank = *digit - b'0';
            ranks += Self::at(if mirrored { 10 - rank } else { rank }, 1).0;
            rest = later;
        }
        Self(ranks)
    }

    /// The same tiles, moved down until the lowest has rank 1.
    #[cfg(feature = "bot")]
    pub const fn lowered(self) -> Self {
        Self(self.0 >> (self.0.trailing_zeros() & 0x3c))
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
        let ones = self.0 & RANKS_1_4_7;
        let twos = self.0 >> 4 & RANKS_1_4_7;
        ((ones + 2 * twos) % 3) as u8
    }

    /// The ranks held at least `copies` times.
    pub const fn at_least(self, copies: u8) -> RankSet {
        // Adding 8 - copies carries into a digit's top bit exactly when it is large enough.
        RankSet((self.0 + EVERY_RANK * (8 - copies as u64)) >> 3 & EVERY_RANK)
    }

    /// The runs that these tiles must contain to split into groups. Three equal runs count as
    /// triplets.
    ///
    /// Triplets vanish modulo 3, so `tiles[r] = starts[r] + starts[r-1] + starts[r-2]` (mod 3).
    /// Solving for `starts[r]` gives the tiles at `r, r-3, r-6` less the tiles at `r-1, r-4, r-7`.
    pub fn forced_runs(self) -> Runs {
        // Subtracting is adding twice (mod 3). Fewer than 15 tiles cannot overflow a digit.
        let below = Self(self.0 + (self.0 << 12) + (self.0 << 24)).shrunk().0;
        let above = Self(self.0 + (self.0 >> 12) + (self.0 >> 24)).shrunk().0;
        [below + 2 * (below << 4), above + 2 * (above >> 4)].map(|runs| Self(runs).shrunk().mod_3())
    }

    /// Updates [`Self::forced_runs`] for the removal of a pair at `rank`, which is cheaper than
    /// computing them again.
    pub const fn runs_without_pair([starts, ends]: Runs, rank: u8) -> Runs {
        // Two tiles fewer is one more (mod 3), and one tile forces 1, 2, 0, 1, 2, 0... runs.
        let up = 0x021_021_021 << shift(rank);
        let down = 0x120_120_120 >> shift(10 - rank);
        [Self(starts.0 + up).mod_3(), Self(ends.0 + down).mod_3()]
    }

    /// The ranks up to and including the first that has too few tiles for its forced runs: one set
    /// going up from rank 1, and one going down from rank 9.
    pub const fn until_short(self, [starts, ends]: Runs) -> [RankSet; 2] {
        let up = self.short_of(starts.0.wrapping_mul(0x111));
        let down = self.short_of((ends.0 * 0x111) >> 8);
        [RankSet(up ^ up.wrapping_sub(1)), RankSet(u64::MAX << (down | 1).ilog2())]
    }

    /// A bit for each rank that has fewer tiles than `needed`.
    const fn short_of(self, needed: u64) -> u64 {
        !(self.0 | TOP_BITS).wrapping_sub(needed) >> 3 & EVERY_RANK
    }

    /// Counts each 4 in a digit as 1, which is the same modulo 3. Digits up to 14 end at most 5.
    const fn shrunk(self) -> Self {
        const LOW_BITS: u64 = 3 * EVERY_RANK;
        Self((self.0 & LOW_BITS) + (self.0 >> 2 & LOW_BITS))
    }

    /// Each digit modulo 3, for digits up to 5.
    const fn mod_3(self) -> Self {
        Self(self.0 - 3 * ((self.0 + EVERY_RANK) >> 2 & EVERY_RANK))
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[cfg(feature = "bot")]
    pub const fn and(self, more: Self) -> Self {
        Self(self.0 + more.0)
    }

    /// The tiles of `self` that `held` lacks.
    #[cfg(feature = "bot")]
    pub const fn beyond(self, held: Self) -> Self {
        let differences = (self.0 | TOP_BITS) - held.0;
        let unborrowed = differences & TOP_BITS;
        Self(differences & (unborrowed - (unborrowed >> 3)))
    }

    /// Removes a triplet of the lowest rank if there is one, or else a run from that rank. Returns
    /// the rank, and whether the group was a triplet.
    ///
    /// The run is removed unchecked, which leaves the solver's hottest loop without a branch to
    /// mispredict. If the run was not there, the counts turn to nonsense that never comes out
    /// empty.
    pub const fn take_lowest_group(&mut self) -> (u8, bool) {
        let shift = self.0.trailing_zeros() & 0x3c;
        let is_triplet = self.0 >> shift & 0xf >= 3;
        self.0 = self.0.wrapping_sub(if is_triplet { 0x3 } else { 0x111 } << shift);
        (shift as u8 / 4 + 1, is_triplet)
    }

    /// Removes `tiles`, or returns `None` if any of them is missing.
    pub const fn without(self, tiles: Self) -> Option<Self> {
        let left = (self.0 | TOP_BITS) - tiles.0;
        if left & TOP_BITS == TOP_BITS { Some(Self(left ^ TOP_BITS)) } else { None }
    }
}

impl ops::Sub for Ranks {
    type Output = Self;

    /// Removes `tiles` unchecked. All of them must be present.
    fn sub(self, tiles: Self) -> Self {
        Self(self.0 - tiles.0)
    }
}

/// A set of ranks in one suit. It iterates from the lowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct RankSet(u64);

impl RankSet {
    /// The ranks that leave the same remainder as `number` (0 to 7) when divided by 3.
    pub const fn suji(number: u8) -> Self {
        const EVERY_THIRD_RANK: u64 = 0x1_001_001_001_001_001;
        Self(EVERY_THIRD_RANK >> (4 * (7 - number)) & EVERY_RANK)
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The set as a mask of nine adjacent bits, in which bit 0 stands for rank 1.
    fn bits(self) -> u64 {
        // Close the gaps within each three ranks, and then between the threes.
        let threes = (self.0 | self.0 >> 3 | self.0 >> 6) & 0x007_007_007;
        (threes | threes >> 9 | threes >> 18) & 0x1ff
    }

    /// Every rank lowered by `steps`.
    pub const fn down(self, steps: u8) -> Self {
        Self(self.0 >> (4 * steps))
    }

    /// Iterates over three sets at once, as `(rank, index of the set)`. One loop over them all is
    /// mispredicted a third as often as three loops.
    pub fn interleave([first, second, third]: [Self; 3]) -> impl Iterator<Item = (u8, u8)> {
        let mut bits = first.0 | second.0 << 1 | third.0 << 2;
        std::iter::from_fn(move || {
            let lowest = (bits != 0).then(|| bits.trailing_zeros() as u8)?;
            bits &= bits - 1;
            Some((lowest / 4 + 1, lowest % 4))
        })
    }
}

impl ops::BitAnd for RankSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl ops::BitOr for RankSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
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

    /// The tiles that have one copy for each of these sets that holds their kind.
    #[cfg(feature = "bot")]
    pub fn of_layers(layers: [KindSet; 4]) -> Self {
        /// For each set of nine ranks, one tile of each.
        static ONE_OF_EACH: [u64; 512] = {
            let mut table = [0; 512];
            let mut ranks: usize = 1;
            while ranks < table.len() {
                let lowest = ranks.trailing_zeros() as u8 + 1;
                table[ranks] = table[ranks & (ranks - 1)] + Ranks::at(lowest, 1).0;
                ranks += 1;
            }
            table
        };
        Self(Suit::ALL.map(|suit| {
            Ranks(layers.iter().map(|layer| ONE_OF_EACH[layer.ranks(suit) as usize]).sum())
        }))
    }

    /// The number of tiles. Each suit must hold fewer than 15, as in any concealed hand.
    pub fn len(&self) -> usize {
        self.0.iter().map(|ranks| usize::from(ranks.len())).sum()
    }

    /// The kinds held at least `copies` times.
    pub fn at_least(&self, copies: u8) -> KindSet {
        let of_suit = |suit| KindSet::of_ranks(suit, self.suit(suit).at_least(copies).bits());
        let held = Suit::ALL.into_iter().filter(|&suit| !self.suit(suit).is_empty());
        held.fold(KindSet::default(), |kinds, suit| kinds | of_suit(suit))
    }

    /// The number of tiles of each kind, in mpsz order.
    pub fn copies(&self) -> [u8; Kind::COUNT] {
        std::array::from_fn(|index| self.0[index / 9].get(index as u8 % 9 + 1))
    }

    /// Every tile, in mpsz order.
    #[cfg(feature = "bot")]
    pub fn iter(self) -> impl Iterator<Item = Kind> + Clone {
        self.at_least(1)
            .iter()
            .flat_map(move |kind| std::iter::repeat_n(kind, self.get(kind).into()))
    }

    /// Collects [`Self::iter`] with a single allocation.
    #[cfg(feature = "bot")]
    pub fn to_vec(self) -> Vec<Kind> {
        let mut kinds = Vec::with_capacity(self.len());
        self.iter().for_each(|kind| kinds.push(kind));
        kinds
    }

    pub fn with(mut self, kind: Kind) -> Self {
        self.add(kind);
        self
    }

    fn add(&mut self, kind: Kind) {
        self.0[kind.suit() as usize].0 += Ranks::at(kind.rank(), 1).0;
    }

    /// Removes `tiles` from `suit` unchecked. All of them must be present.
    #[cfg(feature = "bot")]
    pub fn less(self, suit: Suit, tiles: Ranks) -> Self {
        Self(Suit::ALL.map(|s| self.suit(s) - if s == suit { tiles } else { Ranks::default() }))
    }

    /// Removes one tile for each of `kinds`, or returns `None` if any is missing.
    #[cfg(feature = "bot")]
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
        // This adds in place, because folding `with` copies the counts and slows every search.
        let mut counts = Self::default();
        for kind in kinds {
            counts.add(kind);
        }
        counts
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

    #[test]
    fn forced_runs_stop_where_the_groups_do() {
        let ranks = Ranks::of_digits("1112334568999", false);
        let rest = ranks - Ranks::at(1, 2);
        let [up, down] = rest.until_short(Ranks::runs_without_pair(ranks.forced_runs(), 1));
        assert_eq!([up, down], rest.until_short(rest.forced_runs()));
        // Going up, 123 and 345 leave a 6 with no 7. Going down, 999 leaves an 8 with no 7.
        assert_eq!((up & down & RankSet(EVERY_RANK)).collect::<Vec<_>>(), [7]);
    }
}

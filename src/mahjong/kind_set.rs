//! A set of tile kinds, such as a hand's waits.

use std::ops;

use super::{Kind, Suit};

/// A set of kinds. It iterates and prints in mpsz order.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct KindSet(u64);

impl KindSet {
    pub(crate) const ALL: Self = Self::from_bits(u64::MAX);

    /// Bit `n` stands for the `n`th kind in mpsz order.
    pub(crate) const fn from_bits(bits: u64) -> Self {
        Self(bits & ((1 << Kind::COUNT) - 1))
    }

    #[cfg(feature = "bot")]
    pub(crate) const fn bits(self) -> u64 {
        self.0
    }

    /// The set of `ranks` in `suit`. Bit 0 stands for rank 1, and bits past rank 9 are dropped.
    pub(crate) const fn of_ranks(suit: Suit, ranks: u64) -> Self {
        Self::from_bits((ranks & 0x1ff) << Kind::of(suit, 1).index())
    }

    /// The same `ranks` in each of the three numbered suits.
    pub(crate) const fn of_numbers(ranks: u64) -> Self {
        Self::from_bits(ranks | ranks << 9 | ranks << 18)
    }

    /// Whether every kind of this set is in `other`.
    pub(crate) const fn is_within(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    /// The set's ranks in `suit`, as a mask in which bit 0 stands for rank 1.
    pub(crate) const fn ranks(self, suit: Suit) -> u64 {
        self.0 >> Kind::of(suit, 1).index() & 0x1ff
    }

    /// Whether every ryanmen that waits on `kind` would also wait on one of this river.
    #[cfg(feature = "bot")]
    pub(crate) fn makes_suji(self, kind: Kind) -> bool {
        kind.suit().is_numbered()
            && [kind.step(-3), kind.step(3)].into_iter().flatten().all(|far| self.contains(far))
    }

    /// Whether `kind` is in the set.
    pub const fn contains(self, kind: Kind) -> bool {
        self.0 >> kind.index() & 1 == 1
    }

    /// Adds `kind` to the set.
    pub const fn insert(&mut self, kind: Kind) {
        self.0 |= 1 << kind.index();
    }

    /// The number of kinds.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set holds no kind.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The kinds, in mpsz order.
    pub fn iter(self) -> impl Iterator<Item = Kind> + Clone {
        let mut bits = self.0;
        std::iter::from_fn(move || {
            if bits == 0 {
                return None;
            }
            let lowest = Kind::from_index(bits.trailing_zeros() as u8);
            bits &= bits - 1;
            Some(lowest)
        })
    }
}

impl From<Kind> for KindSet {
    fn from(kind: Kind) -> Self {
        Self(1 << kind.index())
    }
}

impl FromIterator<Kind> for KindSet {
    fn from_iter<I: IntoIterator<Item = Kind>>(kinds: I) -> Self {
        Self(kinds.into_iter().fold(0, |bits, kind| bits | 1 << kind.index()))
    }
}

impl ops::BitOr for KindSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl ops::BitAnd for KindSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl ops::Sub for KindSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

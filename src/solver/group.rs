//! Finished groups, and how to split the tiles of one suit into them.

use crate::mahjong::{Kind, Ranks, Suit};

/// Three tiles that belong together, named by the lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Group {
    Triplet(Kind),
    Run(Kind),
}

impl Group {
    /// Every group that starts with `lowest`.
    pub fn starting_with(lowest: Kind) -> impl Iterator<Item = Self> {
        [Some(Self::Triplet(lowest)), lowest.step(2).map(|_| Self::Run(lowest))]
            .into_iter()
            .flatten()
    }

    pub fn kinds(self) -> [Kind; 3] {
        match self {
            Self::Triplet(kind) => [kind; 3],
            Self::Run(lowest) => [0, 1, 2].map(|up| Kind::of(lowest.suit(), lowest.rank() + up)),
        }
    }
}

/// Up to four groups, a byte each, so that a list is copied and joined as one integer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Groups(u32);

impl Groups {
    const RUN: u8 = 0x80;

    fn with(self, group: Group) -> Self {
        let (Group::Triplet(kind) | Group::Run(kind)) = group;
        let run = if matches!(group, Group::Run(_)) { Self::RUN } else { 0 };
        // The rank is never 0, so a zero byte is an empty place.
        Self(self.0 << 8 | u32::from(run | (kind.suit() as u8) << 4 | kind.rank()))
    }

    fn len(self) -> u32 {
        4 - self.0.leading_zeros() / 8
    }

    pub fn and(self, more: Self) -> Self {
        Self(self.0.unbounded_shl(8 * more.len()) | more.0)
    }

    pub fn iter(self) -> impl Iterator<Item = Group> {
        self.0.to_be_bytes().into_iter().filter(|&byte| byte != 0).map(|byte| {
            let kind = Kind::of(Suit::ALL[usize::from(byte >> 4 & 3)], byte & 0xf);
            if byte & Self::RUN == 0 { Group::Triplet(kind) } else { Group::Run(kind) }
        })
    }

    /// The split of `ranks` into groups that has the most triplets, if there is any split.
    ///
    /// The lowest tile can only start a group, so the choice is between a triplet and a run. Three
    /// equal runs are also three triplets, so taking the triplet whenever possible loses nothing.
    pub fn split(suit: Suit, mut ranks: Ranks) -> Option<Self> {
        let mut groups = Self::default();
        while let Some(rank) = ranks.at_least(1).next() {
            let lowest = Kind::of(suit, rank);
            let is_triplet = ranks.get(rank) >= 3 || !suit.is_numbered();
            let (group, tiles) = if is_triplet {
                (Group::Triplet(lowest), 0x3)
            } else {
                (Group::Run(lowest), 0x111)
            };
            ranks = ranks.without(Ranks::at(rank, tiles))?;
            groups = groups.with(group);
        }
        Some(groups)
    }

    /// Calls `found` with this split, and with each other split of the same tiles.
    ///
    /// The only other way to read groups is to take three neighbouring triplets as three equal
    /// runs, and four groups leave room to do that once.
    pub fn each_reading(self, mut found: impl FnMut(Self)) {
        found(self);
        let runs = (self.0 & u32::from_be_bytes([Self::RUN; 4])).count_ones();
        if self.len() - runs < 3 {
            return;
        }
        for group in self.iter() {
            let Group::Triplet(lowest) = group else { continue };
            if lowest.step(2).is_none() {
                continue;
            }
            let run = Group::Run(lowest);
            let triplets = run.kinds().map(Group::Triplet);
            if triplets.iter().all(|triplet| self.iter().any(|held| held == *triplet)) {
                let others = self.iter().filter(|held| !triplets.contains(held));
                found(others.chain([run; 3]).fold(Self::default(), Self::with));
            }
        }
    }
}

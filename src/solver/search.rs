//! Finds every reading of some concealed tiles.
//!
//! Groups have three tiles, so a suit's size modulo 3 tells whether it holds only groups, or also
//! the pair or the waiting part. The ranks in a group add up to a multiple of 3, so the sum of a
//! suit's ranks then tells which third of the ranks that pair or part can start on.
//!
//! For example, `23456m` beside a pair has five tiles, so two of them are spare. This finds the
//! spare neighbours `r` and `r + 1`, with counts packed as in [`Ranks`] (rank 1 on the right):
//!
//! ```text
//! tiles 23456             0x111110
//! r and r + 1 are held    r = 2, 3, 4, 5
//! the ranks sum to 20     2r + 1 = 20 (mod 3), so r = 2, 5, 8
//! r = 2                   0x111110 - 0x000110 = 0x111000   (456)[23]
//! r = 5                   0x111110 - 0x110000 = 0x001110   (234)[56]
//! ```

use super::group::Groups;
use super::reading::{Part, Reading};
use crate::mahjong::{Counts, Kind, RankSet, Ranks, Suit};

pub(super) fn readings(counts: &Counts) -> Vec<Reading> {
    let mut found = Vec::new();
    standard(counts, |reading| {
        // Most hands have no reading, and so allocate nothing. Few have more than eight.
        if found.is_empty() {
            found = Vec::with_capacity(8);
        }
        found.push(reading);
    });
    if let Some(reading) = seven_pairs(counts).or_else(|| thirteen_orphans(counts)) {
        found.push(reading);
    }
    found
}

/// The tiles of one suit that are not yet in the reading.
#[derive(Clone, Copy)]
struct Rest {
    suit: Suit,
    ranks: Ranks,
    len: u8,
    /// See [`Ranks::forced_runs`].
    runs: [Ranks; 2],
}

impl Rest {
    fn without_pair(self, rank: u8) -> Self {
        let runs = Ranks::runs_without_pair(self.runs, rank);
        Self { ranks: self.ranks - Ranks::at(rank, 2), len: self.len - 2, runs, ..self }
    }

    /// Splits the suit into groups after removing one or two spare tiles, which are `pattern`
    /// placed at `rank`. Returns `None` if the rest does not split.
    fn groups_without(self, rank: u8, pattern: u64) -> Option<Groups> {
        Groups::split(self.suit, self.ranks - Ranks::at(rank, pattern), self.len / 3)
    }

    /// The ranks where the spare tiles may start, and the ranks where they may end. Groups are
    /// forced from each end of the suit up to the spare tiles, so the spare tiles cannot lie beyond
    /// the first rank at which a forced group fails.
    fn bounds(self) -> [RankSet; 2] {
        self.ranks.until_short(self.runs)
    }

    /// The ranks `r` for which `r` and `r + gap` are held, and whose removal leaves a sum of ranks
    /// that is a multiple of 3, as groups need.
    fn starts_of_two(self, gap: u8) -> RankSet {
        let held = self.ranks.at_least(1);
        let both = if gap == 0 { self.ranks.at_least(2) } else { held & held.down(gap) };
        // 2r + gap = sum (mod 3), and 2 is its own inverse.
        both & RankSet::suji(2 * self.ranks.rank_sum_mod_3() + gap)
    }

    /// Calls `found` with each way to read the suit as groups and one tile.
    fn each_single(self, mut found: impl FnMut(Part, Groups)) {
        let fits_sum = RankSet::suji(self.ranks.rank_sum_mod_3());
        let [first, last] = self.bounds();
        for rank in self.ranks.at_least(1) & first & last & fits_sum {
            if let Some(groups) = self.groups_without(rank, 1) {
                found(Part::Single(Kind::of(self.suit, rank)), groups);
            }
        }
    }

    /// Calls `found` with each way to read the suit as groups and a pair.
    fn each_pair(self, mut found: impl FnMut(Kind, Groups)) {
        let [first, last] = self.bounds();
        for rank in self.starts_of_two(0) & first & last {
            if let Some(groups) = self.groups_without(rank, 2) {
                found(Kind::of(self.suit, rank), groups);
            }
        }
    }

    /// Calls `found` with each way to read the suit as groups and two tiles that wait for a third.
    fn each_part(self, mut found: impl FnMut(Part, Groups)) {
        let [first, last] = self.bounds();
        // Usually the groups fail at ranks too far apart for one part to mend both.
        if (first & last.down(2)).is_empty() {
            return;
        }
        let starts = |gap| match gap == 0 || self.suit.is_numbered() {
            true => self.starts_of_two(gap) & first & last.down(gap),
            false => RankSet::default(),
        };
        for (rank, gap) in RankSet::interleave([starts(0), starts(1), starts(2)]) {
            if let Some(groups) = self.groups_without(rank, 1 + (1 << (4 * gap))) {
                found(Part::Two { lowest: Kind::of(self.suit, rank), gap }, groups);
            }
        }
    }
}

/// Calls `found` with each reading as groups and a pair. At most two suits can be unfinished: one
/// with the pair, and one with the waiting part.
fn standard(counts: &Counts, mut found: impl FnMut(Reading)) {
    let mut finished = Groups::default();
    let mut unfinished = [None; 2];
    for suit in Suit::ALL {
        let ranks = counts.suit(suit);
        if ranks.is_empty() {
            continue;
        }
        if ranks.len().is_multiple_of(3) {
            let Some(groups) = Groups::split(suit, ranks, ranks.len() / 3) else { return };
            finished = finished.and(groups);
        } else if let Some(place) = unfinished.iter_mut().find(|place| place.is_none()) {
            *place = Some(Rest { suit, ranks, len: ranks.len(), runs: ranks.forced_runs() });
        } else {
            return;
        }
    }

    let mut add = |groups: Groups, pair, part| {
        // These readings differ only in their groups, so their needs are worked out once.
        let reading = Reading::standard(Groups::default(), pair, part);
        finished.and(groups).each_reading(|all| found(reading.with_groups(all)));
    };
    let spare = |rest: Rest| rest.len % 3;
    match unfinished {
        [Some(only), None] if spare(only) == 2 => {
            only.each_pair(|pair, groups| add(groups, Some(pair), None));
        }
        [Some(only), None] => {
            only.each_single(|part, groups| add(groups, None, Some(part)));
            for rank in only.ranks.at_least(2) {
                let pair = Some(Kind::of(only.suit, rank));
                only.without_pair(rank).each_part(|part, groups| add(groups, pair, Some(part)));
            }
        }
        [Some(first), Some(second)] if spare(first) == 2 && spare(second) == 2 => {
            for (with_pair, with_part) in [(first, second), (second, first)] {
                with_pair.each_pair(|pair, beside_pair| {
                    with_part.each_part(|part, groups| {
                        add(beside_pair.and(groups), Some(pair), Some(part));
                    });
                });
            }
        }
        _ => {}
    }
}

fn seven_pairs(counts: &Counts) -> Option<Reading> {
    // Seven pairs needs seven kinds: four of a kind is not two pairs.
    let has_triplet = Suit::ALL.iter().any(|&suit| !counts.suit(suit).at_least(3).is_empty());
    let pair_count =
        || Suit::ALL.map(|suit| counts.suit(suit).at_least(2).count()).iter().sum::<usize>();
    if has_triplet || counts.len() < 13 || pair_count() < counts.len() / 2 {
        return None;
    }
    Some(Reading::seven_pairs((counts.at_least(1) - counts.at_least(2)).iter().next()))
}

fn thirteen_orphans(counts: &Counts) -> Option<Reading> {
    // At most one of the seven honours may be missing.
    if counts.suit(Suit::Honour).len() < 6 || counts.len() < 13 {
        return None;
    }
    let held = counts.at_least(1);
    if !held.iter().all(Kind::is_orphan) || held.len() + 1 < counts.len() {
        return None;
    }
    let needs = match (counts.len(), held.len()) {
        (13, 13) => held,
        _ => Reading::orphans() - held,
    };
    Some(Reading::thirteen_orphans(needs))
}

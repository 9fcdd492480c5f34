//! Finds every reading of some concealed tiles.
//!
//! Groups have three tiles, so a suit's size modulo 3 tells whether it holds only groups, or also
//! the pair or the waiting part. The ranks in a group add up to a multiple of 3, so the sum of a
//! suit's ranks then tells which third of the ranks that pair or part can start on.

use super::group::Groups;
use super::reading::{Part, Reading};
use crate::mahjong::{Counts, Kind, RankSet, Ranks, Suit};

pub(super) fn readings(counts: &Counts) -> Vec<Reading> {
    let mut found = Vec::new();
    standard(counts, &mut found);
    found.extend(seven_pairs(counts));
    found.extend(thirteen_orphans(counts));
    found
}

/// The tiles of one suit that are not yet in the reading.
#[derive(Clone, Copy)]
struct Rest {
    suit: Suit,
    ranks: Ranks,
}

impl Rest {
    fn without(self, rank: u8, pattern: u64) -> Self {
        Self { ranks: self.ranks - Ranks::at(rank, pattern), ..self }
    }

    /// For each of `starts`, takes `pattern` out and calls `found` if only groups are left.
    fn take(self, starts: RankSet, pattern: u64, mut found: impl FnMut(Kind, Groups)) {
        for rank in starts {
            if let Some(groups) = Groups::split(self.suit, self.without(rank, pattern).ranks) {
                found(Kind::of(self.suit, rank), groups);
            }
        }
    }

    /// The ranks `r` for which `r` and `r + gap` leave a sum that groups can have.
    fn starts_of_two(self, gap: u8) -> RankSet {
        // 2r + gap = sum (mod 3), and 2 is its own inverse.
        RankSet::suji(2 * self.ranks.rank_sum_mod_3() + gap)
    }

    fn each_single(self, found: impl FnMut(Kind, Groups)) {
        self.take(self.ranks.at_least(1) & RankSet::suji(self.ranks.rank_sum_mod_3()), 0x1, found);
    }

    fn each_pair(self, found: impl FnMut(Kind, Groups)) {
        self.take(self.ranks.at_least(2) & self.starts_of_two(0), 0x2, found);
    }

    /// Each way to read the suit as groups and two tiles that wait for a third.
    fn each_part(self, mut found: impl FnMut(Part, Groups)) {
        self.each_pair(|kind, groups| found(Part::Pair(kind), groups));
        if self.suit.is_numbered() {
            let held = self.ranks.at_least(1);
            let starts = |gap| held & held.down(gap) & self.starts_of_two(gap);
            self.take(starts(1), 0x11, |kind, groups| found(Part::Neighbours(kind), groups));
            self.take(starts(2), 0x101, |kind, groups| found(Part::Gapped(kind), groups));
        }
    }
}

fn standard(counts: &Counts, found: &mut Vec<Reading>) {
    let mut finished = Groups::default();
    let mut unfinished = [None; 2];
    for suit in Suit::ALL {
        let rest = Rest { suit, ranks: counts.suit(suit) };
        if rest.ranks.len().is_multiple_of(3) {
            let Some(groups) = Groups::split(suit, rest.ranks) else { return };
            finished = finished.and(groups);
        } else if let Some(place) = unfinished.iter_mut().find(|place| place.is_none()) {
            *place = Some(rest);
        } else {
            return;
        }
    }

    let mut add = |groups: Groups, pair, part| {
        finished.and(groups).each_reading(|all| found.push(Reading::standard(all, pair, part)));
    };
    let spare = |rest: Rest| rest.ranks.len() % 3;
    match unfinished {
        [Some(only), None] if spare(only) == 2 => {
            only.each_pair(|pair, groups| add(groups, Some(pair), None));
        }
        [Some(only), None] => {
            only.each_single(|kind, groups| add(groups, None, Some(Part::Single(kind))));
            for rank in only.ranks.at_least(2) {
                let pair = Some(Kind::of(only.suit, rank));
                only.without(rank, 0x2).each_part(|part, groups| add(groups, pair, Some(part)));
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

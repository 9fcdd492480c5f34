//! A slow, plain solver that shares no code with the real one.

use std::collections::BTreeSet;

use crate::mahjong::{Hand, Kind, KindSet};

pub type Copies = [u8; Kind::COUNT];
/// A complete hand's sets, each as its tiles' indexes, sorted.
pub type Split = Vec<Vec<usize>>;

pub fn copies(hand: &Hand) -> Copies {
    let mut copies = [0; Kind::COUNT];
    hand.concealed().iter().for_each(|tile| copies[tile.kind().index()] += 1);
    copies
}

pub fn starts_run(index: usize) -> bool {
    index < 27 && index % 9 < 7
}

/// For each pair, takes each subset of the triplet candidates, and sees whether runs use up the rest.
pub fn splits(copies: &Copies) -> BTreeSet<Split> {
    let mut splits = BTreeSet::new();
    for pair in (0..Kind::COUNT).filter(|&index| copies[index] >= 2) {
        let mut rest = *copies;
        rest[pair] -= 2;
        let candidates: Vec<usize> = (0..Kind::COUNT).filter(|&index| rest[index] >= 3).collect();
        for mask in 0..1 << candidates.len() {
            let (mut rest, mut sets) = (rest, vec![vec![pair; 2]]);
            for (_, &triplet) in
                candidates.iter().enumerate().filter(|(bit, _)| mask >> bit & 1 == 1)
            {
                rest[triplet] -= 3;
                sets.push(vec![triplet; 3]);
            }
            if use_up_in_runs(rest, &mut sets) {
                sets.sort();
                splits.insert(sets);
            }
        }
    }
    splits
}

fn use_up_in_runs(mut rest: Copies, sets: &mut Split) -> bool {
    for index in 0..Kind::COUNT {
        for _ in 0..rest[index] {
            if !starts_run(index) || rest[index + 1] == 0 || rest[index + 2] == 0 {
                return false;
            }
            rest[index + 1] -= 1;
            rest[index + 2] -= 1;
            sets.push(vec![index, index + 1, index + 2]);
        }
    }
    true
}

/// The kinds that make the tiles split, a fifth copy included.
pub fn standard_needs(copies: &Copies) -> KindSet {
    let is_near =
        |index: usize| copies[index.saturating_sub(1)..].iter().take(3).any(|&held| held > 0);
    let completes = |kind: &Kind| {
        let mut more = *copies;
        more[kind.index()] += 1;
        is_near(kind.index()) && !splits(&more).is_empty()
    };
    KindSet::ALL.iter().filter(completes).collect()
}

//! Finds the best partial split of a hand, to show why the hand is not ready or not complete.

use crate::mahjong::{Counts, Hand, Kind};
use crate::solver::Group;

/// Groups and at most one pair, and the tiles that fit neither.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Nearest {
    pub sets: Vec<Vec<Kind>>,
    pub left_over: Vec<Kind>,
}

/// Splits the concealed tiles, plus any `added` tile, so that the fewest tiles are left over.
pub(crate) fn nearest(hand: &Hand, added: Option<Kind>) -> Nearest {
    let mut tiles = *hand.counts();
    if let Some(kind) = added {
        tiles = tiles.with(kind);
    }
    split(tiles, true)
}

fn split(tiles: Counts, needs_pair: bool) -> Nearest {
    let Some(lowest) = tiles.at_least(1).iter().next() else { return Nearest::default() };
    let mut sets: Vec<Vec<Kind>> =
        Group::starting_with(lowest).map(|group| group.kinds().to_vec()).collect();
    if needs_pair {
        sets.push(vec![lowest; 2]);
    }
    sets.push(vec![lowest]);

    let mut best: Option<Nearest> = None;
    for set in sets {
        let Some(rest) = tiles.without(set.iter().copied()) else { continue };
        let mut nearest = split(rest, needs_pair && set.len() != 2);
        if set.len() == 1 {
            nearest.left_over.insert(0, lowest);
        } else {
            nearest.sets.insert(0, set);
        }
        if best.as_ref().is_none_or(|best| nearest.left_over.len() < best.left_over.len()) {
            best = Some(nearest);
        }
    }
    best.unwrap_or_default()
}

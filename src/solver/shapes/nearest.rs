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
    split(added.into_iter().fold(*hand.counts(), Counts::with), true)
}

fn split(tiles: Counts, needs_pair: bool) -> Nearest {
    let Some(lowest) = tiles.at_least(1).iter().next() else { return Nearest::default() };
    let groups = Group::starting_with(lowest).map(|group| group.kinds().to_vec());
    let choices = groups.chain(needs_pair.then(|| vec![lowest; 2])).chain([vec![lowest]]);
    let taking = |set: Vec<Kind>| {
        let mut rest = split(tiles.without(set.iter().copied())?, needs_pair && set.len() != 2);
        match set[..] {
            [single] => rest.left_over.insert(0, single),
            _ => rest.sets.insert(0, set),
        }
        Some(rest)
    };
    choices.filter_map(taking).min_by_key(|it| it.left_over.len()).unwrap_or_default()
}

//! Why a hand waits as it does: the few tiles that are left when finished groups are set aside.

use super::{Group, Named, Shape, needed_by, search};
use crate::mahjong::{Counts, Hand, Kind, KindSet};

/// The smallest remainder of a ready hand that has all of its waits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Core {
    pub tiles: Vec<Kind>,
    pub shape: Shape,
}

impl Core {
    /// The hand's core, if it is ready.
    pub fn of(hand: &Hand) -> Option<Self> {
        let dead = hand.dead_kinds();
        let waits_of = |tiles: &Counts| needed_by(&search::readings(tiles)) - dead;
        let waits = Some(waits_of(hand.counts())).filter(|waits| !waits.is_empty())?;

        // Every set of groups is tried. Taking out one can lose a wait that the next one makes
        // unnecessary to keep, so a search that goes a group at a time stops too early.
        let mut remainders = Vec::new();
        collect_remainders(*hand.counts(), &groups_in(hand.counts()), &mut remainders);
        remainders.retain(|tiles| waits_of(tiles) == waits);
        let smallest = remainders.iter().map(Counts::len).min()?;
        let described = remainders.iter().filter(|tiles| tiles.len() == smallest);
        described.map(|tiles| Self::describe(tiles, waits)).min_by_key(Self::preference)
    }

    fn describe(tiles: &Counts, waits: KindSet) -> Self {
        let unnamed = || Shape::unnamed(&search::readings(tiles), waits);
        Self {
            tiles: tiles.iter().collect(),
            shape: Named::of(tiles).map_or_else(unnamed, Shape::Named),
        }
    }

    /// Named cores first, in the order of their names; then the lowest tiles.
    fn preference(&self) -> (Result<Named, ()>, Vec<Kind>) {
        let name = if let Shape::Named(named) = self.shape { Ok(named) } else { Err(()) };
        (name, self.tiles.clone())
    }
}

fn groups_in(tiles: &Counts) -> Vec<Group> {
    let groups = tiles.at_least(1).iter().flat_map(Group::starting_with);
    groups.filter(|group| tiles.without(group.kinds()).is_some()).collect()
}

/// Adds `tiles`, and what is left of them after taking out any of `groups`, any number of times.
fn collect_remainders(tiles: Counts, groups: &[Group], remainders: &mut Vec<Counts>) {
    remainders.push(tiles);
    for (index, group) in groups.iter().enumerate() {
        if let Some(rest) = tiles.without(group.kinds()) {
            collect_remainders(rest, &groups[index..], remainders);
        }
    }
}

//! The smallest part of a hand that has all of its waits.

use super::{Named, Remainders, Shape};
use crate::mahjong::{Counts, Hand, Kind, KindSet};
use crate::solver::{needed_by, readings, search};

/// The smallest remainder of a ready hand that has all of its waits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Core {
    pub tiles: Vec<Kind>,
    pub shape: Shape,
}

impl Core {
    /// The hand's core, if it is ready.
    pub fn of(hand: &Hand) -> Option<Self> {
        let readings = readings(hand);
        Self::among(
            hand,
            &Remainders::of(hand, &readings),
            needed_by(&readings) - hand.dead_kinds(),
        )
    }

    /// Like [`Self::of`], for a caller that already has the hand's remainders and waits.
    pub(in crate::solver) fn among(
        hand: &Hand,
        remainders: &Remainders,
        waits: KindSet,
    ) -> Option<Self> {
        let whole = || remainders.0.iter().filter(|remainder| remainder.waits == waits);
        let Some(smallest) = whole().next() else {
            // Any wait that no remainder covers is of an irregular form, so the core is the whole
            // hand.
            return (!waits.is_empty()).then(|| Self::describe(hand.counts(), waits));
        };
        let equals = whole().take_while(|remainder| remainder.size == smallest.size);
        equals
            .map(|remainder| Self::describe(&remainder.tiles, waits))
            .min_by(|a, b| a.preference().cmp(&b.preference()))
    }

    fn describe(tiles: &Counts, waits: KindSet) -> Self {
        let unnamed = || Shape::unnamed(&search::readings(tiles), waits);
        Self {
            tiles: tiles.to_vec(),
            shape: Named::of(tiles)
                .filter(|named| !named.is_basic())
                .map_or_else(unnamed, Shape::Named),
        }
    }

    /// The sort key among cores of one size: named cores first, in catalogue order, then lowest
    /// tiles.
    fn preference(&self) -> (Result<Named, ()>, &[Kind]) {
        let name = if let Shape::Named(named) = self.shape { Ok(named) } else { Err(()) };
        (name, &self.tiles)
    }
}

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

    pub(in crate::solver) fn among(
        hand: &Hand,
        remainders: &Remainders,
        waits: KindSet,
    ) -> Option<Self> {
        let whole = || remainders.0.iter().filter(|it| it.waits == waits);
        let Some(smallest) = whole().next() else {
            // Some wait is of another form, which needs every tile.
            return (!waits.is_empty()).then(|| Self::describe(hand.counts(), waits));
        };
        let equals = whole().take_while(|it| it.size == smallest.size);
        equals
            .map(|it| Self::describe(&it.tiles, waits))
            .min_by(|a, b| a.preference().cmp(&b.preference()))
    }

    fn describe(tiles: &Counts, waits: KindSet) -> Self {
        let unnamed = || Shape::unnamed(&search::readings(tiles), waits);
        Self {
            tiles: tiles.to_vec(),
            shape: Named::of(tiles).filter(|it| !it.is_basic()).map_or_else(unnamed, Shape::Named),
        }
    }

    /// Named cores first, in the order of their names; then the lowest tiles.
    fn preference(&self) -> (Result<Named, ()>, &[Kind]) {
        let name = if let Shape::Named(named) = self.shape { Ok(named) } else { Err(()) };
        (name, &self.tiles)
    }
}

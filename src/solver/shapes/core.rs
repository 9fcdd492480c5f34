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
        let mut best: Option<Self> = None;
        for remainder in &remainders.0 {
            if remainder.waits != waits {
                continue;
            }
            if best.as_ref().is_some_and(|best| remainder.size > best.tiles.len()) {
                break;
            }
            let core = Self::describe(&remainder.tiles, waits);
            if best.as_ref().is_none_or(|best| core.preference() < best.preference()) {
                best = Some(core);
            }
        }
        if best.is_none() && !waits.is_empty() {
            // Any wait that no remainder covers is of an irregular form, so the core is the whole
            // hand.
            return Some(Self::describe(hand.counts(), waits));
        }
        best
    }

    fn describe(tiles: &Counts, waits: KindSet) -> Self {
        let shape = match Named::of(tiles) {
            Some(named) if !named.is_basic() => Shape::Named(named),
            _ => Shape::unnamed(&search::readings(tiles), waits),
        };
        Self { tiles: tiles.to_vec(), shape }
    }

    /// The sort key among cores of one size: named cores first, in catalogue order, then lowest
    /// tiles.
    fn preference(&self) -> (Result<Named, ()>, &[Kind]) {
        let name = if let Shape::Named(named) = self.shape { Ok(named) } else { Err(()) };
        (name, &self.tiles)
    }
}

//! A hand's readings, and the waits that they add up to.

use super::reading::Reading;
use super::search;
use crate::mahjong::{Hand, KindSet};

/// Every way to split the hand, once each and in no promised order.
///
/// A waiting hand gives the readings that are one tile short, dead ones included. A hand with the
/// extra tile gives the complete readings, so it has won if there are any.
pub fn readings(hand: &Hand) -> Vec<Reading> {
    search::readings(hand.counts())
}

/// The kinds that complete the hand, except any kind whose four copies are all concealed in it.
pub fn waits(hand: &Hand) -> KindSet {
    needed_by(&readings(hand)) - hand.dead_kinds()
}

/// Whether the hand has its extra tile, and splits with none left over.
pub(crate) fn is_complete(hand: &Hand) -> bool {
    hand.has_extra_tile() && !readings(hand).is_empty()
}

/// The kinds that complete any of the readings.
pub(super) fn needed_by(readings: &[Reading]) -> KindSet {
    let mut needed = KindSet::default();
    for reading in readings {
        needed = needed | reading.needs();
    }
    needed
}

//! How far a hand is from ready, and what brings it closer. The only file that knows `xiangting`.

use std::cmp::Reverse;

use xiangting::{PlayerCount, calculate_necessary_tiles};

use crate::mahjong::{Counts, Hand, Kind, KindSet};

/// How many more useful tiles the hand needs to be ready: 0 if it is, and -1 if it has won.
///
/// For a hand with the extra tile, this is the number after its best discard.
pub fn shanten(hand: &Hand) -> i8 {
    progress(hand.counts()).0
}

/// The shanten of some tiles, and the kinds that would lower it.
pub(super) fn progress(counts: &Counts) -> (i8, KindSet) {
    let mut copies = [0; Kind::COUNT];
    counts.iter().for_each(|kind| copies[kind.index()] += 1);
    let (replacements, kinds) = calculate_necessary_tiles(&copies, PlayerCount::Four)
        .expect("the tiles of a `Hand`, with or without its discard, are a legal count");
    (replacements as i8 - 1, KindSet::from_bits(kinds))
}

/// What a hand is like after one of its tiles is cut.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Discard {
    pub kind: Kind,
    pub shanten: i8,
    /// The kinds that would then bring it closer; if it is ready, its waits.
    pub accepts: KindSet,
    /// How many of those are left. The cut tile lies in the river, so it is not.
    pub left: u32,
}

impl Discard {
    /// Whether the hand would wait on the tile it has just cut.
    pub fn is_furiten(&self) -> bool {
        self.shanten == 0 && self.accepts.contains(self.kind)
    }
}

/// Every discard from a hand with the extra tile, best first.
pub(crate) fn discards(hand: &Hand) -> Vec<Discard> {
    let held = if hand.has_extra_tile() { hand.counts().at_least(1) } else { KindSet::default() };
    let cut = |kind| {
        let (shanten, accepts) = progress(&hand.counts().without([kind])?);
        Some(Discard { kind, shanten, accepts, left: hand.total_left(accepts) })
    };
    let mut discards: Vec<Discard> = held.iter().filter_map(cut).collect();
    discards.sort_by_key(|cut| (cut.shanten, Reverse(cut.left), cut.is_furiten(), cut.kind));
    discards
}

//! Shanten, and the tiles that lower it. This is the only file that uses the `xiangting` crate.

#[cfg(feature = "bot")]
use xiangting::calculate_unnecessary_tiles;
use xiangting::{PlayerCount, calculate_necessary_tiles};

use crate::mahjong::{Counts, Hand, KindSet};

const LEGAL: &str = "the tiles of a position stay legal through any draw that is left, and any cut";

/// How many more useful tiles the hand needs to be ready: 0 if it is ready, and -1 if it is
/// complete.
///
/// For a hand with the extra tile, this is the number after its best discard.
pub fn shanten(hand: &Hand) -> i8 {
    progress(hand.counts(), false).0
}

/// The shanten of some tiles, and the kinds that would lower it.
pub(super) fn progress(counts: &Counts, is_sanma: bool) -> (i8, KindSet) {
    let (replacements, kinds) =
        calculate_necessary_tiles(&counts.copies(), players(is_sanma)).expect(LEGAL);
    (replacements as i8 - 1, KindSet::from_bits(kinds))
}

/// The kinds that an incomplete hand with the extra tile can cut without raising its shanten.
#[cfg(feature = "bot")]
pub(super) fn spare_kinds(counts: &Counts, is_sanma: bool) -> KindSet {
    let (_, kinds) = calculate_unnecessary_tiles(&counts.copies(), players(is_sanma)).expect(LEGAL);
    KindSet::from_bits(kinds)
}

const fn players(is_sanma: bool) -> PlayerCount {
    if is_sanma { PlayerCount::Three } else { PlayerCount::Four }
}

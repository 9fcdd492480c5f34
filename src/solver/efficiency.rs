//! How far a hand is from ready, and what brings it closer. The only file that knows `xiangting`.

use xiangting::{PlayerCount, calculate_necessary_tiles, calculate_unnecessary_tiles};

use super::Form;
use crate::mahjong::{Counts, Hand, KindSet};

const LEGAL: &str = "the tiles of a position stay legal through any draw that is left, and any cut";

/// How many more useful tiles the hand needs to be ready: 0 if it is, and -1 if it has won.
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

/// The kinds that an incomplete hand with the extra tile can cut without losing a step.
pub(super) fn spare_kinds(counts: &Counts, is_sanma: bool) -> KindSet {
    let (_, kinds) = calculate_unnecessary_tiles(&counts.copies(), players(is_sanma)).expect(LEGAL);
    KindSet::from_bits(kinds)
}

/// The shanten of 13 or 14 tiles towards one form alone, which `xiangting` does not tell.
///
/// It can be one too low where four copies are held, so it only ever words advice.
pub(super) fn shanten_as(form: Form, counts: &Counts) -> i8 {
    let tiles = agari::shanten::array_to_tilecounts(&counts.copies());
    match form {
        Form::Standard => agari::shanten::calculate_standard_shanten(&tiles),
        Form::SevenPairs => agari::shanten::calculate_chiitoitsu_shanten(&tiles),
        Form::ThirteenOrphans => agari::shanten::calculate_kokushi_shanten(&tiles),
    }
}

const fn players(is_sanma: bool) -> PlayerCount {
    if is_sanma { PlayerCount::Three } else { PlayerCount::Four }
}

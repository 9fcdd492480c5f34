//! How far a hand is from ready, and what brings it closer. The only file that knows `xiangting`.

use std::cmp::Reverse;

use xiangting::{PlayerCount, calculate_necessary_tiles};

use crate::mahjong::{Counts, Hand, Kind, KindSet, Position};

/// How many more useful tiles the hand needs to be ready: 0 if it is, and -1 if it has won.
///
/// For a hand with the extra tile, this is the number after its best discard.
pub fn shanten(hand: &Hand) -> i8 {
    progress(hand.counts(), false).0
}

/// The shanten of some tiles, and the kinds that would lower it.
pub(super) fn progress(counts: &Counts, is_sanma: bool) -> (i8, KindSet) {
    let mut copies = [0; Kind::COUNT];
    counts.at_least(1).iter().for_each(|kind| copies[kind.index()] = counts.get(kind));
    let players = if is_sanma { PlayerCount::Three } else { PlayerCount::Four };
    let (replacements, kinds) = calculate_necessary_tiles(&copies, players)
        .expect("the tiles of a position, with or without its discard, are legal");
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
    /// The waits that would lie in its own river, the cut tile included.
    pub furiten: KindSet,
}

/// Every discard from a hand with the extra tile, best first.
pub(crate) fn discards(position: &Position) -> Vec<Discard> {
    let hand = position.hand();
    let held = if hand.has_extra_tile() { hand.counts().at_least(1) } else { KindSet::default() };
    let cut = |kind| {
        let (shanten, accepts) =
            progress(&hand.counts().without([kind])?, position.rules().is_sanma());
        let waits = if shanten == 0 { accepts } else { KindSet::default() };
        let furiten = position.furiten(waits) | waits & KindSet::from_iter([kind]);
        Some(Discard { kind, shanten, accepts, left: position.total_left(accepts), furiten })
    };
    let mut discards: Vec<Discard> = held.iter().filter_map(cut).collect();
    discards.sort_by_key(|cut| (cut.shanten, Reverse(cut.left), !cut.furiten.is_empty(), cut.kind));
    discards
}

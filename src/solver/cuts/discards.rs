//! Each cut, and the tiles that would then help.

use std::cmp::Reverse;

use crate::mahjong::{Counts, Kind, KindSet, Position};
use crate::solver::efficiency::progress;

/// One possible cut, and the state of the hand after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Discard {
    pub kind: Kind,
    /// The concealed tiles that stay.
    pub kept: Counts,
    pub shanten: i8,
    /// The kinds that would lower the shanten after the cut. For a ready hand, these are its waits.
    pub accepts: KindSet,
    /// The number of unseen tiles among `accepts`. The cut tile counts as seen.
    pub left: u32,
    /// The waits that would lie in the player's own river, the cut tile included.
    pub furiten: KindSet,
}

/// Every discard from a hand with the extra tile, by lowest shanten and then by most tiles left.
pub(crate) fn discards(position: &Position) -> Vec<Discard> {
    let hand = position.hand();
    if !hand.has_extra_tile() {
        return Vec::new();
    }
    let mut discards = Vec::new();
    for kind in hand.counts().at_least(1).iter() {
        let Some(kept) = hand.counts().without([kind]) else { continue };
        let (shanten, accepts) = progress(&kept, position.rules().is_sanma());
        let waits = if shanten == 0 { accepts } else { KindSet::default() };
        let furiten = position.furiten(waits) | waits & KindSet::from(kind);
        let left = position.total_left(accepts);
        discards.push(Discard { kind, kept, shanten, accepts, left, furiten });
    }
    discards.sort_by_key(|cut| (cut.shanten, Reverse(cut.left), !cut.furiten.is_empty(), cut.kind));
    discards
}

//! The bare facts about a position, for JSON output. Unlike a report, a summary scores no wins and
//! does not search for chances.

use super::cuts::{Discard, discards};
use super::report::sorted_readings;
use super::shapes::Remainders;
use super::{Core, Reading, WaitView, efficiency, needed_by};
use crate::mahjong::{KindSet, Position};

pub(crate) struct Summary {
    /// The shanten, which is 0 for a ready hand and -1 for a complete one.
    pub shanten: i8,
    pub waits: KindSet,
    /// The hand's readings. If the hand is not ready, any reading here waits on a fifth copy.
    pub readings: Vec<Reading>,
    pub status: Status,
}

pub(crate) enum Status {
    Ready { core: Core, views: Vec<WaitView>, is_furiten: bool },
    NotReady { accepts: KindSet },
    Complete,
    MustCut { discards: Vec<Discard> },
}

pub(crate) fn summary(position: &Position) -> Summary {
    let hand = position.hand();
    let readings = sorted_readings(hand, position.style());
    let waits = needed_by(&readings) - hand.dead_kinds();
    let remainders = Remainders::of(hand, &readings);
    let is_sanma = position.rules().is_sanma();
    let (shanten, status) = if hand.has_extra_tile() && !readings.is_empty() {
        (-1, Status::Complete)
    } else if hand.has_extra_tile() {
        let (shanten, _) = efficiency::progress(hand.counts(), is_sanma);
        (shanten, Status::MustCut { discards: discards(position) })
    } else if let Some(core) = Core::among(hand, &remainders, waits) {
        let views = remainders.views(hand, &readings, usize::MAX);
        (0, Status::Ready { core, views, is_furiten: !position.furiten(waits).is_empty() })
    } else {
        let (shanten, accepts) = efficiency::progress(hand.counts(), is_sanma);
        (shanten, Status::NotReady { accepts })
    };
    Summary { shanten, waits, readings, status }
}

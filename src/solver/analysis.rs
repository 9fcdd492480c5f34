//! The one answer that fits a hand: its waits, what helps it, its win, or its discards.

use super::efficiency::{self, Discard};
use super::{Reading, needed_by, readings};
use crate::mahjong::notation::Style;
use crate::mahjong::{Hand, KindSet};

/// A hand that waits on at least one tile.
#[derive(Clone, Debug)]
pub(crate) struct Ready {
    pub readings: Vec<Reading>,
    pub waits: KindSet,
}

impl Ready {
    /// A few readings that between them show every wait. Each shows one that none before it does.
    pub fn covering_readings(&self) -> Vec<Reading> {
        let mut unshown = self.waits;
        let mut chosen = Vec::new();
        while let Some(best) =
            self.readings.iter().rev().max_by_key(|it| (it.needs() & unshown).len())
            && !unshown.is_empty()
        {
            unshown = unshown - best.needs();
            chosen.push(*best);
        }
        chosen
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Analysis {
    Ready(Ready),
    /// `dead` holds the readings that wait only on a fifth copy.
    NotReady {
        shanten: i8,
        accepts: KindSet,
        dead: Vec<Reading>,
    },
    Win(Vec<Reading>),
    /// Best first, and never empty.
    Discard(Vec<Discard>),
}

impl Analysis {
    /// Readings are sorted as they are written in `style`.
    pub fn of(hand: &Hand, style: Style) -> Self {
        let readings = sorted_readings(hand, style);
        let waits = needed_by(&readings) - hand.dead_kinds();
        match (hand.has_extra_tile(), readings.is_empty()) {
            (true, true) => Self::Discard(efficiency::discards(hand)),
            (true, false) => Self::Win(readings),
            (false, _) if waits.is_empty() => {
                let (shanten, accepts) = efficiency::progress(hand.counts());
                Self::NotReady { shanten, accepts, dead: readings }
            }
            (false, _) => Self::Ready(Ready { readings, waits }),
        }
    }

    pub fn readings(&self) -> &[Reading] {
        match self {
            Self::Ready(Ready { readings, .. })
            | Self::NotReady { dead: readings, .. }
            | Self::Win(readings) => readings,
            Self::Discard(_) => &[],
        }
    }
}

/// The readings in the order they are listed: standard ones first, sorted as text.
pub(crate) fn sorted_readings(hand: &Hand, style: Style) -> Vec<Reading> {
    let mut readings = readings(hand);
    if readings.len() > 1 {
        readings.sort_by_cached_key(|reading| (reading.form(), reading.write(hand, style)));
    }
    readings
}

//! The finished answer about a position: its waits, what helps it, its win, or its discards.

use super::cuts::{self, Advice, Chances, Discard, Search};
use super::efficiency;
use super::scoring::{self, NoScore, WaitValue, Worth};
use super::shapes::Remainders;
use super::{Core, Named, Nearest, Reading, WaitView, nearest, needed_by, readings};
use crate::mahjong::notation::Style;
use crate::mahjong::{Hand, Kind, KindSet, Position, Suit};

/// A hand that waits on at least one tile.
#[derive(Clone, Debug)]
pub(crate) struct Ready {
    pub readings: Vec<Reading>,
    pub waits: KindSet,
    /// The waits that lie in the player's own river.
    pub furiten: KindSet,
    pub core: Core,
    pub views: Vec<WaitView>,
    /// The same waits in views of four tiles or fewer. Empty unless the position was explained.
    pub small_views: Vec<WaitView>,
    /// Empty unless the position was appraised.
    pub values: Vec<WaitValue>,
}

#[derive(Clone, Debug)]
pub(crate) struct Report {
    pub position: Position,
    pub finding: Finding,
}

#[derive(Clone, Debug)]
pub(crate) enum Finding {
    Ready(Ready),
    /// `dead` holds the readings that wait only on a fifth copy.
    NotReady {
        shanten: i8,
        accepts: KindSet,
        dead: Vec<Reading>,
        /// Missing unless the position was explained.
        nearest: Option<Nearest>,
    },
    /// `value` is missing unless the position was appraised.
    Win {
        readings: Vec<Reading>,
        value: Option<Result<Worth, NoScore>>,
    },
    /// `discards` are in the order of their tiles left, and never empty. `shanten` is -1 if no cut is needed.
    Discard {
        shanten: i8,
        discards: Vec<Discard>,
        /// Missing unless the position was appraised.
        advice: Option<Advice>,
    },
}

impl Report {
    pub fn readings(&self) -> &[Reading] {
        match &self.finding {
            Finding::Ready(Ready { readings, .. })
            | Finding::NotReady { dead: readings, .. }
            | Finding::Win { readings, .. } => readings,
            Finding::Discard { .. } => &[],
        }
    }

    pub fn views(&self) -> &[WaitView] {
        if let Finding::Ready(ready) = &self.finding { &ready.views } else { &[] }
    }

    /// Empty for a hand that is not ready.
    pub fn waits(&self) -> KindSet {
        if let Finding::Ready(ready) = &self.finding { ready.waits } else { KindSet::default() }
    }
}

/// The one report that fits the hand, with only what a program needs.
pub(crate) fn analyse(position: Position) -> Report {
    let hand = position.hand();
    let readings = sorted_readings(hand, position.style());
    let (waits, remainders) =
        (needed_by(&readings) - hand.dead_kinds(), Remainders::of(hand, &readings));
    let finding = if hand.has_extra_tile() {
        if readings.is_empty() {
            discards(&position)
        } else {
            Finding::Win { readings, value: None }
        }
    } else if let Some(core) = Core::among(hand, &remainders, waits) {
        let (views, furiten) =
            (remainders.views(hand, &readings, usize::MAX), position.furiten(waits));
        Finding::Ready(Ready {
            readings,
            waits,
            furiten,
            core,
            views,
            small_views: Vec::new(),
            values: Vec::new(),
        })
    } else {
        let (shanten, accepts) = efficiency::progress(hand.counts(), position.rules().is_sanma());
        Finding::NotReady { shanten, accepts, dead: readings, nearest: None }
    };
    Report { position, finding }
}

/// The same report, with what helps a person to see it.
pub(crate) fn explain(position: Position) -> Report {
    let Report { position, mut finding } = analyse(position);
    let hand = position.hand();
    match &mut finding {
        Finding::Ready(ready) => {
            ready.small_views =
                Remainders::of(hand, &ready.readings).small_views(hand, &ready.readings)
        }
        Finding::NotReady { nearest: split, .. } => *split = Some(nearest(hand, None)),
        Finding::Win { .. } | Finding::Discard { .. } => {}
    }
    Report { position, finding }
}

/// The explained report, with what a whole hand is worth.
pub(crate) fn appraise(position: Position) -> Report {
    let Report { position, mut finding } = explain(position);
    // Bare digits are usually a puzzle about shape, where points would be noise.
    let is_puzzle = position.style() == Style::BARE && position.words().is_empty();
    match &mut finding {
        Finding::Discard { discards, advice, .. } => {
            *advice = Some(cuts::advice(&position, discards))
        }
        _ if is_puzzle || position.hand().missing_groups() > 0 => {}
        Finding::Ready(ready) => {
            ready.values =
                scoring::wait_values(position.hand(), position.situation(), position.rules())
        }
        Finding::Win { value, .. } => *value = Some(scoring::worth(&position)),
        Finding::NotReady { .. } => {}
    }
    Report { position, finding }
}

/// The report on a complete hand, with its value.
pub(crate) fn price(position: Position) -> Report {
    let (readings, value) = (readings(position.hand()), Some(scoring::worth(&position)));
    Report { position, finding: Finding::Win { readings, value } }
}

/// Every cut from a hand with the extra tile, even a complete one.
pub(crate) fn cuts(position: Position) -> Report {
    Report { finding: discards(&position), position }
}

/// The same report, with which cut to choose.
pub(crate) fn advise(position: Position) -> Report {
    let mut finding = discards(&position);
    if let Finding::Discard { discards, advice, .. } = &mut finding {
        *advice = Some(cuts::advice(&position, discards));
    }
    Report { position, finding }
}

/// The chances of each cut that keeps the hand closest, if they can be worked out.
pub(crate) fn chances(Report { position, finding }: &Report) -> Option<Vec<(Kind, Chances)>> {
    let Finding::Discard { discards, .. } = finding else { return None };
    let shanten = discards.first()?.shanten;
    let mut search = Search::within_reach(position, shanten).ok()?;
    let closest = discards.iter().take_while(|it| it.shanten == shanten);
    closest.map(|it| Some((it.kind, search.chances(it.kept, shanten)?))).collect()
}

fn discards(position: &Position) -> Finding {
    let (shanten, _) = efficiency::progress(position.hand().counts(), position.rules().is_sanma());
    Finding::Discard { shanten, discards: cuts::discards(position), advice: None }
}

/// The report on a shape's textbook form.
pub(crate) fn example(named: Named, suit: Suit) -> Option<Report> {
    let hand = Hand::from_kinds(named.example(suit)).ok()?;
    let style = Style::shortest_for(hand.tiles());
    Some(explain(Position::of(hand, style)))
}

/// The readings in the order they are listed: standard ones first, sorted as text.
pub(crate) fn sorted_readings(hand: &Hand, style: Style) -> Vec<Reading> {
    let mut readings = readings(hand);
    if readings.len() > 1 {
        readings.sort_by_cached_key(|reading| (reading.form(), reading.write(hand, style)));
    }
    readings
}

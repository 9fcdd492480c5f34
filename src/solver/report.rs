//! Reports: the solver's finished answers. Each question has a function, and a type that holds
//! everything that its reply shows.

use super::cuts::{self, Advice, Adviser, Discard, Prospect, Reason};
use super::scoring::{self, NoScore, WaitValue, Worth};
use super::shapes::Remainders;
use super::{
    DangerReport, Named, Nearest, Reading, WaitView, WhyReport, danger, efficiency, nearest,
    needed_by, readings,
};
use crate::mahjong::notation::Style;
use crate::mahjong::{Hand, Kind, KindSet, Position, Scene, Suit};

/// The answer about a hand: its waits, its value as a win, its best cut, its safest tile, or why it cannot win.
#[derive(Clone, Debug)]
pub(crate) enum HandReport {
    Waits(WaitsReport),
    Win(WinReport),
    Cut(CutReport),
    Danger(DangerReport),
    Why(WhyReport),
}

/// The report on a hand without the extra tile: its waits, or how far it is from ready.
#[derive(Clone, Debug)]
pub(crate) enum WaitsReport {
    Ready(ReadyReport),
    NotReady(NotReadyReport),
}

#[derive(Clone, Debug)]
pub(crate) struct ReadyReport {
    pub position: Position,
    pub readings: Vec<Reading>,
    pub waits: KindSet,
    /// The waits that lie in the player's own river.
    pub furiten: KindSet,
    /// The fewest views that show every wait.
    pub views: Vec<WaitView>,
    /// The same waits in views of four tiles or fewer.
    pub small_views: Vec<WaitView>,
    /// The value of each wait. Empty for a short hand, which cannot be scored.
    pub values: Vec<WaitValue>,
}

#[derive(Clone, Debug)]
pub(crate) struct NotReadyReport {
    pub position: Position,
    pub shanten: i8,
    /// The kinds that would bring the hand closer.
    pub accepts: KindSet,
    /// The readings that wait only on a fifth copy.
    pub dead_readings: Vec<Reading>,
    pub nearest: Nearest,
}

/// How a complete hand splits, and what it is worth.
#[derive(Clone, Debug)]
pub(crate) struct WinReport {
    pub position: Position,
    pub readings: Vec<Reading>,
    pub worth: Result<Worth, NoScore>,
}

/// The report on which tile to cut from a hand with the extra tile.
#[derive(Clone, Debug)]
pub(crate) struct CutReport {
    pub position: Position,
    /// Whether the hand could win instead.
    pub is_complete: bool,
    /// Every cut, by lowest shanten and then by most tiles left. Never empty.
    pub discards: Vec<Discard>,
    pub advice: Advice,
    pub adviser: Adviser,
}

/// Reports on the waits of a hand without the extra tile, on the value of a complete hand, or else
/// on the best cut. The last case runs a search, as [`cut_report`] does.
pub(crate) fn report(position: Position) -> HandReport {
    if !position.hand().has_extra_tile() {
        HandReport::Waits(waits_report(position))
    } else if readings(position.hand()).is_empty() {
        HandReport::Cut(cut_report(position))
    } else {
        HandReport::Win(win_report(position))
    }
}

/// Reports on the waits of a hand, which must not have the extra tile.
pub(crate) fn waits_report(position: Position) -> WaitsReport {
    let hand = position.hand();
    let readings = sorted_readings(hand, position.style());
    let waits = needed_by(&readings) - hand.dead_kinds();
    if waits.is_empty() {
        let (shanten, accepts) = efficiency::progress(hand.counts(), position.rules().is_sanma());
        return WaitsReport::NotReady(NotReadyReport {
            shanten,
            accepts,
            dead_readings: readings,
            nearest: nearest(hand, None),
            position,
        });
    }
    let remainders = Remainders::of(hand, &readings);
    let values = match hand.missing_groups() {
        0 => scoring::wait_values(hand, position.situation(), position.rules()),
        _ => Vec::new(),
    };
    WaitsReport::Ready(ReadyReport {
        waits,
        furiten: position.furiten(waits),
        views: remainders.views(hand, &readings, usize::MAX),
        small_views: remainders.small_views(hand, &readings),
        values,
        readings,
        position,
    })
}

pub(crate) fn win_report(position: Position) -> WinReport {
    let readings = sorted_readings(position.hand(), position.style());
    WinReport { readings, worth: scoring::worth(&position), position }
}

/// Ranks the cuts of a hand, which must have the extra tile. This runs a search, which can take
/// many milliseconds.
pub(crate) fn cut_report(position: Position) -> CutReport {
    Adviser::usual(position.rules()).cuts(position)
}

pub(crate) fn danger_report(scene: Scene) -> DangerReport {
    Adviser::usual(scene.rules()).danger(scene)
}

impl Adviser {
    pub fn cuts(self, position: Position) -> CutReport {
        let discards = cuts::discards(&position);
        CutReport {
            is_complete: !readings(position.hand()).is_empty(),
            advice: cuts::advice(&position, &discards, self),
            discards,
            position,
            adviser: self,
        }
    }

    pub fn danger(self, scene: Scene) -> DangerReport {
        danger::read(scene, &self.figures.danger)
    }
}

/// What the cut of `better` has over the cut of `played`, if both were searched.
pub(crate) fn reason_against(report: &CutReport, better: Kind, played: Kind) -> Option<Reason> {
    let better = report.prospect(better)?;
    let played = report.prospect(played)?;
    cuts::reason_between(&report.position, report.discards[0].shanten, better, played)
}

/// The report on a shape's textbook hand.
pub(crate) fn example_report(named: Named, suit: Suit) -> Option<ReadyReport> {
    let hand = Hand::from_kinds(named.example(suit)).ok()?;
    let style = Style::shortest_for(hand.tiles());
    match waits_report(Position::of(hand, style)) {
        WaitsReport::Ready(ready) => Some(ready),
        WaitsReport::NotReady(_) => None,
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

impl CutReport {
    /// The report with the `barred` kinds left out of its order of advice, unless that leaves none.
    pub fn without(mut self, barred: KindSet) -> Self {
        if self.advice.order.iter().any(|&kind| !barred.contains(kind)) {
            self.advice.order.retain(|&kind| !barred.contains(kind));
        }
        self
    }

    /// The cuts that were searched, the best first. A hand that could not be ranked has none.
    pub fn prospects(&self) -> &[Prospect] {
        match &self.advice.ranking {
            Ok(ranking) => &ranking.prospects,
            Err(_) => &[],
        }
    }

    /// The figures of one cut, if it was searched.
    pub fn prospect(&self, kind: Kind) -> Option<&Prospect> {
        self.prospects().iter().find(|cut| cut.discard.kind == kind)
    }
}

impl HandReport {
    pub const fn ready(&self) -> Option<&ReadyReport> {
        if let Self::Waits(WaitsReport::Ready(ready)) = self { Some(ready) } else { None }
    }

    /// The waits of a ready hand. Any other hand has none.
    pub fn waits(&self) -> KindSet {
        self.ready().map(|ready| ready.waits).unwrap_or_default()
    }
}

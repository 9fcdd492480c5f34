//! Riichi or dama, for a closed hand that is ready.

use crate::mahjong::{Kind, KindSet, Position};
use crate::solver::cuts::{Effort, with_outlook};
use crate::solver::{Chances, WaitValue, cut_report, scoring, waits, widening};

const STICK: f32 = 1000.;
/// Dama is chosen unless riichi is worth this many times as much, since it keeps the right to fold
/// and to change the wait, which the figures leave out.
const RIICHI_MUST_GAIN: f32 = 1.15;

#[derive(Clone, Debug)]
pub(crate) struct DamaReport {
    /// The ready hand, after any cut.
    pub position: Position,
    /// The cut that made it ready, if the hand had the extra tile.
    pub cut: Option<Kind>,
    pub waits: KindSet,
    pub values: Vec<WaitValue>,
    /// The points on average are less the stick, for the rounds that are not won.
    pub riichi: Chances,
    pub dama: Chances,
    /// The points of a win in riichi, on average.
    pub riichi_win: f32,
    pub widening: KindSet,
    pub verdict: Stance,
}

/// The better choice, with the reason for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub(crate) enum Stance {
    RiichiForAYaku,
    RiichiForPoints,
    DamaIsWorthEnough,
    DamaOnAPoorWait,
}

impl Stance {
    pub const fn is_riichi(self) -> bool {
        matches!(self, Self::RiichiForAYaku | Self::RiichiForPoints)
    }
}

/// Gives nothing unless the hand is whole, closed, and ready or one cut from it.
pub(crate) fn dama_report(position: Position) -> Option<DamaReport> {
    let (position, cut) = match position.hand().has_extra_tile() {
        true => {
            let report = cut_report(position);
            let prospects = report.advice.ranking.ok()?.prospects;
            let cut = prospects.iter().find(|cut| cut.discard.shanten == 0)?.discard.kind;
            (report.position.after_cutting(cut)?, Some(cut))
        }
        false => (position, None),
    };
    let (hand, waits) = (position.hand(), waits(position.hand()));
    if waits.is_empty() || hand.is_open() {
        return None;
    }
    let [declared, dama] = with_outlook(&position, 0, Effort::Quick, |outlook| {
        Ok([true, false].map(|declares| outlook.chances_as_it_stands(hand.counts(), declares)))
    })
    .ok()?;
    let riichi = Chances { value: declared.value - STICK * (1. - declared.win), ..declared };
    let quiet = position.situation().plain_tsumo(false);
    let values = scoring::wait_values(hand, &quiet, position.rules());
    let verdict = match riichi.value > RIICHI_MUST_GAIN * dama.value {
        true if values.iter().all(|wait| wait.ron.is_err()) => Stance::RiichiForAYaku,
        true => Stance::RiichiForPoints,
        false if dama.per_win() >= 0.6 * declared.per_win() => Stance::DamaIsWorthEnough,
        false => Stance::DamaOnAPoorWait,
    };
    let (riichi_win, widening) = (declared.per_win(), widening(&position));
    Some(DamaReport { cut, waits, values, riichi, dama, riichi_win, widening, verdict, position })
}

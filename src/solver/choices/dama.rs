//! Riichi or dama, for a closed hand that is ready.

use super::push::best_for_its_risk;
use crate::mahjong::{Kind, KindSet, Position, Scene};
use crate::solver::cuts::{Effort, with_outlook};
use crate::solver::{
    Chances, Prospect, Risk, WaitValue, cut_report, danger_report, scoring, waits, widening,
};

const STICK: f32 = 1000.;
/// Dama is chosen unless riichi is better by this share of dama's wins, since dama keeps the right
/// to fold and to change the wait, which the figures leave out.
const RIICHI_MUST_GAIN: f32 = 0.15;

#[derive(Clone, Debug)]
pub(crate) struct DamaReport {
    /// The ready hand, after any cut.
    pub position: Position,
    /// The cut that made it ready, if the hand had the extra tile.
    pub cut: Option<Kind>,
    /// The risk of that cut, if anyone is in riichi.
    pub risk: Option<Risk>,
    /// The best cut of all, if it does not take the ready hand.
    pub unready: Option<Prospect>,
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

/// The best choice, with the reason for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub(crate) enum Stance {
    RiichiForAYaku,
    RiichiForPoints,
    DamaIsWorthEnough,
    DamaOnAPoorWait,
    /// Neither: the hand does better by not becoming ready yet.
    NotReadyYet,
}

impl Stance {
    pub const fn is_riichi(self) -> bool {
        matches!(self, Self::RiichiForAYaku | Self::RiichiForPoints)
    }
}

/// Gives nothing unless the hand is whole, closed, and ready or one cut from it.
pub(crate) fn dama_report(position: Position) -> Option<DamaReport> {
    if !position.hand().has_extra_tile() {
        return of_ready_hand(position);
    }
    let cuts = cut_report(position);
    let danger = danger_report(Scene::of(&cuts.position));
    let ready_cuts = cuts.prospects().iter().filter(|cut| cut.discard.shanten == 0);
    let cut = best_for_its_risk(ready_cuts, &danger)?.discard.kind;
    let mut report = of_ready_hand(cuts.position.after_cutting(cut)?)?;
    report.cut = Some(cut);
    report.risk = danger.risk_if_threatened(cut);

    let best = cuts.prospects().first()?;
    // Against a riichi, a step back is a question of folding and not of shape.
    if best.discard.shanten > 0 && report.risk.is_none() {
        report.unready = Some(best.clone());
        report.verdict = Stance::NotReadyYet;
    }
    Some(report)
}

fn of_ready_hand(position: Position) -> Option<DamaReport> {
    let hand = position.hand();
    let waits = waits(hand);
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
    let verdict = if riichi.value > dama.value + RIICHI_MUST_GAIN * dama.value_of_wins() {
        if values.iter().all(|wait| wait.ron.is_err()) {
            Stance::RiichiForAYaku
        } else {
            Stance::RiichiForPoints
        }
    } else if dama.per_win() >= 0.6 * declared.per_win() {
        Stance::DamaIsWorthEnough
    } else {
        Stance::DamaOnAPoorWait
    };
    Some(DamaReport {
        cut: None,
        risk: None,
        unready: None,
        waits,
        values,
        riichi,
        dama,
        riichi_win: declared.per_win(),
        widening: widening(&position),
        verdict,
        position,
    })
}

//! Judges a player's decision by what they could see, and speaks only where the answer is clear.
//!
//! These thresholds are chosen, not fitted. With them, a player in Tenhou's top room averages under
//! one remark a game.

use crate::mahjong::{Kind, KindSet, Position, Scene, Tile};
use crate::solver::{self, CutReport, DangerReport, Effort, Reason};

/// A cut clearly gave up value if it kept at most this share of the points, and lost this many.
/// Where the figures are less sure, the share is the far smaller one.
const CLEARLY_LESS: f32 = 0.85;
const FAR_LESS: f32 = 0.65;
const CLEAR_LOSS: f32 = 200.;
/// Further from ready, players cut by plans that the figures do not follow.
const FURTHEST_JUDGED: i8 = 2;
/// With fewer draws left, players aim for safety or for the payment of a drawn round.
const FEWEST_DRAWS: u8 = 6;
/// Against a riichi, a tile is needlessly risky if another has this much less chance to deal in.
const CLEARLY_SAFER: f32 = 0.05;

/// One discard, with all that its player knew.
pub(super) struct Decision {
    pub position: Position,
    pub played: Tile,
    pub declares_riichi: bool,
    /// Whether the hand was ready before this turn.
    pub was_ready: bool,
    /// If the turn began with a call, the kinds that the call forbids cutting.
    pub after_call: Option<KindSet>,
    pub faces_a_ready_open_hand: bool,
    /// In the last round, the placings decide more than the points do.
    pub is_last_round: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Remark {
    pub lapse: Lapse,
    pub played: Tile,
    /// The cut to make instead, where the remark is about which tile was cut.
    pub better: Option<Kind>,
    /// What that cut has over the one played, where the remark is about efficiency.
    pub reason: Option<Reason>,
    /// The points on average that were given up.
    pub loss: u32,
}

/// What a remark is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub(crate) enum Lapse {
    Efficiency,
    /// A hand far from ready pushed a risky tile, and held a safe one.
    Fold,
    /// A much safer tile would have served the hand as well.
    Safety,
    /// The hand stayed dama, and should have declared.
    Riichi,
    /// The hand declared, and should have stayed dama.
    Dama,
    /// The first call left every yaku far away.
    Call,
}

pub(super) fn judge(decision: &Decision) -> Option<Remark> {
    let position = &decision.position;
    if decision.faces_a_ready_open_hand || !solver::readings(position.hand()).is_empty() {
        None
    } else if !position.table().threats.is_empty() {
        against_riichi(decision)
    } else if position.draws() < FEWEST_DRAWS || decision.is_last_round {
        None
    } else {
        of_the_cut(decision).or_else(|| of_riichi(decision)).or_else(|| of_the_call(decision))
    }
}

impl Decision {
    const fn remark(&self, lapse: Lapse, better: Option<Kind>, loss: f32) -> Remark {
        Remark { lapse, played: self.played, better, reason: None, loss: loss as u32 }
    }

    fn may_cut(&self, kind: Kind) -> bool {
        self.after_call.is_none_or(|barred| !barred.contains(kind))
    }

    fn report(&self, effort: Effort) -> CutReport {
        solver::cut_report_with(self.position.clone(), effort)
    }
}

/// The remark that `report` supports, if it holds a clearly better cut than the one played.
fn clearly_better(decision: &Decision, report: &CutReport) -> Option<Remark> {
    let prospects = &report.advice.ranking.as_ref().ok()?.prospects;
    let best = prospects.iter().find(|cut| decision.may_cut(cut.discard.kind))?;
    let played = report.prospect(decision.played.kind()).map(|cut| cut.chances).unwrap_or_default();
    let loss = best.chances.value - played.value;
    let cut = report.discards.iter().find(|cut| cut.kind == decision.played.kind())?;
    // The search allows a step back no further change of shape, and so undervalues it.
    let steps_back = cut.shanten > best.discard.shanten;
    if steps_back && best.discard.shanten > 1 {
        return None;
    }
    let most_share = if steps_back { FAR_LESS } else { CLEARLY_LESS };
    // Do not fault a cut that wins more often, or one whose only rival steps back.
    let is_clear = played.value <= most_share * best.chances.value
        && loss >= CLEAR_LOSS
        && best.chances.win >= played.win
        && best.discard.shanten == report.discards[0].shanten;
    if !is_clear {
        return None;
    }
    Some(decision.remark(Lapse::Efficiency, Some(best.discard.kind), loss))
}

fn of_the_cut(decision: &Decision) -> Option<Remark> {
    if solver::shanten(decision.position.hand()) > FURTHEST_JUDGED {
        return None;
    }
    // The quick search clears nearly every cut, so that a game needs few full ones.
    clearly_better(decision, &decision.report(Effort::Quick))?;
    let report = decision.report(Effort::Full);
    let remark = clearly_better(decision, &report)?;
    Some(Remark {
        reason: solver::reason_against(&report, remark.better?, decision.played.kind()),
        ..remark
    })
}

fn against_riichi(decision: &Decision) -> Option<Remark> {
    let danger = solver::danger_report(Scene::of(&decision.position));
    let safest = danger.risks.iter().find(|risk| is_clearly_safer(risk.kind, decision, &danger))?;
    if solver::shanten(decision.position.hand()) >= 2 {
        if safest.chance > 0. {
            return None;
        }
        return Some(remark_on_risk(Lapse::Fold, safest.kind, decision, &danger));
    }
    let report = decision.report(Effort::Full);
    let pushed = report.prospect(decision.played.kind())?;
    if pushed.chances.value <= 0. {
        return None;
    }
    for cut in &report.advice.ranking.as_ref().ok()?.prospects {
        let serves_as_well =
            cut.is_close_to(pushed) && cut.discard.shanten <= pushed.discard.shanten;
        if serves_as_well && is_clearly_safer(cut.discard.kind, decision, &danger) {
            return Some(remark_on_risk(Lapse::Safety, cut.discard.kind, decision, &danger));
        }
    }
    None
}

fn is_clearly_safer(kind: Kind, decision: &Decision, danger: &DangerReport) -> bool {
    decision.may_cut(kind)
        && danger.chance(kind) + CLEARLY_SAFER <= danger.chance(decision.played.kind())
}

fn remark_on_risk(
    lapse: Lapse,
    better: Kind,
    decision: &Decision,
    danger: &DangerReport,
) -> Remark {
    let added_risk = danger.chance(decision.played.kind()) - danger.chance(better);
    decision.remark(lapse, Some(better), solver::COST_OF_A_DEAL_IN * added_risk)
}

fn of_riichi(decision: &Decision) -> Option<Remark> {
    if decision.was_ready && !decision.declares_riichi {
        return None;
    }
    let report = solver::dama_report(decision.position.after_cutting(decision.played.kind())?)?;
    let riichi = report.riichi.value;
    let dama = report.dama.value;
    let has_good_wait = report.position.total_left(report.waits) >= 5
        && report.position.furiten(report.waits).is_empty();
    if decision.declares_riichi && riichi <= FAR_LESS * dama {
        return Some(decision.remark(Lapse::Dama, None, dama - riichi));
    }
    if !decision.declares_riichi && has_good_wait && riichi >= 2. * dama {
        return Some(decision.remark(Lapse::Riichi, None, riichi - dama));
    }
    None
}

fn of_the_call(decision: &Decision) -> Option<Remark> {
    let hand = decision.position.hand();
    if decision.after_call.is_none() || hand.melds().len() > 1 {
        return None;
    }
    // Strong players do call early towards a yaku that is still some steps off.
    let furthest_yaku = match solver::shanten(hand) {
        0 => 1,
        1 => 3,
        _ => return None,
    };
    if solver::routes(&decision.position).iter().any(|route| route.steps <= furthest_yaku) {
        return None;
    }
    Some(decision.remark(Lapse::Call, None, CLEAR_LOSS))
}

//! Judges a player's decision by what they could see, and speaks only where the answer is clear.
//!
//! These thresholds are chosen, not fitted. With them, a player in Tenhou's top room gets only a few
//! remarks a game.

use crate::mahjong::{Kind, KindSet, Position, Scene, Tile};
use crate::solver::{self, Adviser, CutReport, Edge, PushOrFold, Reason};

/// A cut clearly gave up value if it kept at most this share of the points, and lost this many.
/// Where the figures are less sure, the share is the far smaller one.
const CLEARLY_LESS: f32 = 0.85;
const FAR_LESS: f32 = 0.65;
const CLEAR_LOSS: f32 = 200.;
const CLEAR_LOSS_BY_DECLARING: f32 = 1000.;
/// Further from ready, players cut by plans that the figures do not follow.
const FURTHEST_JUDGED: i8 = 2;
/// With fewer draws left, players aim for safety or for the payment of a drawn round.
const FEWEST_DRAWS: u8 = 6;
/// A lead in helpful tiles is clear only if the cut that was played has at most this share of them.
const CLEARLY_NARROWER: f32 = 0.75;
/// Against a threat, a tile is needlessly risky if another has this much less chance to deal in.
const CLEARLY_SAFER: f32 = 0.05;
/// So many points on average make a push, or a fold, a clear fault.
const CLEAR_LOSS_BY_RISK: f32 = 200.;
const CLEAR_LOSS_BY_FOLDING: f32 = 1000.;
/// With less chance than the first that anyone is ready, a cut is judged for its hand alone, and
/// with more than the second for its risk too. In between, players may fairly see it either way.
const QUIET_BELOW: f32 = 0.3;
const THREATENED_FROM: f32 = 0.6;

/// One discard, with all that its player knew.
pub(super) struct Decision {
    pub position: Position,
    pub played: Tile,
    pub declares_riichi: bool,
    /// Whether the hand was ready before this turn.
    pub was_ready: bool,
    /// If the turn began with a call, the kinds that the call forbids cutting.
    pub after_call: Option<KindSet>,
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
    /// The hand pushed a risky tile, and should have folded.
    Fold,
    /// The hand folded, and was worth pushing.
    Push,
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
    let pressure = solver::danger_report(Scene::of(position)).pressure();
    if solver::is_complete(position.hand()) {
        None
    } else if pressure >= THREATENED_FROM {
        // The quick search clears nearly every cut, so that a game needs few thorough ones.
        against_a_threat(decision, decision.quick_report())?;
        against_a_threat(decision, decision.thorough_report())
    } else if pressure >= QUIET_BELOW || position.draws() < FEWEST_DRAWS {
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

    fn quick_report(&self) -> CutReport {
        Adviser::quick(self.position.rules(), FURTHEST_JUDGED).cuts(self.position.clone())
    }

    fn thorough_report(&self) -> CutReport {
        Adviser::thorough(self.position.rules()).cuts(self.position.clone())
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
    clearly_better(decision, &decision.quick_report())?;
    let report = decision.thorough_report();
    let remark = clearly_better(decision, &report)?;
    let reason = solver::reason_against(&report, remark.better?, decision.played.kind());
    if let Some(Reason { edge: Edge::MoreTiles(more, fewer), .. }) = reason
        && fewer as f32 > CLEARLY_NARROWER * more as f32
    {
        return None;
    }
    Some(Remark { reason, ..remark })
}

fn against_a_threat(decision: &Decision, cuts: CutReport) -> Option<Remark> {
    let weighed = solver::push_or_fold(cuts.without(decision.after_call.unwrap_or_default()));
    let best = weighed.best();
    let played = weighed.of(decision.played.kind())?;
    let loss = best.forecast.worth - played.forecast.worth;
    let lapse = if is_clearly_safer(best.kind, played.kind, &weighed) && loss >= CLEAR_LOSS_BY_RISK
    {
        if best.shanten > played.shanten { Lapse::Fold } else { Lapse::Safety }
    } else if best.shanten < played.shanten && best.shanten <= 1 && loss >= CLEAR_LOSS_BY_FOLDING {
        Lapse::Push
    } else {
        return None;
    };
    Some(decision.remark(lapse, Some(best.kind), loss))
}

fn is_clearly_safer(kind: Kind, played: Kind, weighed: &PushOrFold) -> bool {
    weighed.danger.chance(kind) + CLEARLY_SAFER <= weighed.danger.chance(played)
}

fn of_riichi(decision: &Decision) -> Option<Remark> {
    if decision.was_ready && !decision.declares_riichi {
        return None;
    }
    let report = solver::dama_report(decision.position.after_cutting(decision.played.kind())?)?;
    let lead_of_riichi = report.riichi.worth - report.dama.worth;
    if decision.declares_riichi && -lead_of_riichi >= CLEAR_LOSS_BY_DECLARING {
        return Some(decision.remark(Lapse::Dama, None, -lead_of_riichi));
    }
    let has_good_wait = report.position.total_left(report.waits) >= 5
        && report.position.furiten(report.waits).is_empty();
    let doubles_the_win = report.stances.riichi.per_win >= 2. * report.stances.dama.per_win;
    if !decision.declares_riichi && has_good_wait && doubles_the_win && lead_of_riichi >= CLEAR_LOSS
    {
        return Some(decision.remark(Lapse::Riichi, None, lead_of_riichi));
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

//! The best push and the best fold, for a hand that must cut against a riichi.

use crate::mahjong::{Kind, Scene};
use crate::solver::{CutReport, DangerReport, Prospect, danger_report};

/// A judged round figure for what dealing in to a riichi costs.
pub(crate) const COST_OF_A_DEAL_IN: f32 = 6000.;

#[derive(Clone, Debug)]
pub(crate) struct PushOrFold {
    pub cuts: CutReport,
    pub danger: DangerReport,
    /// The cut that loses no step, and whose points on average best repay its risk.
    pub push: Kind,
    /// The safest cut and, among equals, the one that is best for the hand.
    pub fold: Kind,
}

pub(crate) fn push_or_fold(cuts: CutReport) -> PushOrFold {
    let (danger, order) = (danger_report(Scene::of(&cuts.position)), &cuts.advice.order);
    let net =
        |cut: &Prospect| cut.chances.value - COST_OF_A_DEAL_IN * danger.chance(cut.discard.kind);
    let prospects = cuts.advice.ranking.iter().flat_map(|ranking| &ranking.prospects);
    let closest = prospects.filter(|cut| cut.discard.shanten == cuts.discards[0].shanten);
    // `min_by` keeps the first of equals, which the advice prefers.
    let push =
        closest.min_by(|a, b| net(b).total_cmp(&net(a))).map_or(order[0], |cut| cut.discard.kind);
    let fold = order.iter().min_by(|&&a, &&b| danger.chance(a).total_cmp(&danger.chance(b)));
    PushOrFold { push, fold: fold.copied().unwrap_or(push), danger, cuts }
}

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
    let danger = danger_report(Scene::of(&cuts.position));
    let order = &cuts.advice.order;
    let closest =
        cuts.prospects().iter().filter(|cut| cut.discard.shanten == cuts.discards[0].shanten);
    let push = best_for_its_risk(closest, &danger).map_or(order[0], |cut| cut.discard.kind);
    let fold = order.iter().min_by(|&&a, &&b| danger.chance(a).total_cmp(&danger.chance(b)));
    PushOrFold { push, fold: fold.copied().unwrap_or(push), danger, cuts }
}

/// The first of the `cuts` or, against a riichi, the one whose points best repay its risk.
pub(super) fn best_for_its_risk<'a>(
    cuts: impl IntoIterator<Item = &'a Prospect>,
    danger: &DangerReport,
) -> Option<&'a Prospect> {
    let mut cuts = cuts.into_iter();
    let mut best = cuts.next()?;
    if danger.scene.table().threats.is_empty() {
        return Some(best);
    }
    for cut in cuts {
        if value_less_risk(cut, danger) > value_less_risk(best, danger) {
            best = cut;
        }
    }
    Some(best)
}

fn value_less_risk(cut: &Prospect, danger: &DangerReport) -> f32 {
    cut.chances.value - COST_OF_A_DEAL_IN * danger.chance(cut.discard.kind)
}

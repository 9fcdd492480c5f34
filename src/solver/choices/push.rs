//! Push or fold, for a hand that must cut against other players.

use super::forecast::Forecast;
use super::race::Race;
use crate::mahjong::{Kind, Scene};
use crate::solver::{CutReport, DangerReport};

/// A cut keeps its place in the order of advice, unless a later one gains so many points over it.
const LEAST_GAIN: f32 = 20.;
/// A cut that gives up no more than so many points is as good as the best.
const SLIGHT_LOSS: f32 = 150.;
/// With so few draws left, the payment for being ready is most of what a hand can gain.
const DRAWS_OF_THE_ENDGAME: u8 = 3;
/// A hand that wins less often than this is held back by its shape, and not by its size.
const POOR_CHANCE: f32 = 0.25;

#[derive(Clone, Debug)]
pub(crate) struct PushOrFold {
    pub cuts: CutReport,
    pub danger: DangerReport,
    /// Every cut, in the order of advice.
    pub weighed: Vec<Weighed>,
    /// The best of the cuts that keep the hand's step.
    pub push: Weighed,
    /// The best of the cuts that lose a step and are safer than that, if there is one.
    pub fold: Option<Weighed>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Weighed {
    pub kind: Kind,
    pub shanten: i8,
    pub forecast: Forecast,
}

/// Why to push, or why to fold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub(crate) enum PushReason {
    /// No tile that is held is safer than the push.
    IsSafest,
    IsUnlikelyReady,
    IsForTheDraw,
    HasNothingSafe,
    IsWorthIt,
    IsTooFar,
    IsTooLate,
    WinsTooSeldom,
    IsTooCheap,
}

/// What is to be said, after the event, of a cut that dealt in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub(crate) enum Hindsight {
    WasSafest,
    NobodyLookedReady,
    WasARightPush,
    WasARightFold,
    HadABetterCut,
}

pub(crate) fn push_or_fold(cuts: CutReport) -> PushOrFold {
    let danger = cuts.adviser.danger(Scene::of(&cuts.position));
    let race = Race::new(&cuts.position, &danger, &cuts.adviser.figures.advice);
    let mut weighed = Vec::new();
    for &kind in &cuts.advice.order {
        if let Some(cut) = cuts.discards.iter().find(|cut| cut.kind == kind) {
            weighed.push(Weighed {
                kind,
                shanten: cut.shanten,
                forecast: race.of_a_cut(&cuts, cut),
            });
        }
    }
    let closest = cuts.discards[0].shanten;
    let push = best_of(weighed.iter().filter(|cut| cut.shanten == closest)).unwrap_or(weighed[0]);
    let risk = danger.chance(push.kind);
    let fold = best_of(
        weighed.iter().filter(|cut| cut.shanten > closest && danger.chance(cut.kind) < risk),
    );
    PushOrFold { cuts, danger, weighed, push, fold }
}

/// `cuts` are in the order of advice.
fn best_of<'a>(cuts: impl Iterator<Item = &'a Weighed> + Clone) -> Option<Weighed> {
    let most = cuts.clone().map(|cut| cut.forecast.worth).max_by(f32::total_cmp)?;
    cuts.copied().find(|cut| cut.forecast.worth + LEAST_GAIN >= most)
}

impl PushOrFold {
    /// How many points the push gains over the fold.
    pub fn lead_of_the_push(&self) -> f32 {
        self.fold.map_or(f32::INFINITY, |fold| self.push.forecast.worth - fold.forecast.worth)
    }

    pub fn is_to_push(&self) -> bool {
        self.lead_of_the_push() >= 0.
    }

    /// The other side of the choice or, where the push is as safe as any fold, the next best cut.
    pub fn runner_up(&self) -> Option<Weighed> {
        if !self.is_to_push() {
            return Some(self.push);
        }
        self.fold.or_else(|| best_of(self.weighed.iter().filter(|cut| cut.kind != self.push.kind)))
    }

    pub fn best(&self) -> Weighed {
        self.fold.filter(|_| !self.is_to_push()).unwrap_or(self.push)
    }

    pub fn of(&self, kind: Kind) -> Option<Weighed> {
        self.weighed.iter().find(|cut| cut.kind == kind).copied()
    }

    pub fn hindsight(&self, played: Weighed) -> Hindsight {
        if self.danger.safest().contains(played.kind) {
            Hindsight::WasSafest
        } else if self.danger.is_quiet() {
            Hindsight::NobodyLookedReady
        } else if played.forecast.worth + SLIGHT_LOSS < self.best().forecast.worth {
            Hindsight::HadABetterCut
        } else if played.shanten == self.push.shanten {
            Hindsight::WasARightPush
        } else {
            Hindsight::WasARightFold
        }
    }

    pub fn reason(&self) -> PushReason {
        let is_late = self.cuts.position.draws() <= DRAWS_OF_THE_ENDGAME;
        let least_risk = self.danger.risks[0].chance;
        if !self.is_to_push() {
            let prospect = self.cuts.prospect(self.push.kind);
            return if self.push.shanten >= 2 {
                PushReason::IsTooFar
            } else if is_late {
                PushReason::IsTooLate
            } else if prospect.is_none_or(|cut| cut.chances.win < POOR_CHANCE) {
                PushReason::WinsTooSeldom
            } else {
                PushReason::IsTooCheap
            };
        }
        if self.danger.chance(self.push.kind) <= least_risk {
            PushReason::IsSafest
        } else if self.danger.is_quiet() {
            PushReason::IsUnlikelyReady
        } else if is_late && self.push.shanten == 0 {
            PushReason::IsForTheDraw
        } else if least_risk > self.danger.chance(self.push.kind) / 2. {
            PushReason::HasNothingSafe
        } else {
            PushReason::IsWorthIt
        }
    }
}

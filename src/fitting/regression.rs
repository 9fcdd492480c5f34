//! Fits the weights of danger to glimpses of hands whose waits are known.

use std::thread;

use strum::VariantArray;

use super::descent::descend;
use super::watching::{Glimpse, Record};
use crate::mahjong::{Kind, KindSet};
use crate::solver::Suspect;
use crate::solver::danger::DangerFigures;
use crate::solver::danger::clues::{Clue, clues};
use crate::solver::danger::readiness::{Sign, signs};
use crate::solver::danger::weights::{ClueWeights, SignWeights};

/// How hard a weight is held near zero, for each case. The table's players are more alike than
/// people are, so their habits are not to be trusted in full, however many games show them.
const PULL_TO_ZERO: f32 = 0.005;
/// More cases than this change the weights little, and only take time and memory.
const MOST_CASES: usize = 40_000;
const STEPS: usize = 120;

/// The descent starts from the `earlier` weights.
pub(super) fn danger(records: &[Record], earlier: &DangerFigures) -> DangerFigures {
    let glimpses = records.iter().flat_map(|record| &record.glimpses);
    let (in_riichi, others): (Vec<&Glimpse>, Vec<&Glimpse>) =
        glimpses.partition(|it| it.evidence.is_in_riichi);
    let shown_orphans: Vec<bool> = records.iter().flat_map(|it| it.shown_orphans.clone()).collect();
    let ready_for_orphans = shown_orphans.iter().filter(|&&is_ready| is_ready).count();
    thread::scope(|scope| {
        let riichi = scope.spawn(|| clue_weights(&in_riichi, &earlier.riichi));
        DangerFigures {
            thirteen_orphans: (ready_for_orphans + 1) as f32 / (shown_orphans.len() + 2) as f32,
            readiness: sign_weights(&others, &earlier.readiness),
            no_riichi: clue_weights(&others, &earlier.no_riichi),
            riichi: riichi.join().expect("a descent does not panic"),
        }
    })
}

fn sign_weights(glimpses: &[&Glimpse], earlier: &SignWeights) -> SignWeights {
    let cases: Vec<(Vec<(Sign, f32)>, f32)> =
        glimpses.iter().map(|it| (signs(&it.evidence), f32::from(!it.waits.is_empty()))).collect();
    let fitted = descend(earlier.0.to_vec(), 2 * STEPS, |weights, gradient| {
        gradient.copy_from_slice(weights);
        for (signs, is_ready) in &cases {
            let log_odds: f32 =
                signs.iter().map(|&(sign, amount)| weights[sign as usize] * amount).sum();
            let error = 1. / (1. + libm::expf(-log_odds)) - is_ready;
            for &(sign, amount) in signs {
                gradient[sign as usize] += error * amount;
            }
        }
    });
    let mut weights = SignWeights::default();
    weights.0.copy_from_slice(&fitted[..Sign::VARIANTS.len()]);
    weights
}

fn clue_weights(glimpses: &[&Glimpse], earlier: &ClueWeights) -> ClueWeights {
    let ready = glimpses.iter().filter(|glimpse| !glimpse.waits.is_empty());
    let cases: Vec<Case> = ready.take(MOST_CASES).map(|glimpse| Case::of(glimpse)).collect();
    let pull = PULL_TO_ZERO * cases.len() as f32;
    ClueWeights(descend(earlier.0.clone(), STEPS, |weights, gradient| {
        for ((slope, weight), clue) in gradient.iter_mut().zip(weights).zip(Clue::all().cycle()) {
            *slope += weight * if clue.is_a_habit() { pull } else { pull / 20. };
        }
        for case in &cases {
            case.add_gradient(weights, gradient);
        }
    }))
}

/// One ready hand: each wait that it could hold, and what it really waited on.
struct Case {
    candidates: Vec<Candidate>,
    unsafe_kinds: KindSet,
    waits: KindSet,
}

struct Candidate {
    suspect: &'static Suspect,
    ways: f32,
    /// The index of each clue's weight, and how much of the clue there is.
    clues: Box<[(u32, f32)]>,
}

impl Candidate {
    fn weight(&self, weights: &[f32]) -> f32 {
        let log_factor = self.clues.iter().map(|&(at, amount)| weights[at as usize] * amount).sum();
        self.ways * libm::expf(log_factor)
    }
}

impl Case {
    fn of(Glimpse { evidence, waits }: &Glimpse) -> Self {
        let mut candidates = Vec::new();
        for suspect in evidence.suspects() {
            let mut indexed = Vec::new();
            for (clue, amount) in clues(evidence, suspect) {
                indexed.push((ClueWeights::index(suspect.family, clue) as u32, amount));
            }
            candidates.push(Candidate {
                suspect,
                ways: evidence.ways(suspect),
                clues: indexed.into(),
            });
        }
        Self { candidates, unsafe_kinds: KindSet::ALL - evidence.genbutsu, waits: *waits }
    }

    /// Adds the gradient of the log loss over every kind that is not genbutsu.
    fn add_gradient(&self, weights: &[f32], gradient: &mut [f32]) {
        let weighed: Vec<f32> = self.candidates.iter().map(|it| it.weight(weights)).collect();
        let mut total = 0.;
        let mut chances = [0.; Kind::COUNT];
        for (Candidate { suspect, .. }, weight) in self.candidates.iter().zip(&weighed) {
            total += suspect.share_of_a_hand() * weight;
            for kind in suspect.waits.iter() {
                chances[kind.index()] += weight;
            }
        }
        // The slope of the loss by each kind's chance, and by the total that divides them all.
        let mut slopes = [0.; Kind::COUNT];
        let mut through_total = 0.;
        for kind in self.unsafe_kinds.iter() {
            let chance = chances[kind.index()] / total;
            let bounded = f32::clamp(chance, 1e-4, 0.999);
            slopes[kind.index()] =
                if self.waits.contains(kind) { -1. / bounded } else { 1. / (1. - bounded) };
            through_total += slopes[kind.index()] * chance;
        }
        for (Candidate { suspect, clues, .. }, weight) in self.candidates.iter().zip(weighed) {
            let direct: f32 = suspect.waits.iter().map(|kind| slopes[kind.index()]).sum();
            let pull = weight / total * (direct - suspect.share_of_a_hand() * through_total);
            for &(at, amount) in clues {
                gradient[at as usize] += pull * amount;
            }
        }
    }
}

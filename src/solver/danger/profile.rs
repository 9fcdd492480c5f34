//! Reads one other player: whether they are ready, and on what.

use super::evidence::Evidence;
use super::plan::Plan;
use super::suspects::Suspect;
use super::weights::DangerFigures;
use crate::mahjong::{Kind, KindSet, Wind};

/// What is made of one other player.
#[derive(Clone, Debug)]
pub(crate) struct Profile {
    pub is_in_riichi: bool,
    pub seat: Option<Wind>,
    pub calls: usize,
    pub has_a_river: bool,
    pub shown_han: usize,
    pub plan: Plan,
    /// The chance that they are ready.
    pub ready: f32,
    /// The chance that they wait on each kind, which includes that of `orphans`.
    pub waits: [f32; Kind::COUNT],
    /// The chance that they wait on each kind for thirteen orphans.
    pub orphans: [f32; Kind::COUNT],
    /// Each wait that they could hold, with its chance.
    pub(super) suspects: Vec<(&'static Suspect, f32)>,
}

pub(super) fn profile(evidence: &Evidence, figures: &DangerFigures) -> Profile {
    let orphans = waits_of_thirteen_orphans(evidence, figures.thirteen_orphans);
    let for_orphans: f32 = orphans.iter().sum();
    let for_others = (1. - for_orphans) * figures.chance_of_being_ready(evidence);

    let mut suspects = Vec::new();
    let mut total = 0.;
    for suspect in evidence.suspects() {
        let weight = figures.weight(evidence, suspect);
        total += suspect.share_of_a_hand() * weight;
        suspects.push((suspect, weight));
    }
    let mut waits = orphans;
    for (suspect, chance) in &mut suspects {
        *chance *= for_others / total;
        for kind in suspect.waits.iter() {
            waits[kind.index()] = f32::min(waits[kind.index()] + *chance, 1.);
        }
    }
    let is_ruled_out = evidence.plan == Plan::ThirteenOrphans && for_orphans == 0.;
    Profile {
        is_in_riichi: evidence.is_in_riichi,
        seat: evidence.seat,
        calls: evidence.melds.len(),
        has_a_river: !evidence.discards.is_empty(),
        shown_han: evidence.shown_han(),
        plan: if is_ruled_out { Plan::Unknown } else { evidence.plan },
        ready: for_orphans + for_others,
        waits,
        orphans,
        suspects,
    }
}

/// Shares `chance` among the orphans, by the number of ways to hold the other twelve.
fn waits_of_thirteen_orphans(evidence: &Evidence, chance: f32) -> [f32; Kind::COUNT] {
    let mut ways = [0.; Kind::COUNT];
    if evidence.plan != Plan::ThirteenOrphans {
        return ways;
    }
    let orphans: KindSet = KindSet::ALL.iter().filter(|kind| kind.is_orphan()).collect();
    for missing in (orphans - evidence.genbutsu).iter() {
        let held = orphans - missing.into();
        ways[missing.index()] = held.iter().map(|kind| f32::from(evidence.left(kind))).product();
    }
    let total: f32 = ways.iter().sum();
    ways.map(|its_ways| chance * its_ways / total.max(1.))
}

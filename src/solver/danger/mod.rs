//! The chance that another player waits on each tile.
//!
//! `evidence` gathers what can be seen of them, and `plan` what they seem to be going for.
//! `suspects` lists every wait that they could hold. Each gets a weight from the number of ways to
//! make it from unseen tiles, and from the `clues` in their discards and calls. In their `profile`,
//! a tile's chance is the share of all that weight which waits on it, times their `readiness`.
//! `reading` then names the reason in players' words.

pub(crate) mod clues;
pub(crate) mod evidence;
mod plan;
mod profile;
pub(crate) mod readiness;
mod reading;
pub(crate) mod suspects;
pub(crate) mod weights;

pub(crate) use plan::Plan;
pub(crate) use profile::Profile;
pub(crate) use reading::Why;
pub(crate) use suspects::Suspect;
pub(crate) use weights::DangerFigures;

use crate::mahjong::{Kind, KindSet, Scene};
use evidence::Evidence;

/// The danger of some tiles at one table.
#[derive(Clone, Debug)]
pub(crate) struct DangerReport {
    pub scene: Scene,
    /// Each riichi, and then each other opponent.
    pub profiles: Vec<Profile>,
    /// Each kind that is held or, with no hand, each kind in the game. The safest is first, and
    /// there is at least one.
    pub risks: Vec<Risk>,
}

#[derive(Clone, Debug)]
pub(crate) struct Risk {
    pub kind: Kind,
    /// The chance that any of the other players waits on it.
    pub chance: f32,
    /// The reading against the player who is likeliest to.
    pub why: Why,
}

pub(super) fn read(scene: Scene, figures: &DangerFigures) -> DangerReport {
    let kinds: KindSet = match scene.held() {
        [] => KindSet::ALL.iter().filter(|&kind| scene.rules().has(kind)).collect(),
        held => held.iter().map(|tile| tile.kind()).collect(),
    };
    let evidence = Evidence::of_all(&scene);
    let profiles: Vec<Profile> = evidence.iter().map(|it| profile::profile(it, figures)).collect();
    let mut risks: Vec<Risk> = kinds.iter().map(|kind| risk(kind, &evidence, &profiles)).collect();
    risks.sort_by(|a, b| a.chance.total_cmp(&b.chance).then(a.why.cmp(&b.why)));
    DangerReport { scene, profiles, risks }
}

fn risk(kind: Kind, evidence: &[Evidence], profiles: &[Profile]) -> Risk {
    let mut risk = Risk { kind, chance: 0., why: Why::Genbutsu };
    let mut highest = 0.;
    for (evidence, profile) in evidence.iter().zip(profiles) {
        let chance = profile.waits[kind.index()];
        if !evidence.genbutsu.contains(kind) && chance >= highest {
            highest = chance;
            risk.why = reading::why(evidence, profile, kind);
        }
        risk.chance += (1. - risk.chance) * chance;
    }
    risk
}

impl Risk {
    /// The chance in whole percent. Only a tile that no counted wait wins on gets 0.
    pub fn percent(&self) -> u8 {
        ((100. * self.chance).round() as u8).max(u8::from(self.chance > 0.))
    }
}

impl DangerReport {
    pub fn risk(&self, kind: Kind) -> Option<&Risk> {
        self.risks.iter().find(|risk| risk.kind == kind)
    }

    /// The risk of cutting `kind`, if any other player was told of.
    pub fn risk_if_threatened(&self, kind: Kind) -> Option<Risk> {
        if self.profiles.is_empty() { None } else { self.risk(kind).cloned() }
    }

    /// The chance of a kind that is held. Any other kind cannot be cut, and counts as certain.
    pub fn chance(&self, kind: Kind) -> f32 {
        self.risk(kind).map_or(1., |risk| risk.chance)
    }

    /// The waits that `kind` could deal in to, each with its chance, the likeliest first.
    pub fn suspects(&self, kind: Kind) -> Vec<(&'static Suspect, f32)> {
        let mut suspects: Vec<(&'static Suspect, f32)> = Vec::new();
        for &(suspect, chance) in self.profiles.iter().flat_map(|profile| &profile.suspects) {
            if !suspect.waits.contains(kind) {
                continue;
            }
            match suspects.iter_mut().find(|(known, _)| *known == suspect) {
                Some((_, earlier)) => *earlier += chance,
                None => suspects.push((suspect, chance)),
            }
        }
        suspects.sort_by(|a, b| b.1.total_cmp(&a.1));
        suspects
    }

    /// Whether it is likelier than not that none of the other players is ready.
    pub fn is_quiet(&self) -> bool {
        self.pressure() < 0.5
    }

    /// The chance that at least one of the other players is ready.
    pub fn pressure(&self) -> f32 {
        1. - self.profiles.iter().map(|profile| 1. - profile.ready).product::<f32>()
    }

    /// The safest kind, with any that the model cannot tell from it.
    pub fn safest(&self) -> KindSet {
        let least = self.risks[0].chance;
        let limit = if least == 0. { 0. } else { f32::max(least + 0.005, 1.15 * least) };
        self.risks.iter().take_while(|risk| risk.chance <= limit).map(|risk| risk.kind).collect()
    }
}

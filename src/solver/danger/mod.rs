//! The chance that a player in riichi waits on each tile.
//!
//! `suspects` lists every wait that they could hold. Each gets a weight from the number of ways to
//! make it from unseen tiles, and from the `clues` in their discards. A tile's chance is the share
//! of all that weight which waits on it. `reading` then names the reason in players' words.

pub(super) mod clues;
mod reading;
pub(super) mod suspects;

pub(crate) use reading::Why;
pub(crate) use suspects::Suspect;

use crate::mahjong::{Kind, KindSet, Scene, Threat};
use clues::Evidence;

/// The danger of some tiles at one table.
#[derive(Clone, Debug)]
pub(crate) struct DangerReport {
    pub scene: Scene,
    /// Each kind that is held or, with no hand, each kind in the game. The safest is first, and
    /// there is at least one.
    pub risks: Vec<Risk>,
}

#[derive(Clone, Debug)]
pub(crate) struct Risk {
    pub kind: Kind,
    /// The chance that any of the players in riichi waits on it.
    pub chance: f32,
    /// The reading against the player who is likeliest to.
    pub why: Why,
    /// The waits that it could deal in to, each with its chance, the likeliest first.
    pub suspects: Vec<(&'static Suspect, f32)>,
    /// The chance against the player whom `why` is about.
    highest_chance: f32,
}

pub(crate) fn danger_report(scene: Scene) -> DangerReport {
    let kinds: KindSet = match scene.held() {
        [] => KindSet::ALL.iter().filter(|&kind| scene.rules().has(kind)).collect(),
        held => held.iter().map(|tile| tile.kind()).collect(),
    };
    let mut risks: Vec<Risk> = kinds.iter().map(Risk::none).collect();
    for threat in &scene.table().threats {
        add_threat(&mut risks, &scene, threat);
    }
    risks.sort_by(|a, b| a.chance.total_cmp(&b.chance).then(a.why.cmp(&b.why)));
    DangerReport { scene, risks }
}

fn add_threat(risks: &mut [Risk], scene: &Scene, threat: &Threat) {
    let evidence = Evidence::new(scene, threat);
    let weighed: Vec<_> =
        evidence.suspects().map(|suspect| (suspect, evidence.weight(suspect))).collect();
    let total: f32 =
        weighed.iter().map(|(suspect, weight)| suspect.share_of_a_hand() * weight).sum();
    for risk in risks {
        if evidence.genbutsu.contains(risk.kind) {
            continue;
        }
        let mut chance: f32 = 0.;
        for &(suspect, weight) in &weighed {
            if suspect.waits.contains(risk.kind) {
                risk.add_suspect(suspect, weight / total);
                chance += weight / total;
            }
        }
        let chance = chance.min(1.);
        if chance >= risk.highest_chance {
            risk.highest_chance = chance;
            risk.why = reading::why(&evidence, risk.kind);
        }
        risk.chance += (1. - risk.chance) * chance;
        risk.suspects.sort_by(|a, b| b.1.total_cmp(&a.1));
    }
}

impl Risk {
    const fn none(kind: Kind) -> Self {
        Self { kind, chance: 0., why: Why::Genbutsu, suspects: Vec::new(), highest_chance: 0. }
    }

    fn add_suspect(&mut self, suspect: &'static Suspect, chance: f32) {
        match self.suspects.iter_mut().find(|(known, _)| *known == suspect) {
            Some((_, earlier)) => *earlier += chance,
            None => self.suspects.push((suspect, chance)),
        }
    }

    /// The chance in whole percent. Thirteen orphans aside, only a tile that cannot deal in gets 0.
    pub fn percent(&self) -> u8 {
        ((100. * self.chance).round() as u8).max(u8::from(self.chance > 0.))
    }
}

impl DangerReport {
    pub fn risk(&self, kind: Kind) -> Option<&Risk> {
        self.risks.iter().find(|risk| risk.kind == kind)
    }

    /// The risk of cutting `kind`, if anyone is in riichi.
    pub fn risk_if_threatened(&self, kind: Kind) -> Option<Risk> {
        if self.scene.table().threats.is_empty() { None } else { self.risk(kind).cloned() }
    }

    /// The chance of a kind that is held. Any other kind cannot be cut, and counts as certain.
    pub fn chance(&self, kind: Kind) -> f32 {
        self.risk(kind).map_or(1., |risk| risk.chance)
    }

    /// The safest kind, with any that the model cannot tell from it.
    pub fn safest(&self) -> KindSet {
        let least = self.risks[0].chance;
        let limit = if least == 0. { 0. } else { f32::max(least + 0.005, 1.15 * least) };
        self.risks.iter().take_while(|risk| risk.chance <= limit).map(|risk| risk.kind).collect()
    }
}

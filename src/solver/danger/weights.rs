//! The weights by which a hand is read. Each is the logarithm of a factor on some odds.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::clues::{Clue, clues};
use super::evidence::Evidence;
use super::readiness::{Sign, signs};
use super::suspects::{Family, Suspect};

/// How weights are written: each under its name, and left out if it is 0.
type Named = BTreeMap<String, f32>;

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub(crate) struct DangerFigures {
    /// The chance that a player is ready for thirteen orphans, if their river shows that plan.
    pub thirteen_orphans: f32,
    pub readiness: SignWeights,
    pub riichi: ClueWeights,
    pub no_riichi: ClueWeights,
}

/// A weight for each [`Sign`], by its number.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(from = "Named", into = "Named")]
pub(crate) struct SignWeights(pub [f32; Sign::VARIANTS.len()]);

/// A weight for each family of waits and each [`Clue`], by [`Self::index`].
#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(from = "BTreeMap<String, Named>", into = "BTreeMap<String, Named>")]
pub(crate) struct ClueWeights(pub Vec<f32>);

impl DangerFigures {
    pub(super) fn chance_of_being_ready(&self, evidence: &Evidence) -> f32 {
        if evidence.is_in_riichi {
            return 1.;
        }
        let mut log_odds = 0.;
        for (sign, amount) in signs(evidence) {
            log_odds += self.readiness.0[sign as usize] * amount;
        }
        1. / (1. + libm::expf(-log_odds))
    }

    pub(super) fn weight(&self, evidence: &Evidence, suspect: &Suspect) -> f32 {
        let weights = if evidence.is_in_riichi { &self.riichi } else { &self.no_riichi };
        let mut log_factor = 0.;
        for (clue, amount) in clues(evidence, suspect) {
            log_factor += weights.0[ClueWeights::index(suspect.family, clue)] * amount;
        }
        evidence.ways(suspect) * libm::expf(log_factor)
    }
}

impl ClueWeights {
    pub const fn index(family: Family, clue: Clue) -> usize {
        family as usize * Clue::COUNT + clue.index()
    }
}

impl Default for ClueWeights {
    fn default() -> Self {
        Self(vec![0.; Family::VARIANTS.len() * Clue::COUNT])
    }
}

impl From<Named> for SignWeights {
    fn from(named: Named) -> Self {
        let mut weights = Self::default();
        for &sign in Sign::VARIANTS {
            weights.0[sign as usize] = named.get(sign.into_str()).copied().unwrap_or(0.);
        }
        weights
    }
}

impl From<SignWeights> for Named {
    fn from(weights: SignWeights) -> Self {
        Sign::VARIANTS.iter().map(|sign| sign.into_str().to_owned()).zip(weights.0).collect()
    }
}

impl From<BTreeMap<String, Named>> for ClueWeights {
    fn from(by_family: BTreeMap<String, Named>) -> Self {
        let mut weights = Self::default();
        for &family in Family::VARIANTS {
            let Some(named) = by_family.get(family.into_str()) else { continue };
            for clue in Clue::all() {
                weights.0[Self::index(family, clue)] =
                    named.get(&clue.name()).copied().unwrap_or(0.);
            }
        }
        weights
    }
}

impl From<ClueWeights> for BTreeMap<String, Named> {
    fn from(weights: ClueWeights) -> Self {
        let mut by_family = Self::new();
        for &family in Family::VARIANTS {
            let mut named = Named::new();
            for clue in Clue::all() {
                named.insert(clue.name(), weights.0[ClueWeights::index(family, clue)]);
            }
            named.retain(|_, weight| *weight != 0.);
            by_family.insert(family.into_str().to_owned(), named);
        }
        by_family
    }
}

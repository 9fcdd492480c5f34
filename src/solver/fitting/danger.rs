//! Fits the weights of danger to riichi whose waits are known, and measures them.

use strum::VariantArray;

use super::descent::{descend, named};
use super::rows::rows;
use crate::mahjong::{Kind, KindSet, Scene, notation};
use crate::solver::danger::clues::{Clue, Evidence};
use crate::solver::danger::suspects::Family;
use crate::solver::{Suspect, Why, danger_report};

/// Holds a rare clue's weight near zero. It was chosen by cross-validation on the fitting rows.
const PULL_TO_ZERO: f32 = 100.;

/// One riichi: each wait that it could hold, and what it really waited on.
struct Case {
    suspects: Vec<Weighed>,
    unsafe_kinds: KindSet,
    waits: KindSet,
}

struct Weighed {
    suspect: &'static Suspect,
    ways: f32,
    /// The index of each clue's weight, and how much of the clue there is.
    clues: Vec<(usize, f32)>,
}

fn cases(text: &str) -> impl Iterator<Item = (Scene, KindSet)> {
    rows(text).filter_map(|(position, cells)| {
        Some((Scene::of(&position), notation::read_kinds(cells[0], None).ok()?))
    })
}

impl Case {
    fn new(scene: &Scene, waits: KindSet, all_clues: &[Clue]) -> Option<Self> {
        let evidence = Evidence::new(scene, scene.table().threats.first()?);
        let weighed = |suspect: &'static Suspect| {
            let indexed = |(clue, amount)| {
                let place = all_clues.iter().position(|&known| known == clue)?;
                (amount != 0.)
                    .then_some((suspect.family as usize * all_clues.len() + place, amount))
            };
            let clues = evidence.clues(suspect).into_iter().filter_map(indexed).collect();
            Weighed { suspect, ways: evidence.ways(suspect), clues }
        };
        let suspects = evidence.suspects().map(weighed).collect();
        Some(Self { suspects, unsafe_kinds: KindSet::ALL - evidence.genbutsu, waits })
    }

    /// Adds the gradient of the log loss over every kind that is not genbutsu.
    fn add_gradient(&self, weights: &[f32], gradient: &mut [f32]) {
        let weigh = |Weighed { ways, clues, .. }: &Weighed| {
            ways * clues.iter().map(|&(at, amount)| weights[at] * amount).sum::<f32>().exp()
        };
        let weighed: Vec<(&Weighed, f32)> =
            self.suspects.iter().map(|one| (one, weigh(one))).collect();
        let total: f32 =
            weighed.iter().map(|(one, weight)| one.suspect.share_of_a_hand() * weight).sum();
        let mut chances = [0.; Kind::COUNT];
        for (one, weight) in &weighed {
            one.suspect.waits.iter().for_each(|kind| chances[kind.index()] += weight / total);
        }
        let slope = |kind: Kind| {
            let chance = f32::clamp(chances[kind.index()], 1e-4, 0.999);
            if self.waits.contains(kind) { -1. / chance } else { 1. / (1. - chance) }
        };
        let through_total: f32 =
            self.unsafe_kinds.iter().map(|kind| slope(kind) * chances[kind.index()]).sum();
        for (Weighed { suspect, clues, .. }, weight) in weighed {
            let direct: f32 = suspect.waits.iter().map(slope).sum();
            let pull = weight / total * (direct - suspect.share_of_a_hand() * through_total);
            clues.iter().for_each(|&(at, amount)| gradient[at] += pull * amount);
        }
    }
}

/// The tables of `config/danger.toml`, from rows that give what the riichi waits on.
pub fn danger(text: &str) -> String {
    let clues: Vec<Clue> = Clue::all().collect();
    let cases: Vec<Case> =
        cases(text).filter_map(|(scene, waits)| Case::new(&scene, waits, &clues)).collect();
    let weights =
        descend(vec![0.; Family::VARIANTS.len() * clues.len()], 250, |weights, gradient| {
            for ((slope, weight), clue) in
                gradient.iter_mut().zip(weights).zip(clues.iter().cycle())
            {
                // How common each wait is varies far more than any other clue.
                *slope += weight
                    * if matches!(clue, Clue::WaitsOn(_)) {
                        PULL_TO_ZERO / 10.
                    } else {
                        PULL_TO_ZERO
                    };
            }
            cases.iter().for_each(|case| case.add_gradient(weights, gradient));
        });
    let table = |(family, weights): (&Family, &[f32])| {
        let used = clues.iter().zip(weights).filter(|(_, weight)| **weight != 0.);
        let (names, weights): (Vec<String>, Vec<f32>) =
            used.map(|(clue, weight)| (clue.name(), weight)).unzip();
        format!("\n[{}]\n{}", family.into_str(), named(names, &weights))
    };
    Family::VARIANTS.iter().zip(weights.chunks(clues.len())).map(table).collect()
}

/// How well the built-in weights do on the tiles held: the fall in log loss from a flat rate, and
/// how often the stated chances came true.
pub fn calibration(text: &str) -> String {
    const BANDS: [f32; 8] = [0., 0.01, 0.03, 0.05, 0.07, 0.1, 0.15, 1.];
    let mut guesses: Vec<(f32, bool)> = Vec::new();
    for (scene, waits) in cases(text) {
        let risks = danger_report(scene).risks.into_iter().filter(|risk| risk.why != Why::Genbutsu);
        guesses
            .extend(risks.map(|risk| (risk.chance.clamp(1e-3, 0.999), waits.contains(risk.kind))));
    }
    let mean = |guesses: &[(f32, bool)], figure: &dyn Fn(f32, bool) -> f32| {
        guesses.iter().map(|&(chance, hit)| f64::from(figure(chance, hit))).sum::<f64>()
            / guesses.len() as f64
    };
    let loss = |chance: f32, hit| -(if hit { chance } else { 1. - chance }).ln();
    let rate = mean(&guesses, &|_, hit| hit.into()) as f32;
    let skill = 1. - mean(&guesses, &loss) / mean(&guesses, &|_, hit| loss(rate, hit));
    let band = |ends: &[f32]| {
        let within: Vec<_> = guesses
            .iter()
            .copied()
            .filter(|(chance, _)| (ends[0]..ends[1]).contains(chance))
            .collect();
        let (said, came) =
            (mean(&within, &|chance, _| chance), mean(&within, &|_, hit| hit.into()));
        format!("{} tiles: said {:.1}%, came true {:.1}%\n", within.len(), 100. * said, 100. * came)
    };
    format!("log loss falls by {:.2}%\n", 100. * skill)
        + &BANDS.windows(2).map(band).collect::<String>()
}

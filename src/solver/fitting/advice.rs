//! Fits the habits of strong players to their cuts, and measures how often advice agrees with them.

use strum::VariantArray;

use super::descent::{descend, named};
use super::rows::rows;
use crate::mahjong::{KindSet, Position, notation};
use crate::solver::cuts::habits::{Trait, traits};
use crate::solver::{CutReport, Prospect, cut_report};

/// The cuts that the figures left open, as their traits. The first is the one that was played.
type Choice = Vec<Vec<(Trait, f32)>>;

fn choice(report: &CutReport, played: KindSet) -> Option<Choice> {
    let CutReport { position, discards, advice, .. } = report;
    let mut open: Vec<_> = match &advice.ranking {
        Ok(ranking) => {
            let most = ranking.prospects.iter().map(|cut| cut.chances.value).fold(1., f32::max);
            let shares =
                ranking.prospects.iter().map(|cut| (&cut.discard, cut.chances.value / most));
            shares.filter(|&(_, share)| share >= Prospect::CLOSE).collect()
        }
        Err(_) => discards.iter().map(|cut| (cut, 1.)).collect(),
    };
    let at = open.iter().position(|(cut, _)| played.contains(cut.kind))?;
    open.swap(0, at);
    Some(open.into_iter().map(|(cut, share)| traits(position, discards, cut, share)).collect())
}

/// The `[habits]` of `config/advice.toml`, from rows that give the cut that was played.
pub fn habits(text: &str) -> String {
    const PULL_TO_ZERO: f32 = 0.5;
    let choices: Vec<Choice> = rows(text)
        .filter_map(|(position, cells)| {
            choice(&cut_report(position), notation::read_kinds(cells[0], None).ok()?)
        })
        .collect();
    let weights = descend(vec![0.; Trait::VARIANTS.len()], 400, |weights, gradient| {
        gradient
            .iter_mut()
            .zip(weights)
            .for_each(|(slope, weight)| *slope += PULL_TO_ZERO * weight);
        for cuts in &choices {
            let odds = |cut: &Vec<(Trait, f32)>| {
                cut.iter().map(|&(it, amount)| weights[it as usize] * amount).sum::<f32>().exp()
            };
            let total: f32 = cuts.iter().map(odds).sum();
            for (at, cut) in cuts.iter().enumerate() {
                let surprise = odds(cut) / total - f32::from(at == 0);
                cut.iter().for_each(|&(it, amount)| gradient[it as usize] += surprise * amount);
            }
        }
    });
    format!("[habits]\n{}", named(Trait::VARIANTS.iter().map(<&str>::from), &weights))
}

/// How often the first cut of the advice is one of a row's.
pub fn agreement(text: &str) -> String {
    let agrees = |(position, cells): (Position, Vec<&str>)| {
        notation::read_kinds(cells[0], None)
            .is_ok_and(|cuts| cuts.contains(cut_report(position).advice.order[0]))
    };
    let marks: Vec<bool> = rows(text).map(agrees).collect();
    let share = marks.iter().filter(|&&is_right| is_right).count() as f32 / marks.len() as f32;
    format!("{:.1}% of {}\n", 100. * share, marks.len())
}

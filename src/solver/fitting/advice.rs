//! Fits the habits of strong players to their cuts, and measures how often advice agrees with them.

use std::time::{Duration, Instant};

use strum::VariantArray;

use super::descent::{descend, named};
use super::rows;
use crate::mahjong::{KindSet, notation};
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

/// How often the first cut of the advice is one of a row's, and how long that takes, by shanten.
pub fn agreement(text: &str) -> String {
    let mut by_shanten: [Vec<(Duration, bool, bool)>; 7] = Default::default();
    for (position, cells) in rows(text) {
        let start = Instant::now();
        let CutReport { discards, advice, .. } = cut_report(position);
        let agrees =
            notation::read_kinds(cells[0], None).is_ok_and(|cuts| cuts.contains(advice.order[0]));
        by_shanten[discards[0].shanten as usize].push((
            start.elapsed(),
            agrees,
            advice.ranking.is_ok(),
        ));
    }
    let line = |name: String, mut rows: Vec<(Duration, bool, bool)>| {
        rows.sort_unstable();
        let (count, (slowest, ..)) = (rows.len(), *rows.last()?);
        let agreed = 100. * rows.iter().filter(|row| row.1).count() as f32 / count as f32;
        let (searched, median) = (rows.iter().filter(|row| row.2).count(), rows[count / 2].0);
        Some(format!(
            "{name}: {agreed:.1}% of {count}, {searched} searched, median {median:.1?}, slowest {slowest:.0?}\n"
        ))
    };
    let each = by_shanten
        .iter()
        .zip(0..)
        .map(|(rows, shanten)| line(format!("{shanten}-shanten"), rows.clone()));
    each.chain([line("all".to_owned(), by_shanten.concat())]).flatten().collect()
}

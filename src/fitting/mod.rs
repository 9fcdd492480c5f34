//! Plays games at the table, and measures in them every figure that advice and danger count on.
//! Only `src/bin/fit.rs` uses it.
//!
//! The first generation of players has round numbers (`start`). Each later one has the figures that
//! were measured on the one before. `watching` records a round, `counting` turns the records into
//! rates and prices, and `regression` fits the weights of danger. Everything follows from seeds.

mod counting;
mod descent;
mod files;
mod places;
mod regression;
mod start;
mod trial;
mod watching;

use std::sync::Arc;
use std::thread;

use rand::SeedableRng;

pub use files::Files;
pub use trial::trial;

use crate::mahjong::{RuleSet, RuleSets};
use crate::solver::figures::{ByPlayers, Figures};
use crate::solver::{Adviser, Effort};
use crate::table::{Dice, Play};

/// The rounds that each generation plays. The last has the most, since its figures are kept.
const GENERATIONS: [u64; 5] = [1500, 3000, 3000, 4000, 24_000];
/// The players search no hand that is further from ready, which keeps a round to milliseconds.
const DEEPEST_SEARCH: i8 = 3;

/// Fits every figure, and gives the files that hold them. `report` is told of each generation.
pub fn fit(report: &mut dyn FnMut(&str)) -> Files {
    let four = settle(&rules_for(4), &GENERATIONS, report);
    let three = settle(&rules_for(3), &GENERATIONS, report);
    Files::of(&ByPlayers { four, three })
}

fn rules_for(players: u8) -> Arc<RuleSet> {
    let name = if players == 3 { "soul3" } else { "soul" };
    RuleSets::default().find(name).expect("it is a preset")
}

fn settle(rules: &Arc<RuleSet>, generations: &[u64], report: &mut dyn FnMut(&str)) -> Figures {
    let mut figures = start::round_numbers();
    let mut first_seed = 0;
    for (number, &rounds) in generations.iter().enumerate() {
        let adviser = adviser_with(figures.clone());
        let records = for_each_seed(first_seed..first_seed + rounds, |dice| {
            watching::watch(Play::any(rules, adviser, dice), dice)
        });
        first_seed += rounds;
        let next = Figures {
            advice: counting::advice(&records, rules),
            danger: regression::danger(&records, &figures.danger),
        };
        report(&format!(
            "{} players, generation {}: {} The rates and prices moved by {:.1}%.",
            rules.players,
            number + 1,
            counting::summary(&records, rules),
            100. * files::drift(&figures.advice, &next.advice),
        ));
        figures = next;
    }
    figures
}

/// An adviser's figures last as long as the program, as the built-in ones do.
fn adviser_with(figures: Figures) -> Adviser {
    Adviser {
        figures: Box::leak(Box::new(figures)),
        effort: Effort::Quick { deepest: DEEPEST_SEARCH },
    }
}

/// Runs `play` on every core. The results are in the order of the seeds, however many cores there are.
fn for_each_seed<T: Send>(
    seeds: std::ops::Range<u64>,
    play: impl Fn(&mut Dice) -> T + Sync,
) -> Vec<T> {
    let seeds: Vec<u64> = seeds.collect();
    let cores = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| {
        let mut workers = Vec::new();
        for share in seeds.chunks(seeds.len().div_ceil(cores)) {
            let play = &play;
            workers.push(scope.spawn(move || {
                Vec::from_iter(share.iter().map(|&seed| play(&mut Dice::seed_from_u64(seed))))
            }));
        }
        workers
            .into_iter()
            .flat_map(|worker| worker.join().expect("a round does not panic"))
            .collect()
    })
}

#[test]
fn a_generation_gives_the_same_files_each_time_and_they_can_be_read() {
    let fitted = || {
        let figures = settle(&rules_for(3), &[6], &mut |_| {});
        Files::of(&ByPlayers { four: figures.clone(), three: figures })
    };
    let files = fitted();
    assert_eq!(files.danger, fitted().danger);
    let advice: ByPlayers<crate::solver::figures::AdviceFigures> =
        toml::from_str(&files.advice).unwrap();
    assert!(advice.three.rates.cut_by_others.honour > advice.three.rates.cut_by_others.middle);
    toml::from_str::<ByPlayers<crate::solver::danger::DangerFigures>>(&files.danger).unwrap();
}

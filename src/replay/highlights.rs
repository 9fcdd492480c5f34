//! Picks quiz problems from a replayed game.

use std::cmp::Reverse;

use super::{Occasion, Replay, RoundName};
use crate::mahjong::Position;
use crate::quiz::{self, Problem, Topic};
use crate::solver;

const WAITS: usize = 4;
const CUTS: usize = 3;
const WINS: usize = 3;
/// The difficulty that each of a hand's waits adds when ready hands are ranked.
const PER_WAIT: u32 = 300;

/// Picks the hardest waits, the clearest cuts and the hardest wins, each with the name of its
/// round.
pub(crate) fn highlights(replay: &Replay) -> Vec<(RoundName, Problem)> {
    let (mut waits, mut cuts, mut wins) = (Vec::new(), Vec::new(), Vec::new());
    let pose = |position: &Position, topic| quiz::pose(position, Some(topic)).ok();
    for round in &replay.rounds {
        let by_difficulty =
            |problem: Problem| (quiz::puzzle(problem.clone()).difficulty, round.name, problem);
        // A wait problem shows the hand alone, since the table would distract from its shape. Only
        // the hardest of each round is kept, as a round's ready hands are often nearly the same.
        let ready = round.moments.iter().filter(|it| matches!(it.occasion, Occasion::Wait(_)));
        let ready =
            ready.filter_map(|it| Problem::of_hand(Topic::Waits, it.position.hand().clone()));
        // Real hands are all about the same size, so the number of waits best tells them apart.
        let by_waits = |(difficulty, round, problem): (u32, _, Problem)| {
            (difficulty + PER_WAIT * solver::waits(problem.hand()).len() as u32, round, problem)
        };
        waits.extend(
            ready.map(by_difficulty).map(by_waits).max_by_key(|(difficulty, ..)| *difficulty),
        );
        // Skip wins that we score differently from the log, so that a player who remembers the real
        // payment is not marked wrong.
        let agreed = round.wins.iter().filter(|win| !win.points.differ());
        wins.extend(agreed.filter_map(|win| pose(&win.position, Topic::Score)).map(by_difficulty));
        if let Some((clarity, position)) = &round.clearest_cut {
            cuts.extend(pose(position, Topic::Cut).map(|it| (*clarity as u32, round.name, it)));
        }
    }
    let best = |(mut all, most): (Vec<(u32, RoundName, Problem)>, usize)| {
        all.sort_by_key(|&(merit, ..)| Reverse(merit));
        all.into_iter().take(most).map(|(_, round, problem)| (round, problem))
    };
    [(waits, WAITS), (cuts, CUTS), (wins, WINS)].into_iter().flat_map(best).collect()
}

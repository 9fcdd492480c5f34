//! Picks the questions that a game has in it.

use std::cmp::Reverse;

use super::{Occasion, Replay, RoundName};
use crate::mahjong::Position;
use crate::quiz::{self, Problem, Topic};
use crate::solver;

const WAITS: usize = 4;
const CUTS: usize = 3;
const WINS: usize = 3;
const PER_WAIT: u32 = 300;

/// The hardest waits, the clearest cuts and the hardest wins, each with the round that it is from.
pub(crate) fn highlights(replay: &Replay) -> Vec<(RoundName, Problem)> {
    let (mut waits, mut cuts, mut wins) = (Vec::new(), Vec::new(), Vec::new());
    let pose = |position: &Position, topic| quiz::pose(position, Some(topic)).ok();
    for round in &replay.rounds {
        let by_difficulty =
            |problem: Problem| (quiz::puzzle(problem.clone()).difficulty, round.name, problem);
        // The table would only distract from the shape. One a round keeps near twins out.
        let ready = round.moments.iter().filter(|it| matches!(it.occasion, Occasion::Wait(_)));
        let ready =
            ready.filter_map(|it| Problem::of_hand(Topic::Waits, it.position.hand().clone()));
        // Real hands are all of much the same size, so it is the number of waits that tells.
        let by_waits = |(difficulty, round, problem): (u32, _, Problem)| {
            (difficulty + PER_WAIT * solver::waits(problem.hand()).len() as u32, round, problem)
        };
        waits.extend(
            ready.map(by_difficulty).map(by_waits).max_by_key(|(difficulty, ..)| *difficulty),
        );
        // A player who remembers what was paid must not be marked wrong.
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

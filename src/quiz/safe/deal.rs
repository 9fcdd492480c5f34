//! Deals a riichi to defend against, from a round that the table plays.

use std::sync::Arc;

use super::{difficulty, is_clear};
use crate::mahjong::{RuleSet, Scene};
use crate::quiz::candidates::{Candidate, any_round, nearest, uncluttered};
use crate::quiz::{Dice, Level, Problem, Topic};
use crate::solver::{self, Why};
use crate::table::{Board, Event, Seat};

const TRIES: usize = 12;
/// A shorter river says too little, and a longer one leaves little to choose from.
const RIVER: std::ops::RangeInclusive<usize> = 5..=12;

pub fn of_difficulty(wanted: u32, rules: &Arc<RuleSet>, dice: &mut Dice) -> Problem {
    nearest(wanted, TRIES, || candidate(wanted, rules, dice))
}

/// Tries each defender's first turn after the round's first riichi.
fn candidate(wanted: u32, rules: &Arc<RuleSet>, dice: &mut Dice) -> Option<Candidate> {
    let mut play = any_round(rules, dice);
    let declarer = play.find_map(|event| match event {
        Event::Discard { seat, is_riichi: true, .. } => Some(seat),
        _ => None,
    })?;
    loop {
        let Event::Draw(seat, _) = play.next()? else { continue };
        if seat == declarer {
            return None;
        }
        if let Some(candidate) = defending(&play.board, seat, declarer, wanted) {
            return Some(candidate);
        }
    }
}

fn defending(board: &Board, seat: Seat, declarer: Seat, wanted: u32) -> Option<Candidate> {
    let position = uncluttered(board, seat)?;
    let [threat] = &position.table().threats[..] else { return None };
    let them = &board.players[declarer];
    if !RIVER.contains(&threat.discards.len())
        || them.is_furiten()
        || position.situation().is_riichi()
    {
        return None;
    }
    let report = solver::danger_report(Scene::of(&position));
    let allows_genbutsu = wanted <= *Level::Easy.difficulties().end();
    if !is_clear(&report) || report.risks[0].why == Why::Genbutsu && !allows_genbutsu {
        return None;
    }
    let problem = Problem::new(Topic::Safe, position)?.with_their_hand(them.hand(None)?);
    Some(Candidate { problem, difficulty: difficulty(&report) })
}

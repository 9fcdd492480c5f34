//! Deals a riichi to defend against, by letting a simple player draw and cut until they are ready.

use std::sync::Arc;

use super::{difficulty, is_clear};
use crate::mahjong::{Hand, Position, RuleSet, Scene, Threat, Tile, Words};
use crate::quiz::candidates::{Candidate, any_winds, nearest, position};
use crate::quiz::simple_player::{wall, widest_cut};
use crate::quiz::{Dice, Level, Problem, Topic};
use crate::solver;

const TRIES: usize = 12;
/// A shorter river says too little, and a longer one leaves little to choose from.
const RIVER: std::ops::RangeInclusive<usize> = 5..=12;

pub fn of_difficulty(wanted: u32, rules: &Arc<RuleSet>, dice: &mut Dice) -> Problem {
    nearest(wanted, TRIES, || candidate(wanted, rules, dice))
}

fn candidate(wanted: u32, rules: &Arc<RuleSet>, dice: &mut Dice) -> Option<Candidate> {
    let allows_genbutsu = wanted <= *Level::Easy.difficulties().end();
    let mut wall = wall(rules, dice);
    let mut words = any_winds(rules, dice);
    words.table.indicators.push(wall.pop()?);
    let (their_hand, threat) = play_to_riichi(&mut wall, &words, rules)?;
    if !allows_genbutsu {
        wall.retain(|tile| !threat.genbutsu().contains(tile.kind()));
    }
    let position = play_beside(threat, &mut wall, words, rules)?;
    let report = solver::danger_report(Scene::of(&position));
    if !is_clear(&report) {
        return None;
    }
    let problem = Problem::new(Topic::Safe, position)?.with_their_hand(their_hand);
    Some(Candidate { problem, difficulty: difficulty(&report) })
}

/// Returns the ready hand and its river, unless it is furiten, or too quick or too slow.
fn play_to_riichi(
    wall: &mut Vec<Tile>,
    words: &Words,
    rules: &Arc<RuleSet>,
) -> Option<(Hand, Threat)> {
    let mut held = wall.split_off(wall.len() - 13);
    let mut words = words.clone();
    while words.table.river.len() < *RIVER.end() {
        let position =
            position(Hand::new(held, Vec::new(), wall.pop()).ok()?, words.clone(), rules)?;
        let (kept, cut) = widest_cut(&position, &solver::discards(&position))?;
        words.table.river.push(cut);
        let hand = Hand::new(kept.clone(), Vec::new(), None).ok()?;
        let waits = solver::waits(&hand);
        if !waits.is_empty() {
            let threat = Threat { discards: words.table.river, passed: Vec::new() };
            let is_furiten = !(waits & threat.genbutsu()).is_empty();
            if is_furiten || !RIVER.contains(&threat.discards.len()) {
                return None;
            }
            return Some((hand, threat));
        }
        held = kept;
    }
    None
}

/// Plays the defender's hand up to the turn after the riichi.
fn play_beside(
    threat: Threat,
    wall: &mut Vec<Tile>,
    mut words: Words,
    rules: &Arc<RuleSet>,
) -> Option<Position> {
    let mut held = wall.split_off(wall.len().checked_sub(13)?);
    let turns = threat.discards.len();
    words.table.threats.push(threat);
    loop {
        let position =
            position(Hand::new(held, Vec::new(), wall.pop()).ok()?, words.clone(), rules)?;
        if words.table.river.len() + 1 == turns {
            // Nobody defends with a complete hand.
            if !solver::readings(position.hand()).is_empty() {
                return None;
            }
            return Some(position);
        }
        let (kept, cut) = widest_cut(&position, &solver::discards(&position))?;
        held = kept;
        words.table.river.push(cut);
    }
}

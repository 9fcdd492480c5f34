//! Deals a riichi to defend against, by letting a simple player draw and cut until they are ready.

use std::sync::Arc;

use super::{difficulty, is_clear};
use crate::mahjong::{Hand, Position, RuleSet, Scene, Threat, Tile, Words};
use crate::quiz::dealing::{any_winds, nearest, position};
use crate::quiz::simple_player::{wall, widest_cut};
use crate::quiz::{Dice, Level, Problem, Topic};
use crate::solver;

const TRIES: usize = 12;
/// A shorter river says too little, and a longer one leaves little to choose from.
const RIVER: std::ops::RangeInclusive<usize> = 5..=12;

pub fn of_difficulty(wanted: u32, rules: &Arc<RuleSet>, dice: &mut Dice) -> Problem {
    let allows_genbutsu = wanted <= *Level::Easy.difficulties().end();
    nearest(wanted, TRIES, || {
        let (mut wall, mut words) = (wall(rules, dice), any_winds(rules, dice));
        words.table.indicators.push(wall.pop()?);
        let (their_hand, threat) = play_to_riichi(&mut wall, &words, rules)?;
        if !allows_genbutsu {
            wall.retain(|tile| !threat.genbutsu().contains(tile.kind()));
        }
        let position = play_beside(threat, &mut wall, words, rules)?;
        let report = solver::danger_report(Scene::of(&position));
        let problem = Problem::new(Topic::Safe, position).filter(|_| is_clear(&report))?;
        Some((problem.with_their_hand(their_hand), difficulty(&report)))
    })
}

/// Returns the ready hand and its river, unless it is furiten, or too quick or too slow.
fn play_to_riichi(
    wall: &mut Vec<Tile>,
    words: &Words,
    rules: &Arc<RuleSet>,
) -> Option<(Hand, Threat)> {
    let (mut held, mut words) = (wall.split_off(wall.len() - 13), words.clone());
    while words.table.river.len() < *RIVER.end() {
        let position =
            position(Hand::new(held, Vec::new(), wall.pop()).ok()?, words.clone(), rules)?;
        let (kept, cut) = widest_cut(&position, &solver::discards(&position))?;
        words.table.river.push(cut);
        let hand = Hand::new(kept.clone(), Vec::new(), None).ok()?;
        let waits = solver::waits(&hand);
        if !waits.is_empty() {
            let threat = Threat { discards: words.table.river, passed: Vec::new() };
            let is_fit =
                RIVER.contains(&threat.discards.len()) && (waits & threat.genbutsu()).is_empty();
            return is_fit.then_some((hand, threat));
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
    let (mut held, turns) = (wall.split_off(wall.len().checked_sub(13)?), threat.discards.len());
    words.table.threats.push(threat);
    loop {
        let position =
            position(Hand::new(held, Vec::new(), wall.pop()).ok()?, words.clone(), rules)?;
        if words.table.river.len() + 1 == turns {
            // Nobody defends with a complete hand.
            return solver::readings(position.hand()).is_empty().then_some(position);
        }
        let (kept, cut) = widest_cut(&position, &solver::discards(&position))?;
        held = kept;
        words.table.river.push(cut);
    }
}

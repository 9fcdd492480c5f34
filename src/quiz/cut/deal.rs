//! Deals cut problems, by drawing a hand from a shuffled wall and playing a few turns with the cuts
//! that leave the most useful tiles.

use std::sync::Arc;

use rand::RngExt;

use super::{clarity, difficulty};
use crate::mahjong::{Hand, Position, RuleSet};
use crate::quiz::candidates::{Candidate, any_winds, nearest, position};
use crate::quiz::simple_player::{wall, widest_cut};
use crate::quiz::{Dice, Problem, Topic};
use crate::solver;

const TRIES: usize = 30;
/// With a longer river, defence would matter more than the shape.
const LONGEST_RIVER: usize = 10;

pub fn of_difficulty(wanted: u32, rules: &Arc<RuleSet>, dice: &mut Dice) -> Problem {
    nearest(wanted, TRIES, || candidate(wanted, rules, dice))
}

fn candidate(wanted: u32, rules: &Arc<RuleSet>, dice: &mut Dice) -> Option<Candidate> {
    // Problems stay within one step of ready. Further out, few cuts are clearly best.
    let shanten = if wanted >= 1200 { 1 } else { 0 };
    let report = solver::cut_report(play_until(shanten, rules, dice)?);
    clarity(&report)?;
    let difficulty = difficulty(&report);
    Some(Candidate { problem: Problem::new(Topic::Cut, report.position)?, difficulty })
}

/// Plays a random hand for a few opening turns, and then until a cut can reach `shanten`. Returns
/// that turn's position, or `None` if the hand is already nearer to ready or takes too long.
fn play_until(shanten: i8, rules: &Arc<RuleSet>, dice: &mut Dice) -> Option<Position> {
    let mut wall = wall(rules, dice);
    let mut words = any_winds(rules, dice);
    let mut held = wall.split_off(wall.len() - 13);
    let opening = dice.random_range(2..6);
    words.table.indicators.push(wall.pop()?);
    for turn in 0..=LONGEST_RIVER {
        words.draws = Some(17 - turn as u8);
        let hand = Hand::new(held, Vec::new(), wall.pop()).ok()?;
        let position = position(hand, words.clone(), rules)?;
        let discards = solver::discards(&position);
        if turn >= opening && discards[0].shanten <= shanten {
            if discards[0].shanten < shanten {
                return None;
            }
            return Some(position);
        }
        let (kept, cut) = widest_cut(&position, &discards)?;
        held = kept;
        words.table.river.push(cut);
    }
    None
}

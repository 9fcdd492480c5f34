//! Deals cut problems, from the quiet turns of a round that the table plays.

use std::sync::Arc;

use rand::RngExt;

use super::{clarity, difficulty};
use crate::mahjong::{Position, RuleSet};
use crate::quiz::candidates::{Candidate, any_round, nearest, uncluttered};
use crate::quiz::{Dice, Problem, Topic};
use crate::solver;
use crate::table::Event;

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

/// The first turn past the opening on which a cut can reach `shanten` and no better. Gives `None`
/// if a riichi comes first, or the rivers grow too long.
fn play_until(shanten: i8, rules: &Arc<RuleSet>, dice: &mut Dice) -> Option<Position> {
    let opening = dice.random_range(2..6);
    let mut play = any_round(rules, dice);
    loop {
        let seat = match play.next()? {
            Event::Draw(seat, _) => seat,
            Event::Discard { is_riichi: true, .. } => return None,
            _ => continue,
        };
        let turn = play.board.players[seat].river.len();
        if turn > LONGEST_RIVER {
            return None;
        }
        if turn >= opening
            && let Some(position) = uncluttered(&play.board, seat)
            && solver::shanten(position.hand()) == shanten
        {
            return Some(position);
        }
    }
}

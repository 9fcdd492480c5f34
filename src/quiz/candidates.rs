//! What the dealers share: building a candidate's position, and choosing among candidates.

use std::sync::Arc;

use rand::seq::IndexedRandom;

use super::{Dice, Problem};
use crate::mahjong::notation::Style;
use crate::mahjong::{Hand, Position, RuleSet, RuleSets, Setup, Wind, Words};
use crate::solver::{self, Adviser};
use crate::table::{Board, Play, Seat, ToldApart};

/// A problem that could be dealt.
pub(super) struct Candidate {
    pub problem: Problem,
    pub difficulty: u32,
}

/// Returns the problem nearest to the `wanted` difficulty among up to `tries` candidates. An
/// `attempt` that gives no candidate does not use up a try.
pub(super) fn nearest(
    wanted: u32,
    tries: usize,
    mut attempt: impl FnMut() -> Option<Candidate>,
) -> Problem {
    const NEAR_ENOUGH: u32 = 50;
    let mut best = next_candidate(&mut attempt);
    for _ in 1..tries {
        let miss = best.difficulty.abs_diff(wanted);
        if miss <= NEAR_ENOUGH {
            break;
        }
        let other = next_candidate(&mut attempt);
        if other.difficulty.abs_diff(wanted) < miss {
            best = other;
        }
    }
    best.problem
}

fn next_candidate(attempt: &mut impl FnMut() -> Option<Candidate>) -> Candidate {
    loop {
        if let Some(candidate) = attempt() {
            return candidate;
        }
    }
}

/// Picks a random seat, and either the East or the South round.
pub(super) fn any_winds(rules: &RuleSet, dice: &mut Dice) -> Words {
    Words {
        seat: Wind::ALL[..rules.players.into()].choose(dice).copied(),
        round: Wind::ALL[..2].choose(dice).copied(),
        ..Words::default()
    }
}

/// Builds the position, or returns `None` if it is illegal under `rules`.
pub(super) fn position(hand: Hand, words: Words, rules: &Arc<RuleSet>) -> Option<Position> {
    let style = Style::shortest_for(hand.tiles());
    Setup { hand, words, style }.validate(&RuleSets::default().usually(Arc::clone(rules))).ok()
}

/// A round to take a problem from. Its players search only ready hands, which keeps a deal quick.
pub(super) fn any_round(rules: &Arc<RuleSet>, dice: &mut Dice) -> Play {
    Play::any(rules, Adviser::quick(rules, 0), dice)
}

/// What a player with no melds sees after a draw, without the other tiles in sight, which would
/// crowd a problem. Gives nothing if their hand is complete.
pub(super) fn uncluttered(board: &Board, seat: Seat) -> Option<Position> {
    let seen = board.choosing(seat, ToldApart::OpenHands)?;
    if !seen.hand().melds().is_empty() || solver::is_complete(seen.hand()) {
        return None;
    }
    let mut words = seen.words().clone();
    words.table.seen.clear();
    words.table.opponents.clear();
    position(seen.hand().clone(), words, seen.rules())
}

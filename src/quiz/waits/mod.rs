//! The topic "which tiles complete this hand?". Only the exact set is right.

mod deal;
mod difficulty;

pub(super) use deal::Dealer;

use super::{Answer, Problem, Puzzle, Theme};
use crate::mahjong::{Hand, KindSet};
use crate::solver::{self, WaitView};

/// The theme of a hand with no waits.
const NOT_READY: &str = "not-ready";

pub(super) fn puzzle(problem: Problem) -> Puzzle {
    Puzzle {
        key: vec![Answer::Waits(solver::waits(problem.hand()))],
        themes: themes(&problem),
        difficulty: difficulty::of(&problem),
        problem,
    }
}

/// Returns one theme for each distinct shape among the hand's views.
fn themes(problem: &Problem) -> Vec<Theme> {
    let mut views = solver::views(problem.hand());
    let theme = |alike: &[WaitView]| {
        let waits = alike.iter().fold(KindSet::default(), |all, view| all | view.waits);
        Theme { name: alike[0].shape.key().to_owned(), part: Answer::Waits(waits) }
    };
    views.sort_by_key(|view| view.shape);
    match views[..] {
        [] => vec![Theme { name: NOT_READY.to_owned(), part: Answer::Waits(KindSet::default()) }],
        _ => views.chunk_by(|a, b| a.shape == b.shape).map(theme).collect(),
    }
}

/// Returns the share of `points` that the answer `given` earns. Each wait found earns an equal
/// part, and each wrong tile takes one part away. Picking a whole suit earns nothing, however
/// many of its tiles are waits.
pub(super) fn share_of(points: u32, hand: &Hand, waits: KindSet, given: KindSet) -> u32 {
    let (added, unpicked) = (given - waits, KindSet::ALL - given - hand.dead_kinds());
    let is_blanket = added.iter().any(|kind| unpicked.ranks(kind.suit()) == 0);
    let found = (given & waits).len().saturating_sub(added.len());
    if is_blanket { 0 } else { points * found as u32 / waits.len().max(1) as u32 }
}

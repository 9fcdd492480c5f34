//! The topic "which tiles complete this hand?". Only the exact set is right.

mod deal;
mod difficulty;

pub(super) use deal::{disguised, needing, of_difficulty, of_level, of_shape};

use super::{Answer, Problem, Puzzle, Theme};
use crate::mahjong::KindSet;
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

/// The shapes of the hand's views, each once.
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

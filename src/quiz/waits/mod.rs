//! The topic "which tiles complete this hand?". Only the exact set is right.

mod deal;
mod difficulty;

pub(super) use deal::{disguised, of_difficulty, of_level, of_shape};

use super::{Answer, Problem, Puzzle};
use crate::solver::{self, Core, Shape};

pub(super) fn puzzle(problem: Problem) -> Puzzle {
    Puzzle {
        key: vec![Answer::Waits(solver::waits(problem.hand()))],
        theme: shape(&problem).to_string(),
        difficulty: difficulty::of(&problem),
        problem,
    }
}

fn shape(problem: &Problem) -> Shape {
    Core::of(problem.hand()).map_or(Shape::NotReady, |core| core.shape)
}

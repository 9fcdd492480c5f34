//! Puzzles, marking, games and ratings. Time and randomness always come in as arguments.

mod course;
mod entry;
mod game;
mod options;
mod players;
mod problem;
mod puzzle;
mod solo;
#[cfg(test)]
mod tests;
mod waits;

pub(crate) use course::{Course, Lesson, Need};
pub(crate) use entry::{Attempt, Entry, Via};
pub(crate) use game::{
    Ending, Event, Game, Phase, Post, Regular, Rejection, Standing, Step, Submission,
};
pub(crate) use options::{Focus, Level, Mode, QuizOptions};
pub(crate) use players::{BoardPage, Player, Progress, Ranking, Rating, Review, Stint, ThemeTally};
pub(crate) use problem::Problem;
pub(crate) use puzzle::{
    Answer, Puzzle, Solution, Theme, Topic, Verdict, Wanted, deal, puzzle, solution, solution_to,
};
pub(crate) use solo::{Purpose, Run, Solo, Sprint};

/// The one generator in use. Its output for a seed is the same on every platform.
pub(crate) type Dice = rand_chacha::ChaCha8Rng;

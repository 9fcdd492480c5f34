//! Puzzles, marking, games and ratings. Time and randomness always come in as arguments.

mod deal;
mod difficulty;
mod game;
mod marking;
mod progress;
mod puzzle;
mod rating;
mod review;
mod rules;
mod solo;
mod tallies;
#[cfg(test)]
mod tests;

pub(crate) use game::{Ending, Event, Game, Input, Post, Rejection, Standing};
pub(crate) use marking::{Attempt, Entry, Marking, Via};
pub(crate) use progress::Progress;
pub(crate) use puzzle::Puzzle;
pub(crate) use rating::Rating;
pub(crate) use review::Review;
pub(crate) use rules::{Focus, Level, Mode, Rules};
pub(crate) use solo::{Run, Solo, Sprint};
pub(crate) use tallies::{BoardPage, Player, Ranking, ShapeTally};

/// The one generator in use. Its output for a seed is the same on every platform.
pub(crate) type Dice = rand_chacha::ChaCha8Rng;

//! Puzzles, marking, games and ratings.
//!
//! - A [`Problem`] is what a question shows: a position and a [`Topic`]. A [`Puzzle`] adds the key
//!   that an [`Answer`] is marked against, and a [`Solution`] adds the explanation.
//! - [`deal`] makes a puzzle to the order of a [`Wanted`]. Each topic is dealt and marked in its
//!   own folder: `waits`, `cut`, `score`, `safe` or `chinitsu`.
//! - A [`Game`] is a quiz or challenge in a channel, and a [`Solo`] is one player's private run.
//!   Both turn an answer into a marked [`Entry`].
//! - Entries add up to a player's [`Progress`] and [`Skill`], and a missed shape comes back in
//!   practice as a [`Repeat`].
//!
//! This module does no I/O. Time and randomness ([`Dice`]) always come in as arguments.

mod answer;
mod asking;
mod candidates;
mod chinitsu;
mod course;
mod cut;
mod dealing;
mod deck;
mod entry;
mod game;
mod options;
mod players;
mod posing;
mod problem;
mod puzzle;
mod ron;
mod safe;
mod score;
mod solo;
mod solution;
#[cfg(test)]
mod tests;
mod topic;
mod waits;
mod wanted;

pub(crate) use answer::{Answer, Points};
pub(crate) use asking::{Asking, HostQuestion, RonVerdict};
pub(crate) use course::{Course, Lesson, Track};
pub(crate) use dealing::deal;
pub(crate) use deck::{Addition, Card, Deck, DeckName};
pub(crate) use entry::{Attempt, Credit, Entry, Via};
pub(crate) use game::{
    Ending, Event, Game, Phase, Post, Regular, Rejection, Standing, Step, Submission,
};
pub(crate) use options::{Focus, Level, Mode, Pace, QuizOptions, Source};
pub(crate) use players::{
    BoardPage, BoardRow, Contest, MissedHand, Player, Progress, Rating, Repeat, Skill, Stint,
    ThemeTally,
};
pub(crate) use posing::{Unfit, pose, puzzle};
pub(crate) use problem::Problem;
pub(crate) use puzzle::{Puzzle, Theme};
pub(crate) use score::Slip;
pub(crate) use solo::{Purpose, Run, Solo, Sprint};
pub(crate) use solution::{Solution, Verdict, solution, solution_to};
pub(crate) use topic::Topic;
pub(crate) use wanted::{Feature, RonCase, Wanted};

pub(crate) use crate::table::Dice;

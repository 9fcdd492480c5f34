//! Everything a user can get wrong.

mod left_over;
mod messages;
mod notation;

use crate::command::Misuse;
use crate::config::Setting;
use crate::mahjong::notation::{Excerpt, Misread};
use crate::mahjong::{Contradiction, Position, Setup};
use crate::quiz::Mode;
use crate::solver::NoScore;

#[derive(Clone, Debug)]
pub(crate) enum Mistake {
    Hand(Misread),
    Win(Misread),
    Answer(Misread),
    Contradiction(Box<Setup>, Contradiction),
    NoScore(Box<Position>, NoScore),
    /// Han and fu that no hand has.
    NoSuchSize,
    NothingToCut(Box<Position>),
    NothingToWaitOn(Box<Position>),
    /// With the names that are known.
    UnknownRules(Vec<String>),
    NoHandInMessage,
    NoHandInQuestion,
    OnlyPicture,
    /// A hand was found, and so was more that could belong to it.
    LeftOver(Box<Excerpt>),
    Misuse(Misuse),
    BadSetting(Setting),
    HandInPlay,
    QuizRunning,
    NoQuiz,
    NoQuestion,
    RoundOver,
    NotAskedYet,
    /// A control whose question has gone. Its mode says how to start again.
    Stale(Option<Mode>),
    DidNotAnswer,
    CannotPost,
    NotHost,
    OwnChallenge,
    ReadyAndNot,
    ZeroInAnswer,
    NotModerator,
    NotYourButton,
    WrongChannel,
    TooFast,
}

//! Everything a user can get wrong.

mod messages;
mod notation;

use crate::command::Misuse;
use crate::config::Setting;
use crate::mahjong::Contradiction;
use crate::mahjong::notation::Misread;
use crate::quiz::Mode;
use crate::solver::NoScore;

#[derive(Clone, Debug)]
pub(crate) enum Mistake {
    Hand(Misread),
    Win(Misread),
    Answer(Misread),
    /// This and the next three begin with the hand as it was read.
    Contradiction(String, Contradiction),
    NoScore(String, NoScore),
    NothingToCut(String),
    NothingToWaitOn(String),
    NoHandInMessage,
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

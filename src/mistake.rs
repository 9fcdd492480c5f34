//! Everything that a user can get wrong.

use crate::command::Misuse;
use crate::config::Setting;
use crate::id::RoleId;
use crate::mahjong::notation::{Excerpt, Misread};
use crate::mahjong::{Contradiction, Kind, Position, Setup};
use crate::quiz::{DeckName, Mode, Unfit};
use crate::replay::Unreadable;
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
    NoWinningTile(Box<Position>),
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
    NotOneTile,
    NotHeld(Kind),
    NotPoints,
    NotPaused,
    /// The Next button of an earlier round.
    MovedOn,
    /// With the server's cap, and the rounds that fit in it.
    QuizTooLong {
        minutes: u32,
        rounds: u32,
    },
    /// Each line of a deck that makes no card, counted from 1, and what is wrong with it.
    BadLines(Vec<(u64, Self)>),
    /// A cell after a hand that reads both as a note and as more of the position.
    NoteOrWords(String),
    /// Digits before a hand that read both as the line's number and as tiles.
    NumberOrTiles(String),
    NoteTooLong,
    NoCards,
    /// With how many the deck has.
    NoSuchCard(u32),
    /// With the decks that there are.
    NoSuchDeck(Vec<DeckName>),
    NotYourDeck,
    DeckFull,
    TooManyDecks,
    TooManyOwnDecks,
    DeckInPlay,
    NotText,
    /// With the limit in bytes.
    FileTooLarge(usize),
    FileUnfetched,
    OneFileAtATime,
    NoLog,
    Log(Unreadable),
    ReviewOver,
    NoPastDaily,
    StudyInPrivate,
    SeasonEmpty,
    SeasonClosed,
    /// With the link that invites the bot.
    NotAMember(String),
    NotOrganiser(RoleId),
    NotModerator,
    NotManager,
    NotYourButton,
    WrongChannel,
    TooFast,
}

impl Mistake {
    pub fn unfit(position: Position, reason: Unfit) -> Self {
        match reason {
            Unfit::NothingToWaitOn => Self::NothingToWaitOn(position.into()),
            Unfit::NothingToCut => Self::NothingToCut(position.into()),
            Unfit::NoScore(reason) => Self::NoScore(position.into(), reason),
            Unfit::NoWinningTile => Self::NoWinningTile(position.into()),
        }
    }
}

//! What each command asks for, once its options have been read.

use jiff::civil::Date;

use super::QuestionId;
use crate::config::{Language, Setting};
use crate::id::{SessionId, UserId};
use crate::quiz::{DeckName, Focus, Lesson, Source, Topic};
use crate::solver::Named;

pub(crate) type Changes = Vec<(Setting, String)>;

#[derive(Clone, Debug)]
pub(crate) enum Command {
    Study(Study, String),
    /// The same, for a hand that may have other words around it.
    Search(Study, String, Prose),
    Details(String),
    Cuts(String),
    Shapes(Option<Named>),
    /// With the name of the command to explain, if one was asked about.
    Help(Option<&'static str>),
    NotationKey,
    /// With the settings that differ from the server's.
    Quiz(Source, Changes),
    Steer(Steering),
    /// Without a question, it goes to the one that the player saw last.
    Answer(String, Option<QuestionId>),
    /// Tiles typed on their own while a question is open.
    TableTalk(String),
    OpenDialog(QuestionId, Topic),
    Explain(QuestionId),
    Share(QuestionId),
    Challenge {
        hand: String,
        topic: Option<Topic>,
        friend: Option<UserId>,
        changes: Changes,
    },
    /// Without a lesson, the list of them.
    Learn(Option<Lesson>),
    Exercise(Lesson),
    Practice(Focus),
    Levels(Topic),
    Hint(QuestionId),
    Finish(QuestionId),
    /// With any links that were pasted.
    Review(String),
    /// A page of one player's moments, counted from 1.
    ReviewPage {
        review: SessionId,
        seat: usize,
        page: u32,
    },
    QuizReview(SessionId),
    Decks {
        page: u32,
    },
    Deck(DeckName, DeckCommand),
    Daily(Day),
    Sprint,
    Stats(Option<Someone>),
    Leaderboard {
        board: Board,
        topic: Topic,
        page: u32,
    },
    /// Without a number, the latest that is over.
    Season(Option<u32>),
    /// Without the number of the season, it asks first.
    CloseSeason(Option<u32>),
    Settings {
        changes: Changes,
        reset: Vec<Setting>,
    },
    /// With no language, the player follows Discord and the server again.
    Language(Option<Language>),
    ForgetMe,
    Forget(UserId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Steering {
    Skip,
    Pause,
    Resume,
    Stop,
    /// Leaves the reveal of this question, or else the latest.
    Next(Option<QuestionId>),
}

#[derive(Clone, Debug)]
pub(crate) enum DeckCommand {
    /// With no lines and no file, it asks for some.
    Add {
        lines: String,
    },
    Show {
        page: u32,
    },
    Export,
    DeleteCard(u32),
    Delete {
        is_confirmed: bool,
    },
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Day {
    Today,
    Yesterday,
    /// Only a button names one.
    On(Date),
}

/// What to work out about the hand in some text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Study {
    Waits,
    Discards,
    Score,
}

/// What kind of text a hand is looked for in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Prose {
    /// Anyone's message, picked from its menu.
    Message { has_picture: bool },
    /// A message that mentions the bot.
    Question,
    /// What follows a command's name that had no prefix, and so may only open a sentence.
    Argument,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Someone {
    Id(UserId),
    Name(String),
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantNames,
)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub(crate) enum Board {
    All,
    Week,
    Sprint,
    Daily,
}

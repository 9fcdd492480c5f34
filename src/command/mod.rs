//! What a person can ask for, and the one table that typed commands, slash commands and help share.

mod action;
mod spec;
mod table;
#[cfg(test)]
mod tests;
mod typed;

pub(crate) use action::{Action, Question};
pub(crate) use spec::{Misuse, Param, Spec, Surface, Takes};
pub(crate) use table::COMMANDS;
pub(crate) use typed::{Typed, recognise};

use crate::config::{Language, Setting};
use crate::id::UserId;
use crate::quiz::{Focus, Level};
use crate::solver::Named;

#[derive(Clone, Debug)]
pub(crate) enum Command {
    Study(Study, String),
    Shapes(Option<Named>),
    Help(Option<&'static Spec>),
    Quiz {
        level: Option<Level>,
        rounds: Option<u32>,
        seconds: Option<u32>,
    },
    Skip,
    Stop,
    Answer(String),
    Challenge {
        hand: String,
        friend: Option<UserId>,
        seconds: Option<u32>,
    },
    Practice(Focus),
    Daily,
    Sprint,
    Stats(Option<Someone>),
    Leaderboard {
        board: Board,
        page: u32,
    },
    Settings {
        changes: Vec<(Setting, String)>,
        reset: Vec<Setting>,
    },
    /// With no language, the player follows Discord and the server again.
    Language(Option<Language>),
    ForgetMe,
}

/// What to work out about the hand in some text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Study {
    Waits,
    Discards,
    Score,
    /// The waits of whatever hand can be found in someone's message.
    WaitsInMessage,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Someone {
    Id(UserId),
    Name(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Board {
    All,
    Week,
    Sprint,
}

impl Board {
    pub const ALL: [Self; 3] = [Self::All, Self::Week, Self::Sprint];

    pub const fn key(self) -> &'static str {
        ["all", "week", "sprint"][self as usize]
    }
}

/// A slash or menu command as a platform reports it: its names, and its options as text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Invocation {
    pub name: String,
    pub subcommand: Option<String>,
    pub options: Vec<(String, String)>,
}

impl Invocation {
    pub fn spec(&self) -> Option<&'static Spec> {
        let spec = COMMANDS.iter().find(|spec| spec.name == self.name)?;
        match &self.subcommand {
            Some(name) => spec.subcommands.iter().find(|sub| sub.name == name),
            None => Some(spec),
        }
    }

    pub fn command(&self) -> Result<Command, Misuse> {
        self.spec().ok_or(Misuse::NoSuchCommand)?.command(self.options.clone())
    }
}

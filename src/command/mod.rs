//! What a person can ask for, and the one table that typed commands, slash commands and help share.

mod action;
mod needs;
mod spec;
mod table;
#[cfg(test)]
mod tests;
mod tidy;
mod typed;

pub(crate) use action::{Action, QuestionId};
pub(crate) use needs::{Authority, Channels, Needs, Storage, Who};
pub(crate) use spec::{Misuse, Param, Parsed, Spec, Surface, Takes};
pub(crate) use table::{COMMANDS, Changes, Command};
pub(crate) use tidy::tidy;
pub(crate) use typed::{Alias, Typed, recognise};

use crate::id::UserId;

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

    pub fn parse(&self) -> Result<Parsed, Misuse> {
        self.spec().ok_or(Misuse::NoSuchCommand)?.parse(self.options.clone())
    }
}

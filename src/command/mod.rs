//! What a person can ask for, and the one table that typed commands, slash commands and help share.

mod action;
mod catalogue;
mod commands;
mod params;
mod question_id;
mod requirements;
mod spec;
#[cfg(test)]
mod tests;
mod tidy;
mod typed;

pub(crate) use action::Action;
pub(crate) use catalogue::COMMANDS;
pub(crate) use commands::{
    Board, Changes, Command, Day, DeckCommand, Prose, Someone, Steering, Study,
};
pub(crate) use question_id::QuestionId;
pub(crate) use requirements::{Authority, Channels, Requires, Storage, Who};
pub(crate) use spec::{Misuse, Param, Parsed, Privacy, Spec, Surface, Takes};
pub(crate) use tidy::tidy;
pub(crate) use typed::{Alias, Typed, recognise};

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

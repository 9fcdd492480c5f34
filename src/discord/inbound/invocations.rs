//! Reads which slash or menu command was used, and its options.

use serenity::model::application::{
    CommandData, CommandDataOption, CommandDataOptionValue, ResolvedTarget,
};

use super::contents;
use crate::command::{COMMANDS, Invocation, Surface};
use crate::config::Language;
use crate::presenter::Presenter;

pub fn invocation(data: &CommandData, presenter: &Presenter) -> Invocation {
    if let Some(ResolvedTarget::Message(message)) = data.target() {
        let english = presenter.clone().speaking(Language::ENGLISH);
        let menu = COMMANDS.iter().find(|spec| {
            spec.surface == Surface::MessageMenu && english.describe(spec) == data.name
        });
        return Invocation {
            name: menu.map(|spec| spec.name).unwrap_or_default().to_owned(),
            subcommand: None,
            options: vec![("hand".to_owned(), contents::text_in(message))],
        };
    }
    let mut subcommand = None;
    let mut given = &data.options;
    if let [only] = &data.options[..]
        && let CommandDataOptionValue::SubCommand(inner) = &only.value
    {
        subcommand = Some(only.name.clone());
        given = inner;
    }
    let options = given.iter().map(|option| (option.name.clone(), as_typed(option))).collect();
    Invocation { name: data.name.clone(), subcommand, options }
}

fn as_typed(option: &CommandDataOption) -> String {
    match &option.value {
        CommandDataOptionValue::String(text) => text.clone(),
        CommandDataOptionValue::Integer(number) => number.to_string(),
        CommandDataOptionValue::User(user) => format!("<@{user}>"),
        _ => String::new(),
    }
}

//! Reads which slash or menu command was used, and its options.

use serenity::model::application::{
    CommandData, CommandDataOption, CommandDataOptionValue, ResolvedTarget,
};
use serenity::model::channel::{Attachment, Message};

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
            options: vec![("hand".to_owned(), text_in(message))],
        };
    }
    let (subcommand, options) = match &data.options[..] {
        [CommandDataOption { name, value: CommandDataOptionValue::SubCommand(options), .. }] => {
            (Some(name.clone()), options)
        }
        _ => (None, &data.options),
    };
    let as_typed = |option: &CommandDataOption| match &option.value {
        CommandDataOptionValue::String(text) => text.clone(),
        CommandDataOptionValue::Integer(number) => number.to_string(),
        CommandDataOptionValue::User(user) => format!("<@{user}>"),
        _ => String::new(),
    };
    let options = options.iter().map(|option| (option.name.clone(), as_typed(option))).collect();
    Invocation { name: data.name.clone(), subcommand, options }
}

/// Only pictures and videos have a size in pixels, while a content type is optional.
pub fn is_picture(file: &Attachment) -> bool {
    let is_video = file.content_type.as_ref().is_some_and(|kind| kind.starts_with("video/"));
    file.width.is_some() && !is_video
}

/// The text of a message, after that of any message which it forwards.
pub fn text_in(message: &Message) -> String {
    let forwarded = message.message_snapshots.iter().map(|forwarded| forwarded.content.as_str());
    forwarded.chain([message.content.as_str()]).collect::<Vec<_>>().join("\n")
}

/// The files of a message, and those of any message which it forwards.
pub fn files_in(message: &Message) -> impl Iterator<Item = &Attachment> {
    let forwarded = message.message_snapshots.iter().flat_map(|forwarded| &forwarded.attachments);
    message.attachments.iter().chain(forwarded)
}

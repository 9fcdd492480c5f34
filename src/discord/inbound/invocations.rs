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
            options: contents(message),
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

/// A message's text and whether it has a picture, as the options of a menu command.
fn contents(message: &Message) -> Vec<(String, String)> {
    let forwarded_embeds = message.message_snapshots.iter().flat_map(|forwarded| &forwarded.embeds);
    let mut embeds = message.embeds.iter().chain(forwarded_embeds);
    // Only pictures and videos have a size in pixels, while a content type is optional.
    let has_picture = files_in(message).any(|file| file.width.is_some())
        || embeds.any(|embed| embed.image.is_some() || embed.thumbnail.is_some());
    let picture = if has_picture { "on" } else { "off" };
    vec![("hand".to_owned(), text_in(message)), ("picture".to_owned(), picture.to_owned())]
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

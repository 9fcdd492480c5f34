//! Reads which slash or menu command was used, and its options.

use serenity::model::application::{
    CommandData, CommandDataOption, CommandDataOptionValue, ResolvedTarget,
};
use serenity::model::channel::{Attachment, Embed, Message};

use crate::command::{COMMANDS, Invocation, Surface};
use crate::config::Language;
use crate::view::View;

pub fn invocation(data: &CommandData, view: &View) -> Invocation {
    if let Some(ResolvedTarget::Message(message)) = data.target() {
        let english = view.clone().speaking(Language::ENGLISH);
        let menu = COMMANDS
            .iter()
            .find(|it| it.surface == Surface::MessageMenu && english.describe(it) == data.name);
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

/// A message's text and whether it has a picture. What it forwards counts as its own.
fn contents(message: &Message) -> Vec<(String, String)> {
    let forwarded = message.message_snapshots.iter();
    let (texts, pictures): (Vec<&str>, Vec<bool>) = forwarded
        .map(|it| (&it.content, &it.attachments, &it.embeds))
        .chain([(&message.content, &message.attachments, &message.embeds)])
        .map(|(text, files, embeds)| (text.as_str(), has_picture(files, embeds)))
        .unzip();
    let picture = if pictures.contains(&true) { "on" } else { "off" };
    vec![("hand".to_owned(), texts.join("\n")), ("picture".to_owned(), picture.to_owned())]
}

/// Only pictures and videos have a size in pixels, while a content type is optional.
fn has_picture(files: &[Attachment], embeds: &[Embed]) -> bool {
    files.iter().any(|file| file.width.is_some())
        || embeds.iter().any(|embed| embed.image.is_some() || embed.thumbnail.is_some())
}

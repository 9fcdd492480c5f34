//! Finds the text, the files and the pictures in a message, and in any message that it forwards.

use serenity::model::application::{ActionRowComponent, ButtonKind};
use serenity::model::channel::{self, Embed, Message};

use crate::command::{Action, InquiryId};
use crate::handler::Attachment;
use crate::replay;

/// The text of a message, after that of any message which it forwards.
pub fn text_in(message: &Message) -> String {
    let mut texts = Vec::new();
    for forwarded in &message.message_snapshots {
        texts.push(forwarded.content.as_str());
    }
    texts.push(&message.content);
    texts.join("\n")
}

/// The inquiry that one of the bot's own messages answers. A button of the answer holds it.
pub fn inquiry_in(message: &Message) -> Option<InquiryId> {
    for component in message.components.iter().flat_map(|row| &row.components) {
        if let ActionRowComponent::Button(button) = component
            && let ButtonKind::NonLink { custom_id, .. } = &button.data
            && let Some(inquiry) = Action::parse(custom_id).and_then(Action::into_inquiry)
        {
            return Some(inquiry);
        }
    }
    None
}

/// Whether a message has nothing to read. Without the Message Content intent, most look like this.
pub fn is_blank(message: &Message) -> bool {
    message.content.is_empty()
        && message.attachments.is_empty()
        && message.message_snapshots.is_empty()
}

/// The first attached file that could be a deck or a log.
pub fn file_in(message: &Message) -> Option<Attachment> {
    files_in(message).find(|file| file.width.is_none() && !is_picture(file)).map(attachment)
}

/// The first attached picture, or else one that an embed shows.
pub fn picture_in(message: &Message) -> Option<Attachment> {
    match files_in(message).find(|file| is_picture(file)) {
        Some(file) => Some(attachment(file)),
        None => embedded_picture(message),
    }
}

/// The picture of a link's preview or of a bot's embed, at its address on Discord's proxy. Its own
/// address is never used, since whoever wrote the message chose that host.
pub fn embedded_picture(message: &Message) -> Option<Attachment> {
    let forwarded = message.message_snapshots.iter().flat_map(|forwarded| &forwarded.embeds);
    let embeds: Vec<&Embed> = message.embeds.iter().chain(forwarded).collect();
    let url = first_proxied_picture(&embeds)?.clone();
    // The preview of a link to a game shows the site's logo.
    if replay::names_a_game(&text_in(message)) {
        return None;
    }
    Some(Attachment { url, size: 0 })
}

/// An embed's full image is preferred to any thumbnail.
fn first_proxied_picture<'a>(embeds: &[&'a Embed]) -> Option<&'a String> {
    for embed in embeds {
        if let Some(image) = &embed.image
            && let Some(url) = &image.proxy_url
        {
            return Some(url);
        }
    }
    for embed in embeds {
        // A link to a picture is previewed as a thumbnail, but so is a link to a video.
        if embed.video.is_none()
            && let Some(thumbnail) = &embed.thumbnail
            && let Some(url) = &thumbnail.proxy_url
        {
            return Some(url);
        }
    }
    None
}

pub fn attachment(file: &channel::Attachment) -> Attachment {
    Attachment { url: file.url.clone(), size: file.size.into() }
}

fn files_in(message: &Message) -> impl Iterator<Item = &channel::Attachment> {
    let forwarded = message.message_snapshots.iter().flat_map(|forwarded| &forwarded.attachments);
    message.attachments.iter().chain(forwarded)
}

/// A content type is optional, and only pictures and videos have a size in pixels.
fn is_picture(file: &channel::Attachment) -> bool {
    let content_type = file.content_type.as_deref().unwrap_or_default();
    content_type.starts_with("image/")
        || file.width.is_some() && !content_type.starts_with("video/")
}

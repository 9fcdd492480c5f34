//! A message from the bot, as people see it, and the limits that it has to keep.

use std::collections::{BTreeSet, HashSet};
use std::fmt;
use std::sync::LazyLock;

use regex::Regex;
use serde_json::Value;

use super::cast::{Channel, Id, MACHI, new_id};
use super::payloads;
use super::refusal::Refusal;

const EPHEMERAL: u64 = 1 << 6;

#[derive(Clone)]
pub struct Message {
    pub id: Id,
    pub channel: Channel,
    pub content: String,
    pub embeds: Vec<Value>,
    pub picture: Option<Vec<u8>>,
    pub is_private: bool,
    /// The message that this one is a reply to.
    pub quotes: Option<Id>,
    /// The ids, and the kinds of mention, that this message or an edit of it was allowed to ping.
    pub may_ping: BTreeSet<String>,
    /// Only a nonce that Discord was asked to enforce.
    pub(super) nonce: Option<String>,
    rows: Vec<Value>,
}

impl Message {
    /// What stands in for a deferred response until it is filled in.
    pub(super) fn blank(channel: Channel, body: &Value) -> Self {
        Self {
            id: new_id(),
            channel,
            content: String::new(),
            embeds: Vec::new(),
            picture: None,
            is_private: body["flags"].as_u64().is_some_and(|flags| flags & EPHEMERAL != 0),
            quotes: scalar(&body["message_reference"]["message_id"]).parse().ok(),
            may_ping: BTreeSet::new(),
            nonce: (body["enforce_nonce"] == true).then(|| scalar(&body["nonce"])),
            rows: Vec::new(),
        }
    }

    pub(super) fn new(
        channel: Channel,
        body: &Value,
        file: &Option<Vec<u8>>,
    ) -> Result<Self, Refusal> {
        Self::blank(channel, body).edit(body, file)
    }

    /// Replaces the parts that the body names, and gives the result.
    pub(super) fn edit(&mut self, body: &Value, file: &Option<Vec<u8>>) -> Result<Self, Refusal> {
        let mut edited = self.clone();
        if let Some(content) = body["content"].as_str() {
            content.clone_into(&mut edited.content);
        }
        if let Some(embeds) = body["embeds"].as_array() {
            edited.embeds.clone_from(embeds);
        }
        if let Some(rows) = body["components"].as_array() {
            edited.rows.clone_from(rows);
        }
        // A list of attachments names all that stay, so an empty one takes the picture away.
        if file.is_some() || body["attachments"].is_array() {
            edited.picture.clone_from(file);
        }
        edited.may_ping.extend(allowed_mentions(&body["allowed_mentions"]));
        edited.check_limits()?;
        self.clone_from(&edited);
        Ok(edited)
    }

    fn check_limits(&self) -> Result<(), Refusal> {
        let fits = |text: &Value, most| scalar(text).chars().count() <= most;
        let embeds_fit = |at, most| {
            self.embeds.iter().all(|it| it.pointer(at).is_none_or(|text| fits(text, most)))
        };
        let ids: HashSet<_> = self.controls().map(|control| &control["custom_id"]).collect();
        let rules = [
            ("not empty", !self.text().trim().is_empty() || self.picture.is_some()),
            ("content", self.content.chars().count() <= 2000),
            ("nonce", self.nonce.as_ref().is_none_or(|nonce| (1..=25).contains(&nonce.len()))),
            ("title", embeds_fit("/title", 256)),
            ("description", embeds_fit("/description", 4096)),
            ("footer", embeds_fit("/footer/text", 2048)),
            ("all embeds", self.embed_texts().flat_map(str::chars).count() <= 6000),
            ("rows", self.rows.len() <= 5),
            ("row", self.rows.iter().all(|row| (1..=5).contains(&list(&row["components"]).len()))),
            ("unique ids", ids.len() == self.controls().count()),
            ("id", ids.iter().all(|id| fits(id, 100))),
            ("label", self.controls().all(|control| fits(&control["label"], 80))),
            ("options", self.controls().all(|control| list(&control["options"]).len() <= 25)),
        ];
        rules.into_iter().try_for_each(|(rule, is_kept)| Refusal::Invalid(rule).unless(is_kept))
    }

    fn embed_texts(&self) -> impl Iterator<Item = &str> {
        let texts =
            |embed| ["/title", "/description", "/footer/text"].map(|at| Value::pointer(embed, at));
        self.embeds.iter().flat_map(texts).filter_map(|text| text?.as_str())
    }

    /// Everything that can be read, without the backslashes that markdown hides. Emoji are left out.
    pub fn text(&self) -> String {
        let parts: Vec<_> = [self.content.as_str()].into_iter().chain(self.embed_texts()).collect();
        static EMOJI: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"<:\w+:\d+>").unwrap());
        EMOJI.replace_all(&parts.join("\n"), "").replace('\\', "")
    }

    #[track_caller]
    pub fn assert_says(&self, text: &str) -> &Self {
        assert!(self.text().contains(text), "{text:?} is not in {self:#?}");
        self
    }

    /// Whether the embed shows an attached PNG that can be decoded.
    pub fn shows_picture(&self) -> bool {
        let is_shown = |embed: &Value| scalar(&embed["image"]["url"]).starts_with("attachment://");
        let is_png = |bytes| png::Decoder::new(std::io::Cursor::new(bytes)).read_info().is_ok();
        self.embeds.iter().any(is_shown) && self.picture.as_ref().is_some_and(is_png)
    }

    /// Its buttons and menus.
    pub fn controls(&self) -> impl Iterator<Item = &Value> {
        self.rows.iter().flat_map(|row| list(&row["components"]))
    }

    pub(super) fn to_json(&self) -> Value {
        let mut json = payloads::message(self.id, MACHI, self.channel, &self.content);
        json["embeds"] = self.embeds.clone().into();
        json["components"] = self.rows.clone().into();
        json["nonce"] = self.nonce.clone().into();
        json
    }
}

/// Leaves out the bytes of the picture, which would bury the rest.
impl fmt::Debug for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Message")
            .field("channel", &self.channel.id)
            .field("text", &self.text())
            .field("has_picture", &self.picture.is_some())
            .field("is_private", &self.is_private)
            .finish_non_exhaustive()
    }
}

/// A message that does not say whom it may ping may ping anyone.
fn allowed_mentions(allowed: &Value) -> Vec<String> {
    if allowed.is_null() {
        return vec!["anyone".to_owned()];
    }
    let listed = ["parse", "users", "roles"].into_iter().flat_map(|key| list(&allowed[key]));
    let replied = (allowed["replied_user"] == true).then(|| "replied_user".to_owned());
    listed.map(scalar).chain(replied).collect()
}

pub(super) fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// Discord takes an id as a string or as a number.
fn scalar(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}

//! Test helpers that check replies against Discord's documented limits.

use std::collections::HashSet;

use serde_json::Value;

use super::markdown::length;
use super::render;
use crate::discord::access::Access;
use crate::discord::api::Emoji;
use crate::mahjong::Tile;
use crate::reply::{Dialog, Reply};

/// The most characters that Discord allows in a field, by the field's JSON key.
const LONGEST: [(&str, usize); 8] = [
    ("content", 2000),
    ("title", 256),
    ("description", 4096),
    ("text", 2048),
    ("custom_id", 100),
    ("label", 80),
    ("placeholder", 150),
    ("value", 100),
];

/// Panics if Discord would refuse the reply, or if lines would be cut from its embed to fit.
#[track_caller]
pub(crate) fn assert_sendable(reply: &Reply) {
    let longest_emoji: Emoji = Tile::all().map(|tile| (tile, u64::MAX.into())).collect();
    for embed in [true, false] {
        let access = Access { embed, attach: false, ..Access::FULL };
        let body = render::message(reply, access, &longest_emoji).body;
        let broken = broken_limits(&body);
        assert!(broken.is_empty(), "{broken:?} in {body:#}");
    }
}

#[track_caller]
pub(crate) fn assert_dialog_sendable(dialog: &Dialog) {
    let fields = [
        (&dialog.title, 45),
        (&dialog.label, 45),
        (&dialog.example, 100),
        (&dialog.action.to_string(), 100),
    ];
    for (text, most) in fields {
        assert!((1..=most).contains(&length(text)), "{text}");
    }
}

fn broken_limits(body: &Value) -> Vec<&'static str> {
    let rows = list(&body["components"]);
    let controls: Vec<&Value> = rows.iter().flat_map(|row| list(&row["components"])).collect();
    let menus = || controls.iter().filter_map(|control| control["options"].as_array());
    let texts = |key| texts_under(key, body);
    let in_embeds =
        ["title", "description", "text"].map(|key| texts_under(key, &body["embeds"])).concat();
    let rules = [
        (
            "something is said",
            texts("content").iter().chain(&in_embeds).any(|text| !text.trim().is_empty()),
        ),
        ("no line is cut", !in_embeds.iter().any(|text| text.ends_with("\n…") || *text == "…")),
        (
            "6000 characters in all embeds",
            in_embeds.iter().map(|text| length(text)).sum::<usize>() <= 6000,
        ),
        ("five rows", rows.len() <= 5),
        (
            "five buttons in a row",
            rows.iter().all(|row| (1..=5).contains(&list(&row["components"]).len())),
        ),
        ("25 options", menus().all(|options| (1..=25).contains(&options.len()))),
        ("unique ids", are_unique(controls.iter().map(|control| &control["custom_id"]))),
        (
            "unique values",
            menus().all(|options| are_unique(options.iter().map(|option| &option["value"]))),
        ),
        ("labels", texts("label").iter().all(|label| !label.is_empty())),
    ];
    let lengths =
        LONGEST.map(|(key, most)| (key, texts(key).iter().all(|text| length(text) <= most)));
    rules.into_iter().chain(lengths).filter(|(_, holds)| !holds).map(|(rule, _)| rule).collect()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn are_unique<'a>(mut values: impl Iterator<Item = &'a Value>) -> bool {
    let mut seen = HashSet::new();
    values.all(|value| seen.insert(value))
}

/// Every string that has this key, at any depth.
fn texts_under<'a>(key: &str, value: &'a Value) -> Vec<&'a str> {
    match value {
        Value::Array(items) => items.iter().flat_map(|item| texts_under(key, item)).collect(),
        Value::Object(fields) => {
            let nested = fields.values().flat_map(|field| texts_under(key, field));
            fields.get(key).and_then(Value::as_str).into_iter().chain(nested).collect()
        }
        _ => Vec::new(),
    }
}

#[test]
#[should_panic = "unique ids"]
fn two_buttons_with_one_id_are_caught() {
    let action = || crate::command::Action::Run("help".to_owned());
    let reply = Reply::notice(crate::reply::Tone::Good, crate::reply::Text::plain("a"));
    assert_sendable(&reply.with_button("a".into(), action()).with_button("b".into(), action()));
}

//! Makes up for the events that serenity cannot read, or leaves out of its cache.

use serde_json::{Value, json};
use serenity::cache::Cache;
use serenity::model::application::{CommandOptionType, Interaction};
use serenity::model::event::{ThreadListSyncEvent, ThreadUpdateEvent, UnknownEvent};

/// The events that the bot acts on, or that tell it of channels and permissions.
const NEEDED: [&str; 19] = [
    "READY",
    "MESSAGE_CREATE",
    "MESSAGE_UPDATE",
    "INTERACTION_CREATE",
    "GUILD_CREATE",
    "GUILD_UPDATE",
    "GUILD_DELETE",
    "GUILD_MEMBER_UPDATE",
    "GUILD_ROLE_CREATE",
    "GUILD_ROLE_UPDATE",
    "GUILD_ROLE_DELETE",
    "CHANNEL_CREATE",
    "CHANNEL_UPDATE",
    "CHANNEL_DELETE",
    "THREAD_CREATE",
    "THREAD_UPDATE",
    "THREAD_DELETE",
    "THREAD_LIST_SYNC",
    "RESUMED",
];

/// The interaction in an unreadable event, if it can be mended. Any other loss is logged, by name alone.
pub fn salvage(UnknownEvent { kind, mut value, .. }: UnknownEvent) -> Option<Interaction> {
    if kind == "INTERACTION_CREATE" {
        value.get_mut("data").into_iter().for_each(add_missing_options);
        if let Ok(interaction) = serde_json::from_value(value) {
            return Some(interaction);
        }
    } else if value["unavailable"] == true {
        // A server that is down is announced by its id alone.
        return None;
    }
    if NEEDED.contains(&kind.as_str()) {
        tracing::warn!(name = %kind, "an event could not be read");
    }
    None
}

/// Discord may leave out a subcommand's empty list of options, and serenity insists on it.
fn add_missing_options(parent: &mut Value) {
    for option in parent.get_mut("options").and_then(Value::as_array_mut).into_iter().flatten() {
        if option["type"] == json!(CommandOptionType::SubCommand) && option["options"].is_null() {
            option["options"] = json!([]);
        }
        add_missing_options(option);
    }
}

/// Remembers the threads of a channel that the bot has just been let into.
pub fn cache_threads(cache: &Cache, sync: ThreadListSyncEvent) {
    for mut thread in sync.threads {
        thread.guild_id = sync.guild_id;
        // Only serenity's own events can change its cache, and only serde can make one.
        let update =
            serde_json::to_value(thread).and_then(serde_json::from_value::<ThreadUpdateEvent>);
        if let Ok(mut update) = update {
            cache.update(&mut update);
        }
    }
}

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

/// Recovers an interaction from an event that serenity could not parse, if the JSON can be mended.
/// The loss of any other needed event is logged, with only the event's name.
pub fn salvage(UnknownEvent { kind, mut value, .. }: UnknownEvent) -> Option<Interaction> {
    if kind == "INTERACTION_CREATE" {
        if let Some(data) = value.get_mut("data") {
            add_missing_options(data);
        }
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

/// Adds an empty `options` list to each subcommand that has none. Discord may omit the list, but
/// serenity requires it.
fn add_missing_options(parent: &mut Value) {
    let Some(Value::Array(options)) = parent.get_mut("options") else { return };
    for option in options {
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
        // serenity's cache changes only through events, and an event can be built only through
        // serde.
        let update =
            serde_json::to_value(thread).and_then(serde_json::from_value::<ThreadUpdateEvent>);
        if let Ok(mut update) = update {
            cache.update(&mut update);
        }
    }
}

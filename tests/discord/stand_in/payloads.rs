//! The JSON that Discord sends, cut down to the fields that a client needs.

use jiff::Timestamp;
use serde_json::{Value, json};
use serenity::model::Permissions;

use super::cast::{
    ABROAD, APPLICATION, Channel, DIRECT, FRIENDS_CHAT, GROUP_CHAT, Id, MACHI, OWNER, User,
};
use super::world::Application;

const MODERATOR_ROLE: Id = 301;

/// What every member has, the bot included.
pub const EVERYONE: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::ADD_REACTIONS)
    .union(Permissions::READ_MESSAGE_HISTORY);

pub fn application(application: &Application) -> Value {
    const MESSAGE_CONTENT: u64 = 1 << 19;
    let mut installs =
        json!({ "0": { "oauth2_install_params": { "scopes": application.default_scopes } } });
    if application.allows_user_installs {
        installs["1"] = json!({});
    }
    json!({
        "id": APPLICATION.to_string(),
        "name": "Test bot",
        "flags": if application.has_message_content { MESSAGE_CONTENT } else { 0 },
        "integration_types_config": installs,
        "interactions_endpoint_url": application.interactions_endpoint,
    })
}

fn user(user: User) -> Value {
    json!({ "id": user.id.to_string(), "username": user.name, "bot": user.is_bot })
}

/// As in a message, it has roles but no permissions: the bot has to work those out.
fn member(person: User) -> Value {
    let roles = Vec::from_iter(person.is_moderator.then(|| MODERATOR_ROLE.to_string()));
    json!({ "user": user(person), "roles": roles, "deaf": false, "mute": false, "flags": 0 })
}

fn role(id: Id, permissions: Permissions) -> Value {
    json!({
        "id": id.to_string(), "name": "role", "permissions": permissions, "position": 0,
        "color": 0, "colors": { "primary_color": 0 }, "hoist": false, "managed": false,
    })
}

/// `denied` is what an overwrite takes from the bot.
pub fn channel(channel: Channel, denied: Permissions) -> Value {
    const TEXT: u8 = 0;
    const PRIVATE: u8 = 1;
    const GROUP: u8 = 3;
    const THREAD: u8 = 11;
    let kind = match channel {
        GROUP_CHAT => GROUP,
        Channel { server: None, .. } => PRIVATE,
        Channel { parent: None, .. } => TEXT,
        Channel { .. } => THREAD,
    };
    let overwrite = json!({ "id": MACHI.id.to_string(), "type": 1, "allow": "0", "deny": denied });
    json!({
        "id": channel.id.to_string(),
        "type": kind,
        "name": "channel",
        "guild_id": channel.server.map(|id| id.to_string()),
        "parent_id": channel.parent.map(|id| id.to_string()),
        "permission_overwrites": [overwrite],
    })
}

pub fn server(id: Id, channels: Vec<Value>) -> Value {
    let (channels, threads): (Vec<_>, Vec<_>) =
        channels.into_iter().partition(|channel| channel["parent_id"].is_null());
    json!({
        "id": id.to_string(), "name": "Parlour", "owner_id": OWNER.id.to_string(),
        "roles": [role(id, EVERYONE), role(MODERATOR_ROLE, Permissions::MANAGE_MESSAGES)],
        "members": [member(MACHI)], "channels": channels, "threads": threads,
        "joined_at": Timestamp::now(), "preferred_locale": "en-US", "member_count": 7,
        "large": false, "premium_progress_bar_enabled": false, "system_channel_flags": 0,
        "verification_level": 0, "default_message_notifications": 0, "mfa_level": 0,
        "explicit_content_filter": 0, "premium_tier": 0, "nsfw_level": 0,
        "features": [], "emojis": [], "stickers": [], "voice_states": [], "presences": [],
        "stage_instances": [], "guild_scheduled_events": [],
    })
}

pub fn ready(session: &str, shard: [u64; 2], servers: &[Id], url: &str) -> Value {
    let unavailable = |id: &Id| json!({ "id": id.to_string(), "unavailable": true });
    json!({
        "v": 10,
        "user": user(MACHI),
        "guilds": Vec::from_iter(servers.iter().map(unavailable)),
        "session_id": session,
        "resume_gateway_url": url,
        "shard": shard,
        "application": { "id": APPLICATION.to_string(), "flags": 0 },
    })
}

pub fn message(id: Id, author: User, channel: Channel, content: &str) -> Value {
    let mut message = json!({
        "id": id.to_string(), "channel_id": channel.id.to_string(), "author": user(author),
        "type": 0, "content": content, "timestamp": Timestamp::now(),
        "tts": false, "pinned": false, "mention_everyone": false,
        "mentions": [], "mention_roles": [], "attachments": [], "embeds": [],
    });
    if let Some(server) = channel.server {
        message["guild_id"] = json!(server.to_string());
        message["member"] = member(author);
    }
    message
}

/// What every kind of interaction has. `granted` is what the bot may do in the channel.
pub fn interaction(id: Id, person: User, place: Channel, granted: Permissions) -> Value {
    let mut interaction = json!({
        "id": id.to_string(), "application_id": APPLICATION.to_string(), "version": 1,
        "channel_id": place.id.to_string(), "channel": channel(place, Permissions::empty()),
        "locale": person.locale, "app_permissions": granted,
        "entitlements": [], "attachment_size_limit": 10 << 20,
    });
    let owner = if [GROUP_CHAT, FRIENDS_CHAT, ABROAD].contains(&place) {
        ("1", person.id)
    } else {
        ("0", place.server.unwrap_or(0))
    };
    interaction["authorizing_integration_owners"] = json!({ owner.0: owner.1.to_string() });
    interaction["context"] = match place {
        Channel { server: Some(_), .. } => json!(0),
        DIRECT => json!(1),
        _ => json!(2),
    };
    if let Some(server) = place.server {
        let mut permissions = EVERYONE;
        permissions.set(Permissions::MANAGE_MESSAGES, person.is_moderator);
        permissions.set(Permissions::MANAGE_GUILD, person.id == OWNER.id);
        interaction["guild_id"] = json!(server.to_string());
        interaction["member"] = member(person);
        interaction["member"]["permissions"] = json!(permissions);
    } else {
        interaction["user"] = user(person);
    }
    interaction
}

/// A refusal of the field `3.description`. Discord's wording can quote what was sent.
pub fn invalid_field(sent: &Value) -> Value {
    let error = json!({ "code": "BASE_TYPE_BAD_LENGTH", "message": format!("{sent} is too long") });
    let errors = json!({ "3": { "description": { "_errors": [error] } } });
    json!({ "code": 50_035, "message": "Invalid Form Body", "errors": errors })
}

//! The people and places that every test starts with.

use std::sync::atomic::{AtomicU64, Ordering};

pub type Id = u64;

pub const TOKEN: &str = "the-secret-of-the-bot";
/// What every interaction's token starts with.
pub const INTERACTION_TOKEN: &str = "the-secret-of-interaction";
pub const APPLICATION: Id = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct User {
    pub id: Id,
    pub name: &'static str,
    pub locale: &'static str,
    pub is_bot: bool,
    /// Whether they have the role that grants Manage Messages.
    pub is_moderator: bool,
}

pub const MACHI: User = User { is_bot: true, ..User::member(101, "machi") };
pub const OTHER_BOT: User = User { is_bot: true, ..User::member(102, "Robot") };
pub const ALICE: User = User::member(103, "Alice");
pub const BOB: User = User::member(104, "Bob");
pub const CHIE: User = User { locale: "ja", ..User::member(105, "Chie") };
pub const DANA: User = User::member(106, "Dana");
pub const MODERATOR: User = User { is_moderator: true, ..User::member(107, "Morgan") };
pub const OWNER: User = User::member(108, "Olive");

impl User {
    const fn member(id: Id, name: &'static str) -> Self {
        Self { id, name, locale: "en-US", is_bot: false, is_moderator: false }
    }

    /// Someone new, who has used up none of their rate limit.
    pub fn stranger() -> Self {
        Self::member(new_id(), "Stranger")
    }
}

/// Of two shards, the first carries `SERVER` and the second `FAR_SERVER`.
pub const SERVER: Id = 2 << 22;
pub const FAR_SERVER: Id = 3 << 22;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Channel {
    pub id: Id,
    /// Missing for direct messages.
    pub server: Option<Id>,
    /// The channel that a thread is in.
    pub parent: Option<Id>,
}

pub const GENERAL: Channel = Channel { id: 201, server: Some(SERVER), parent: None };
pub const LOUNGE: Channel = Channel { id: 202, ..GENERAL };
pub const THREAD: Channel = Channel { id: 203, parent: Some(GENERAL.id), ..GENERAL };
pub const DIRECT: Channel = Channel { id: 204, server: None, parent: None };
/// The bot is not in it, and is reached there only if someone has installed it for themselves.
pub const GROUP_CHAT: Channel = Channel { id: 290, ..DIRECT };
/// The same, between two people.
pub const FRIENDS_CHAT: Channel = Channel { id: 7_654_320, ..DIRECT };
/// The same, in a server.
pub const ABROAD: Channel = Channel { id: 7_654_321, server: Some(9 << 22), parent: None };
/// Its server has installed the commands without the `bot` scope.
pub const BOTLESS: Channel = Channel { id: 7_654_322, server: Some(10 << 22), parent: None };
pub const FAR_CHANNEL: Channel = Channel { id: 205, server: Some(FAR_SERVER), parent: None };

/// A snowflake that carries the present time, which is how the bot tells a message's age.
pub(super) fn new_id() -> Id {
    const DISCORD_EPOCH: i64 = 1_420_070_400_000;
    static COUNT: AtomicU64 = AtomicU64::new(0);
    let millis = (jiff::Timestamp::now().as_millisecond() - DISCORD_EPOCH).cast_unsigned();
    (millis << 22) + COUNT.fetch_add(1, Ordering::Relaxed)
}

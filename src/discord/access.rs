//! What the bot, and each member, may do in a channel.

use serenity::cache::Cache;
use serenity::model::Permissions;
use serenity::model::channel::{GuildChannel, Message};
use serenity::model::guild::Guild;
use serenity::model::id::{ChannelId, GuildId};

use crate::command::Authority;

/// The permissions that the invite link asks for.
pub(super) const WANTED: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::ADD_REACTIONS)
    .union(Permissions::READ_MESSAGE_HISTORY);

/// What the bot is permitted to do in one channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Access {
    pub post: bool,
    pub embed: bool,
    pub attach: bool,
    pub quote: bool,
    pub react: bool,
}

impl Access {
    /// Every permission. This is also assumed where the real permissions are unknown.
    pub const FULL: Self = Self { post: true, embed: true, attach: true, quote: true, react: true };

    pub fn new(granted: Permissions, in_thread: bool) -> Self {
        let send = if in_thread {
            Permissions::SEND_MESSAGES_IN_THREADS
        } else {
            Permissions::SEND_MESSAGES
        };
        Self {
            post: granted.contains(send | Permissions::VIEW_CHANNEL),
            embed: granted.embed_links(),
            attach: granted.attach_files(),
            quote: granted.read_message_history(),
            react: granted.add_reactions() && granted.read_message_history(),
        }
    }

    pub fn in_channel(cache: &Cache, server: Option<GuildId>, channel: ChannelId) -> Self {
        Self::cached(cache, server, channel).unwrap_or(Self::FULL)
    }

    fn cached(cache: &Cache, server: Option<GuildId>, channel: ChannelId) -> Option<Self> {
        let bot = cache.current_user().id;
        let guild = cache.guild(server?)?;
        let home = home(&guild, channel)?;
        let granted = guild.user_permissions_in(home, guild.members.get(&bot)?);
        Some(Self::new(granted, home.id != channel))
    }

    /// The smaller access to retry with after Discord refused a message with the error `code`.
    /// `None` if leaving parts of the message out cannot help.
    pub fn reduced(self, code: isize) -> Option<Self> {
        const MISSING_PERMISSIONS: isize = 50013;
        const CANNOT_READ_HISTORY: isize = 160_002;
        let less = match code {
            CANNOT_READ_HISTORY => Self { quote: false, ..self },
            MISSING_PERMISSIONS => Self { embed: false, attach: false, ..self },
            _ => self,
        };
        if less == self { None } else { Some(less) }
    }
}

/// The channel whose permissions apply in `channel`: the channel itself, or a thread's parent.
fn home(guild: &Guild, channel: ChannelId) -> Option<&GuildChannel> {
    if let Some(own) = guild.channels.get(&channel) {
        return Some(own);
    }
    let thread = guild.threads.iter().find(|thread| thread.id == channel)?;
    guild.channels.get(&thread.parent_id?)
}

/// The parent channel of the thread that `message` is in. `None` outside a thread.
pub(super) fn parent_of(cache: &Cache, message: &Message) -> Option<ChannelId> {
    let guild = cache.guild(message.guild_id?)?;
    let home = home(&guild, message.channel_id)?.id;
    if home == message.channel_id { None } else { Some(home) }
}

pub(super) fn authority(granted: Permissions) -> Authority {
    if granted.intersects(Permissions::ADMINISTRATOR | Permissions::MANAGE_GUILD) {
        Authority::Manager
    } else if granted.manage_messages() {
        Authority::Moderator
    } else {
        Authority::Member
    }
}

/// The authority of a message's author. Everyone is a manager in their own direct messages.
pub(super) fn author_authority(cache: &Cache, message: &Message) -> Authority {
    let Some(server) = message.guild_id else { return Authority::Manager };
    match author_permissions(cache, server, message) {
        Some(granted) => authority(granted),
        None => Authority::Member,
    }
}

fn author_permissions(cache: &Cache, server: GuildId, message: &Message) -> Option<Permissions> {
    let guild = cache.guild(server)?;
    let home = home(&guild, message.channel_id)?;
    let member = message.member.as_deref()?;
    Some(guild.partial_member_permissions_in(home, message.author.id, member))
}

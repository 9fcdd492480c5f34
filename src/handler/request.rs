//! What a front end asks of the handler.

use jiff::Timestamp;

use crate::command::{Authority, Invocation};
use crate::id::{ChannelId, MessageId, RoleId, ScopeId, UserId};

#[derive(Clone, Debug)]
pub(crate) struct Request {
    pub caller: Caller,
    pub place: Place,
    pub input: Input,
    pub file: Option<Attachment>,
    /// The text of the message that this one replies to, and of any that it forwards.
    pub quoted_text: String,
    /// Its place among the ids of messages, which tells what its author could have seen.
    pub serial: Option<MessageId>,
    /// When the front end received the request. An answer is judged by this time.
    pub received_at: Timestamp,
}

#[derive(Clone, Debug)]
pub(crate) struct Caller {
    pub id: UserId,
    pub name: String,
    /// The language of the caller's app, which only interactions report.
    pub locale: Option<String>,
    pub authority: Authority,
    pub roles: Vec<RoleId>,
}

/// A file that came with a command.
#[derive(Clone, Debug)]
pub(crate) struct Attachment {
    pub url: String,
    /// As declared, which proves nothing.
    pub size: u64,
}

#[derive(Clone, Debug)]
pub(crate) struct Place {
    /// Outside a server this is the caller's id, and for a guest so is `channel`.
    pub scope: ScopeId,
    pub channel: ChannelId,
    /// The channel that a thread belongs to.
    pub parent: Option<ChannelId>,
    pub venue: Venue,
    /// Whether the bot may send messages of its own here.
    pub can_post: bool,
    /// For a guest, the link that would make the bot a member.
    pub invite: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Venue {
    Server,
    Direct,
    Terminal,
    /// A server or chat that the bot is not in, reached by the caller's own install of it.
    Guest,
}

#[derive(Clone, Debug)]
pub(crate) enum Input {
    /// `mentioned` says that the message mentions the bot. The mention is not in `text`.
    Typed {
        text: String,
        mentioned: bool,
        /// The message of the bot's that it is a reply to.
        replies_to: Option<MessageId>,
    },
    Slash(Invocation),
    /// A button, menu or form, with what was picked or filled in.
    Control {
        id: String,
        values: Vec<String>,
    },
}

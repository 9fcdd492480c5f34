//! What passes between a front end and the handler.

use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::command::{Invocation, Question};
use crate::id::{ChannelId, MessageId, ScopeId, SessionId, UserId};
use crate::quiz::Post;
use crate::reply::{Form, Reply};
use crate::view::View;

#[derive(Clone, Debug)]
pub(crate) struct Request {
    pub caller: Caller,
    pub place: Place,
    pub input: Input,
}

#[derive(Clone, Debug)]
pub(crate) struct Caller {
    pub id: UserId,
    pub name: String,
    /// The language of the caller's app, which only interactions report.
    pub locale: Option<String>,
    pub authority: Authority,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Authority {
    Member,
    /// May skip and stop other people's games.
    Moderator,
    /// May also change the settings.
    Manager,
}

#[derive(Clone, Debug)]
pub(crate) struct Place {
    pub scope: ScopeId,
    pub channel: ChannelId,
    /// The channel that a thread belongs to.
    pub parent: Option<ChannelId>,
    pub venue: Venue,
    /// Whether the bot may send messages of its own here.
    pub can_post: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Venue {
    Server,
    Direct,
    Terminal,
}

#[derive(Clone, Debug)]
pub(crate) enum Input {
    /// `mentioned` says that a mention of the bot stood in front of `text`.
    Typed {
        text: String,
        mentioned: bool,
    },
    Slash(Invocation),
    /// A button, menu or form, with what was picked or filled in.
    Control {
        id: String,
        values: Vec<String>,
    },
}

pub(crate) struct Outcome {
    pub response: Response,
    pub effects: Vec<Effect>,
    pub trace: Trace,
}

/// What a typed message did, which decides what editing it may do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trace {
    Nothing,
    /// An edit may change this answer, but never answers a later question.
    Answered(Question),
    /// Something that must not be done again.
    Final,
}

pub(crate) enum Response {
    Silence,
    Reply(Reply),
    /// A reply that takes some solving, to be worked out where it holds up no game.
    Later(Job),
    /// Says that an answer was taken. A reaction will do.
    Receipt(Reply),
    /// Takes the place of the message whose control was used.
    Replace(Reply),
    Form(Form),
}

impl Response {
    /// What to say, if anything. Calling it may take some solving.
    pub fn into_reply(self) -> Option<Box<dyn FnOnce() -> Reply + Send>> {
        match self {
            Self::Silence => None,
            Self::Later(job) => Some(Box::new(|| job.run())),
            Self::Reply(reply)
            | Self::Receipt(reply)
            | Self::Replace(reply)
            | Self::Form(Form { instead: reply, .. }) => Some(Box::new(|| reply)),
        }
    }
}

pub(crate) struct Job {
    view: View,
    work: Box<dyn FnOnce(&View) -> Reply + Send>,
}

impl Job {
    pub(super) fn new(view: View, work: impl FnOnce(&View) -> Reply + Send + 'static) -> Self {
        Self { view, work: Box::new(work) }
    }

    fn run(self) -> Reply {
        let Self { view, work } = self;
        catch_unwind(AssertUnwindSafe(|| work(&view))).unwrap_or_else(|_| view.apology(false))
    }
}

/// Something to send that is not the response to a request.
#[derive(Clone, Debug)]
pub(crate) enum Effect {
    /// To be confirmed with [`Notice::Delivered`] or [`Notice::Refused`].
    Post { ticket: Ticket, reply: Reply },
    /// Updates a message's status line and, if the reply is locked, its controls.
    Restate { at: Address, message: MessageId, reply: Reply },
    /// The response to this request is where [`Effect::Whisper`] for the session belongs.
    Follow(SessionId),
    /// For one player only.
    Whisper { session: SessionId, at: Address, reply: Reply },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Address {
    pub scope: ScopeId,
    pub channel: ChannelId,
}

impl Address {
    /// A direct-message channel, or the terminal, is a scope of its own.
    pub const fn is_private(self) -> bool {
        self.scope.0 == self.channel.0
    }
}

/// Names one message that must arrive exactly once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ticket {
    pub to: Address,
    pub(super) session: SessionId,
    /// Missing for a daily hand.
    pub(super) post: Option<Post>,
}

impl Ticket {
    /// The same for every attempt, across restarts too, and at most 25 characters.
    pub fn nonce(&self) -> String {
        let session = self.session.0;
        match self.post {
            Some(Post::Question(round)) => format!("{session:x}-q{round}"),
            Some(Post::Reveal(round)) => format!("{session:x}-r{round}"),
            Some(Post::Podium) => format!("{session:x}-end"),
            None => format!("{session:x}-day"),
        }
    }
}

/// News from the platform.
#[derive(Clone, Debug)]
pub(crate) enum Notice {
    Delivered(Ticket, MessageId),
    /// It can never be delivered.
    Refused(Ticket),
    ChannelDeleted(ChannelId),
    Joined(ScopeId),
    /// The bot was removed from the server. An outage is not that.
    Removed(ScopeId),
    /// Every server of one shard, those in an outage included.
    Roster {
        servers: Vec<ScopeId>,
        covers: Shard,
    },
}

/// The share of all servers that one connection carries.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shard {
    pub index: u32,
    pub total: u32,
}

impl Shard {
    pub(super) fn carries(self, server: ScopeId) -> bool {
        (server.0 >> 22).checked_rem(self.total.into()) == Some(self.index.into())
    }
}

//! What the handler gives a front end to do, and how that reports back.

use jiff::Timestamp;

use super::{Download, Draft, Fetch, Handler, Lane};
use crate::command::QuestionId;
use crate::id::{ChannelId, MessageId, ScopeId, SessionId, UserId};
use crate::presenter::Receipt;
use crate::quiz::Post;
use crate::reply::{Dialog, Reply};

pub(crate) struct Outcome {
    pub response: Response,
    pub effects: Vec<Effect>,
    pub on_edit: OnEdit,
}

/// What it does to edit the message that was handled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OnEdit {
    RunAgain,
    /// An edit may change this answer, but never answers a later question.
    Reanswer(QuestionId),
    /// It did something that must not be done again.
    Ignore,
}

pub(crate) enum Response {
    Silence,
    Reply(Draft),
    /// Says that an answer was taken. A reaction will do.
    Receipt(Receipt),
    /// Takes the place of the message whose control was used.
    Replace(Draft),
    Dialog(Box<Dialog>),
    /// The response is that of the outcome which the errand leads to.
    AfterErrand(Errand),
}

impl Response {
    /// What to say, if anything.
    pub fn into_draft(self) -> Option<Draft> {
        match self {
            Self::Silence | Self::AfterErrand(_) => None,
            Self::Reply(draft) | Self::Replace(draft) => Some(draft),
            Self::Receipt(receipt) => Some(receipt.reply().into()),
            Self::Dialog(dialog) => Some(dialog.instead.into()),
        }
    }
}

impl<T: Into<Draft>> From<T> for Response {
    fn from(reply: T) -> Self {
        Self::Reply(reply.into())
    }
}

/// Slow work for a front end to run on another thread, in the right lane.
pub(crate) struct Errand {
    pub lane: Lane,
    /// The file to download before the work starts.
    pub fetch: Option<Fetch>,
    work: Box<dyn FnOnce(Option<Download>) -> Resume + Send>,
}

/// The step that follows an errand. A front end calls it on the handler's thread.
pub(crate) type Resume = Box<dyn FnOnce(&mut Handler, Timestamp) -> Outcome + Send>;

impl Errand {
    pub(super) fn new(
        lane: Lane,
        fetch: Option<Fetch>,
        work: impl FnOnce(Option<Download>) -> Resume + Send + 'static,
    ) -> Self {
        Self { lane, fetch, work: Box::new(work) }
    }

    /// `file` is what became of [`Self::fetch`].
    pub fn run(self, file: Option<Download>) -> Resume {
        (self.work)(file)
    }
}

/// Something to do that is not the response to a request.
pub(crate) enum Effect {
    /// To be answered with [`Notice::Delivered`], [`Notice::Failed`] or [`Notice::Refused`].
    Post {
        ticket: Ticket,
        draft: Draft,
    },
    /// Updates a message's status line and, if the reply is locked, its controls.
    /// One with a ticket is answered like a post.
    UpdateStatus {
        at: Address,
        message: MessageId,
        reply: Box<Reply>,
        ticket: Option<Ticket>,
    },
    /// Updates the status line of a guest's game.
    UpdateResponse {
        session: SessionId,
        reply: Box<Reply>,
    },
    /// The response to this request is where [`Effect::Whisper`] for the session belongs, or a guest's game.
    Follow(SessionId),
    /// For one player only. `direct` is their direct messages, if that is where they played.
    Whisper {
        session: SessionId,
        direct: Option<Address>,
        /// The question that was open, with its menu switched off.
        closed: Box<Reply>,
        draft: Draft,
    },
    Errand(Errand),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Address {
    pub scope: ScopeId,
    pub channel: ChannelId,
}

/// Where a post goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Destination {
    Channel(Address),
    /// A guest's game has no channel. Its posts replace the response that its session follows.
    Response,
}

/// Names one message that must arrive exactly once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ticket {
    pub to: Destination,
    pub session: SessionId,
    /// Missing for a daily hand.
    pub(super) post: Option<Post>,
}

impl Ticket {
    /// The ticket of the question that was posted under `nonce`, if one was.
    pub fn of_question(at: Address, nonce: &str) -> Option<Self> {
        let (session, round) = nonce.split_once("-q")?;
        let session = SessionId(u64::from_str_radix(session, 16).ok()?);
        Some(Self {
            to: Destination::Channel(at),
            session,
            post: Some(Post::Question(round.parse().ok()?)),
        })
    }

    /// The same for every attempt, across restarts too, and at most 25 characters.
    pub fn nonce(&self) -> String {
        let session = self.session.0;
        match self.post {
            Some(Post::Question(round)) => format!("{session:x}-q{round}"),
            Some(Post::Reveal(round)) => format!("{session:x}-r{round}"),
            Some(Post::Lock(_)) => format!("{session:x}-lock"),
            Some(Post::Podium) => format!("{session:x}-end"),
            None => format!("{session:x}-day"),
        }
    }
}

/// News from the platform.
pub(crate) enum Notice {
    Delivered(Ticket, MessageId),
    /// A post to [`Destination::Response`] is showing.
    Responded(Ticket),
    /// It did not arrive, but may next time.
    Failed(Ticket),
    /// The response to this player's request did not arrive, so they saw no question in it.
    Unseen(UserId, ChannelId),
    /// From then until now, players could not be heard.
    Outage {
        since: Timestamp,
    },
    /// It can never be delivered.
    Refused(Ticket),
    ChannelDeleted(ChannelId),
    Joined(ScopeId),
    /// The bot was removed from the server. An outage is not that.
    Removed(ScopeId),
    /// Every server among those that `covers` picks out, those in an outage included.
    Roster {
        servers: Vec<ScopeId>,
        covers: Box<dyn Fn(ScopeId) -> bool + Send>,
    },
}

impl From<Vec<Effect>> for Outcome {
    fn from(effects: Vec<Effect>) -> Self {
        Self { response: Response::Silence, effects, on_edit: OnEdit::RunAgain }
    }
}

//! The outbox's jobs, with the queue and the priority of each.

use serenity::model::Timestamp;
use serenity::model::id::{ChannelId, MessageId};

use crate::discord::access::Access;
use crate::handler::{Address, Draft, Lane, Ticket};
use crate::id::{self, SessionId};
use crate::presenter::Receipt;
use crate::reply::Reply;

/// A typed message that may get a response.
#[derive(Clone, Copy)]
pub struct Origin {
    pub channel: ChannelId,
    pub message: MessageId,
    /// Tells the versions of an edited message apart.
    pub edited_at: Option<Timestamp>,
    pub author: id::UserId,
    pub access: Access,
}

/// A new status line for one of a game's messages.
pub struct Status {
    pub at: Address,
    pub message: id::MessageId,
    pub reply: Reply,
    /// Present if the game waits to be told whether the edit was delivered.
    pub ticket: Option<Ticket>,
}

pub enum Job {
    Post(Address, Ticket, Reply),
    UpdateStatus(Status),
    /// A post of a guest's game. A guest cannot post to the channel, so the post replaces the
    /// game's interaction response.
    ReplaceResponse(Ticket, Reply),
    /// A new status line for a guest's game.
    UpdateResponse(SessionId, Reply),
    /// A message to a player's direct messages.
    Whisper(Address, SessionId, Reply),
    React(Origin, Receipt),
    WriteReceipt(Origin, Receipt),
    /// Works out the draft and queues a `Reply`. Without a draft, queues a `Withdraw`.
    Finish(Origin, Option<Draft>),
    Reply(Origin, Reply),
    /// Deletes the bot's reply to a message that, after an edit, no longer needs a reply.
    Withdraw(Origin),
}

/// Identifies a queue of jobs. A queue runs one job at a time, and all queues run side by side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Queue {
    /// Prompt drafts are worked out here, in order, so that solving never holds up a send.
    Drafts(ChannelId),
    /// A search waits for its user's turn, and not for its channel's, so it gets a queue of its own.
    Search(MessageId),
    Messages(ChannelId),
    /// Reactions have a tight rate limit of their own, and must not hold up a reveal.
    Reactions(ChannelId),
    /// A guest's game has no channel, so it gets a queue of its own.
    Response(SessionId),
}

/// A job's rank within its queue. The variants go from most to least urgent.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    Game,
    Receipt,
    Reply,
}

impl Job {
    pub fn queue(&self) -> Queue {
        match self {
            Self::Post(at, ..) | Self::UpdateStatus(Status { at, .. }) | Self::Whisper(at, ..) => {
                Queue::Messages(ChannelId::new(at.channel.0))
            }
            Self::ReplaceResponse(Ticket { session, .. }, _) | Self::UpdateResponse(session, _) => {
                Queue::Response(*session)
            }
            Self::Finish(origin, Some(draft)) if draft.lane() != Lane::Prompt => {
                Queue::Search(origin.message)
            }
            Self::Finish(origin, _) => Queue::Drafts(origin.channel),
            Self::React(origin, _) => Queue::Reactions(origin.channel),
            Self::WriteReceipt(origin, _) | Self::Reply(origin, _) | Self::Withdraw(origin) => {
                Queue::Messages(origin.channel)
            }
        }
    }

    pub const fn priority(&self) -> Priority {
        match self {
            Self::Post(..)
            | Self::UpdateStatus(..)
            | Self::ReplaceResponse(..)
            | Self::UpdateResponse(..)
            | Self::Whisper(..) => Priority::Game,
            Self::React(..) | Self::WriteReceipt(..) => Priority::Receipt,
            Self::Finish(..) | Self::Reply(..) | Self::Withdraw(_) => Priority::Reply,
        }
    }

    /// Merges `later` into this job if one request can do both. Otherwise returns `later`.
    pub fn absorb(&mut self, later: Self) -> Option<Self> {
        match (self, later) {
            (Self::Post(_, ticket, reply), Self::Post(_, again, newer))
            | (Self::ReplaceResponse(ticket, reply), Self::ReplaceResponse(again, newer))
                if *ticket == again =>
            {
                *reply = newer;
            }
            (Self::UpdateResponse(_, reply), Self::UpdateResponse(_, newer)) => *reply = newer,
            (Self::UpdateStatus(status), Self::UpdateStatus(newer))
                if status.message == newer.message =>
            {
                *status = Status { ticket: newer.ticket.or(status.ticket), ..newer };
            }
            (Self::WriteReceipt(_, receipt), Self::WriteReceipt(_, next)) if receipt.has_room() => {
                receipt.merge(next);
            }
            (_, later) => return Some(later),
        }
        None
    }
}

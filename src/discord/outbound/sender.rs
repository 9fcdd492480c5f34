//! Sends to channels: once each, and with as much as the permissions allow.

use std::sync::{Arc, Mutex};

use hashlink::LruCache;
use serde_json::json;
use serenity::model::Timestamp;
use serenity::model::channel::ReactionType;
use serenity::model::id::{ChannelId, GuildId, MessageId};
use tokio::sync::mpsc;

use super::job::{Origin, Status};
use super::render::{self, Payload};
use crate::discord::access::Access;
use crate::discord::api::{Api, ApiError, Emoji, retry};
use crate::discord::lock;
use crate::handler::{Address, Notice, Ticket};
use crate::id::{self, SessionId};
use crate::presenter::Receipt;
use crate::reply::Reply;

/// An envelope rather than a tick, which would look like a verdict.
const RECEIPT: &str = "📨";

/// What has become of our reply to a command.
#[derive(Clone, Copy)]
enum Replied {
    Shown(MessageId),
    Withdrawn(MessageId),
}

pub struct Sender {
    api: Arc<Api>,
    notices: mpsc::Sender<Notice>,
    /// Our reply to each recent command, to be corrected if the command is edited.
    replies: Mutex<LruCache<MessageId, Replied>>,
    /// The latest edit of each command that has been responded to.
    edits: Mutex<LruCache<MessageId, Timestamp>>,
}

impl Sender {
    pub fn new(api: Arc<Api>, notices: mpsc::Sender<Notice>) -> Self {
        let (replies, edits) = (Mutex::new(LruCache::new(2048)), Mutex::new(LruCache::new(2048)));
        Self { api, notices, replies, edits }
    }

    pub async fn post(&self, at: Address, ticket: Ticket, reply: &Reply) -> Result<(), ApiError> {
        let (channel, access) = self.locate(at);
        let sent = self.send(channel, access, reply, &ticket.nonce(), None).await;
        self.report(ticket, sent.as_ref().map(|&message| delivered(ticket, message))).await;
        sent.map(drop)
    }

    pub async fn update_status(&self, status: Status) -> Result<(), ApiError> {
        let Status { at, message, reply, ticket } = status;
        let (channel, access) = self.locate(at);
        let edit = |emoji: &Emoji| Payload::bare(render::status_update(&reply, access, emoji));
        let sent = self.write(channel, Some(MessageId::new(message.0)), edit).await;
        if let Some(ticket) = ticket {
            self.report(ticket, sent.as_ref().map(|&message| delivered(ticket, message))).await;
        }
        sent.map(drop)
    }

    pub async fn whisper(
        &self,
        at: Address,
        session: SessionId,
        reply: &Reply,
    ) -> Result<(), ApiError> {
        let (channel, access) = self.locate(at);
        self.send(channel, access, reply, &nonce('w', session.0), None).await.map(drop)
    }

    pub async fn react(&self, origin: Origin) -> Result<(), ApiError> {
        let emoji = ReactionType::Unicode(RECEIPT.to_owned());
        retry(|| self.api.http.create_reaction(origin.channel, origin.message, &emoji)).await
    }

    /// Like a reaction, it stays if the answer is edited.
    pub async fn write_receipt(&self, origin: Origin, receipt: &Receipt) -> Result<(), ApiError> {
        let quoting = receipt.is_for_one_player().then_some(origin.message);
        // Not the message's id: once edited it may head a second receipt, with other names.
        let nonce = nonce('a', rand::random());
        self.send(origin.channel, origin.access, &receipt.reply(), &nonce, quoting).await.map(drop)
    }

    pub async fn reply(&self, origin: Origin, reply: &Reply) -> Result<(), ApiError> {
        if !self.take_as_latest(origin) {
            return Ok(());
        }
        let Origin { channel, message, author, access, .. } = origin;
        let earlier = lock(&self.replies).get(&message).copied();
        let follows = match earlier {
            Some(Replied::Shown(earlier)) => {
                let edit = |emoji: &Emoji| render::message(reply, access, emoji);
                return self.write(channel, Some(earlier), edit).await.map(drop);
            }
            // Under the first nonce, Discord would take this for a repeat of the deleted reply.
            Some(Replied::Withdrawn(earlier)) => earlier,
            None => message,
        };
        let nonce = nonce('r', follows.get());
        let sent = self.send(channel, access, reply, &nonce, Some(message)).await;
        if sent.is_err() && reply.private {
            let _ = self.notices.send(Notice::Unseen(author, id::ChannelId(channel.get()))).await;
        }
        lock(&self.replies).insert(message, Replied::Shown(sent?));
        Ok(())
    }

    /// Notes that this version of a command is being responded to, unless a later one has been.
    /// A slow search can end after the reply to an edit of its command.
    fn take_as_latest(&self, origin: Origin) -> bool {
        let mut edits = lock(&self.edits);
        let is_latest = origin.edited_at >= edits.get(&origin.message).copied();
        if is_latest && let Some(edited_at) = origin.edited_at {
            edits.insert(origin.message, edited_at);
        }
        is_latest
    }

    pub async fn withdraw(&self, origin: Origin) -> Result<(), ApiError> {
        if !self.take_as_latest(origin) {
            return Ok(());
        }
        let Some(Replied::Shown(earlier)) = lock(&self.replies).get(&origin.message).copied()
        else {
            return Ok(());
        };
        lock(&self.replies).insert(origin.message, Replied::Withdrawn(earlier));
        retry(|| self.api.http.delete_message(origin.channel, earlier, None)).await
    }

    async fn write(
        &self,
        channel: ChannelId,
        existing: Option<MessageId>,
        payload: impl Fn(&Emoji) -> Payload,
    ) -> Result<MessageId, ApiError> {
        self.api
            .with_emoji(|emoji| self.api.write_message(channel, existing, payload(&emoji)))
            .await
    }

    /// Tells the handler what became of a ticket. `sent` holds the notice of a success.
    pub async fn report(&self, ticket: Ticket, sent: Result<Notice, &ApiError>) {
        let notice = match sent {
            Ok(success) => success,
            Err(error) if error.is_transient() || error.is_bad_token() => Notice::Failed(ticket),
            Err(_) => Notice::Refused(ticket),
        };
        let _ = self.notices.send(notice).await;
    }

    fn locate(&self, at: Address) -> (ChannelId, Access) {
        let channel = ChannelId::new(at.channel.0);
        (channel, Access::in_channel(&self.api.cache(), Some(GuildId::new(at.scope.0)), channel))
    }

    /// The nonce makes Discord drop a repeat, so a retry after a timeout posts nothing twice.
    async fn send(
        &self,
        channel: ChannelId,
        mut access: Access,
        reply: &Reply,
        nonce: &str,
        quoting: Option<MessageId>,
    ) -> Result<MessageId, ApiError> {
        // Asking anyway would count toward the ban on too many refused requests.
        if !access.post {
            return Err(ApiError::NotAllowed);
        }
        loop {
            let post = move |emoji: &Emoji| {
                let Payload { mut body, file } = render::message(reply, access, emoji);
                body["nonce"] = nonce.into();
                body["enforce_nonce"] = true.into();
                if let Some(quoted) = quoting.filter(|_| access.quote) {
                    body["message_reference"] = json!({ "channel_id": channel, "message_id": quoted, "fail_if_not_exists": false });
                }
                Payload { body, file }
            };
            match self.write(channel, None, post).await {
                Ok(message) => return Ok(message),
                Err(error) => access = access.reduced(error.code()).ok_or(error)?,
            }
        }
    }
}

/// Never a bare number: Discord's apps match nonces against message ids, and would take our
/// message for the one that it answers.
fn nonce(kind: char, number: u64) -> String {
    format!("{kind}{number}")
}

fn delivered(ticket: Ticket, message: MessageId) -> Notice {
    Notice::Delivered(ticket, id::MessageId(message.get()))
}

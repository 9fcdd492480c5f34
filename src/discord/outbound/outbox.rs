//! Sends to channels: once each, in order, and with as much as the permissions allow.

use std::sync::{Arc, Mutex};

use hashlink::LruCache;
use serde_json::json;
use serenity::model::channel::ReactionType;
use serenity::model::id::{ChannelId, GuildId, MessageId};
use tokio::sync::mpsc;

use super::interactions::Responder;
use super::queues::Queues;
use super::render::{self, Drawn, Payload};
use crate::discord::access::Access;
use crate::discord::api::{Api, ApiError, retry};
use crate::discord::lock;
use crate::handler::{Address, Draft, Notice, Response, Ticket};
use crate::id::{self, SessionId};
use crate::reply::Reply;

/// An envelope rather than a tick, which would look like a verdict.
const RECEIPT: &str = "📨";

/// A typed message that may get a response.
#[derive(Clone, Copy)]
pub struct Origin {
    pub channel: ChannelId,
    pub message: MessageId,
    pub access: Access,
}

/// Reactions have a tight rate limit of their own, and must not hold up a reveal.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Queue {
    /// Replies are worked out here, in order, so that solving never holds up a send.
    Drafts(ChannelId),
    Messages(ChannelId),
    Reactions(ChannelId),
}

/// What has become of our reply to a command.
#[derive(Clone, Copy)]
enum Replied {
    Shown(MessageId),
    Withdrawn(MessageId),
}

pub struct Outbox {
    api: Arc<Api>,
    notices: mpsc::Sender<Notice>,
    queues: Queues<Queue>,
    /// Our reply to each recent command, to be corrected if the command is edited.
    replies: Mutex<LruCache<MessageId, Replied>>,
    /// The latest interaction of each sprint. Tokens are never stored.
    followed: Mutex<LruCache<SessionId, Responder>>,
}

impl Outbox {
    pub fn new(api: Arc<Api>, notices: mpsc::Sender<Notice>) -> Arc<Self> {
        Arc::new(Self {
            api,
            notices,
            queues: Queues::new(),
            replies: Mutex::new(LruCache::new(2048)),
            followed: Mutex::new(LruCache::new(2048)),
        })
    }

    pub fn is_idle(&self) -> bool {
        self.queues.is_idle()
    }

    pub fn respond(self: &Arc<Self>, origin: Origin, response: Response, is_edit: bool) {
        let response = match response {
            Response::Receipt(reply) if origin.access.react => {
                self.queue(Queue::Reactions(origin.channel), move |this| this.react(origin, reply));
                Response::Silence
            }
            other => other,
        };
        let draft = response.into_draft();
        if draft.is_some() || is_edit {
            self.queue(Queue::Drafts(origin.channel), move |this| async move {
                let queue = Queue::Messages(origin.channel);
                match draft {
                    Some(draft) => {
                        let drawn = Drawn::from(draft).await;
                        drawn
                            .into_iter()
                            .for_each(|it| this.queue(queue, move |this| this.reply(origin, it)));
                    }
                    None => this.queue(queue, move |this| this.withdraw(origin)),
                }
                Ok(())
            });
        }
    }

    pub fn post(self: &Arc<Self>, ticket: Ticket, draft: Draft) {
        self.draw_then(ticket.to, draft, move |this, drawn| this.send_post(ticket, drawn));
    }

    pub fn update_status(
        self: &Arc<Self>,
        at: Address,
        message: id::MessageId,
        reply: Reply,
        ticket: Option<Ticket>,
    ) {
        let (channel, access) = self.locate(at);
        let edit = Payload::bare(render::status_update(&reply, access));
        self.queue(Queue::Messages(channel), move |this| async move {
            let sent = this.api.write_message(channel, Some(MessageId::new(message.0)), edit).await;
            if let Some(ticket) = ticket {
                this.report(ticket, &sent).await;
            }
            sent.map(drop)
        });
    }

    pub fn follow(&self, session: SessionId, responder: Option<Responder>) {
        responder.map(|responder| lock(&self.followed).insert(session, responder));
    }

    /// After a restart there is no token, and the player sees the result when they next use a control.
    pub fn whisper(self: &Arc<Self>, session: SessionId, direct: Option<Address>, draft: Draft) {
        if let Some(at) = direct {
            self.draw_then(at, draft, move |this, drawn| async move {
                let (channel, access) = this.locate(at);
                this.send(channel, access, &drawn, &session.to_string(), None).await.map(drop)
            });
        } else if let Some(responder) = lock(&self.followed).remove(&session) {
            let api = Arc::clone(&self.api);
            tokio::spawn(async move {
                if let Some(drawn) = Drawn::from(draft).await
                    && let Err(error) = responder.follow_up(&api, &drawn).await
                {
                    tracing::warn!(%error, "a sprint's review was not delivered");
                }
            });
        }
    }

    /// A game sends one message at a time, so it needs no queue for its drafts.
    fn draw_then<F>(
        self: &Arc<Self>,
        at: Address,
        draft: Draft,
        send: impl FnOnce(Arc<Self>, Drawn) -> F + Send + 'static,
    ) where
        F: Future<Output = Result<(), ApiError>> + Send + 'static,
    {
        let this = Arc::clone(self);
        tokio::spawn(async move {
            if let Some(drawn) = Drawn::from(draft).await {
                this.queue(Queue::Messages(ChannelId::new(at.channel.0)), |this| send(this, drawn));
            }
        });
    }

    fn queue<F>(self: &Arc<Self>, queue: Queue, task: impl FnOnce(Arc<Self>) -> F)
    where
        F: Future<Output = Result<(), ApiError>> + Send + 'static,
    {
        let (Queue::Drafts(channel) | Queue::Messages(channel) | Queue::Reactions(channel)) = queue;
        let task = task(Arc::clone(self));
        self.queues.push(queue, async move {
            if let Err(error) = task.await {
                tracing::warn!(%error, %channel, "a message was not delivered");
            }
        });
    }

    fn locate(&self, at: Address) -> (ChannelId, Access) {
        let channel = ChannelId::new(at.channel.0);
        (channel, Access::in_channel(&self.api.cache(), Some(GuildId::new(at.scope.0)), channel))
    }

    async fn react(self: Arc<Self>, origin: Origin, receipt: Reply) -> Result<(), ApiError> {
        let emoji = ReactionType::Unicode(RECEIPT.to_owned());
        let reacted =
            retry(|| self.api.http.create_reaction(origin.channel, origin.message, &emoji)).await;
        match reacted {
            Err(ApiError::Status { status: 403, .. }) => {
                self.respond(origin, receipt.into(), false);
                Ok(())
            }
            other => other,
        }
    }

    async fn reply(self: Arc<Self>, origin: Origin, drawn: Drawn) -> Result<(), ApiError> {
        let Origin { channel, message, access } = origin;
        let earlier = lock(&self.replies).get(&message).copied();
        let nonce = match earlier {
            Some(Replied::Shown(earlier)) => {
                return self
                    .api
                    .write_message(channel, Some(earlier), drawn.payload(access))
                    .await
                    .map(drop);
            }
            // Under the first nonce, Discord would take this for a repeat of the deleted reply.
            Some(Replied::Withdrawn(earlier)) => earlier,
            None => message,
        };
        let sent = self.send(channel, access, &drawn, &nonce.to_string(), Some(message)).await?;
        lock(&self.replies).insert(message, Replied::Shown(sent));
        Ok(())
    }

    /// Deletes our reply to a message that, as edited, needs none.
    async fn withdraw(self: Arc<Self>, origin: Origin) -> Result<(), ApiError> {
        let Some(Replied::Shown(earlier)) = lock(&self.replies).get(&origin.message).copied()
        else {
            return Ok(());
        };
        lock(&self.replies).insert(origin.message, Replied::Withdrawn(earlier));
        retry(|| self.api.http.delete_message(origin.channel, earlier, None)).await
    }

    async fn send_post(self: Arc<Self>, ticket: Ticket, drawn: Drawn) -> Result<(), ApiError> {
        let (channel, access) = self.locate(ticket.to);
        let sent = self.send(channel, access, &drawn, &ticket.nonce(), None).await;
        self.report(ticket, &sent).await;
        sent.map(drop)
    }

    async fn report(&self, ticket: Ticket, sent: &Result<MessageId, ApiError>) {
        let notice = match sent {
            Ok(message) => Notice::Delivered(ticket, id::MessageId(message.get())),
            Err(error) if error.is_transient() || error.is_bad_token() => Notice::Failed(ticket),
            Err(_) => Notice::Refused(ticket),
        };
        let _ = self.notices.send(notice).await;
    }

    /// The nonce makes Discord drop a repeat, so a retry after a timeout posts nothing twice.
    async fn send(
        &self,
        channel: ChannelId,
        mut access: Access,
        drawn: &Drawn,
        nonce: &str,
        quoting: Option<MessageId>,
    ) -> Result<MessageId, ApiError> {
        // Asking anyway would count toward the ban on too many refused requests.
        if !access.post {
            return Err(ApiError::NotAllowed);
        }
        loop {
            let Payload { mut body, files } = drawn.payload(access);
            body["nonce"] = nonce.into();
            body["enforce_nonce"] = true.into();
            if let Some(quoted) = quoting.filter(|_| access.quote) {
                body["message_reference"] = json!({ "channel_id": channel, "message_id": quoted, "fail_if_not_exists": false });
            }
            match self.api.write_message(channel, None, Payload { body, files }).await {
                Ok(message) => return Ok(message),
                Err(error) => access = access.reduced(error.code()).ok_or(error)?,
            }
        }
    }
}

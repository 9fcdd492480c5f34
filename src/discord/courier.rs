//! Sends to channels: once each, in order, and with as much as the permissions allow.

use std::sync::{Arc, Mutex};

use serde_json::json;
use serenity::model::channel::ReactionType;
use serenity::model::id::{ChannelId, GuildId, MessageId};

use super::access::Access;
use super::api::{Api, ApiError, retry};
use super::interactions::Responder;
use super::lanes::Lanes;
use super::lock;
use super::owner::Inbox;
use super::recent::Recent;
use super::render::{self, Drawn, Payload};
use crate::handler::{Address, Effect, Notice, Response, Ticket};
use crate::id::{self, SessionId};
use crate::reply::Reply;

/// An envelope rather than a tick, which would look like a verdict.
const RECEIPT: &str = "📨";

/// A typed message that may get a response.
#[derive(Clone, Copy)]
pub(super) struct Origin {
    pub channel: ChannelId,
    pub message: MessageId,
    pub access: Access,
}

/// Reactions have a tight rate limit of their own, and must not hold up a reveal.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Lane {
    Messages(ChannelId),
    Reactions(ChannelId),
}

/// What has become of our reply to a command.
#[derive(Clone, Copy)]
enum Replied {
    Shown(MessageId),
    Withdrawn(MessageId),
}

pub(super) struct Courier {
    api: Arc<Api>,
    inbox: Inbox,
    lanes: Lanes<Lane>,
    /// Our reply to each recent command, to be corrected if the command is edited.
    replies: Mutex<Recent<MessageId, Replied, 2048>>,
    /// The latest interaction of each sprint. Tokens are never stored.
    followed: Mutex<Recent<SessionId, Responder, 2048>>,
}

impl Courier {
    pub fn new(api: Arc<Api>, inbox: Inbox) -> Arc<Self> {
        Arc::new(Self {
            api,
            inbox,
            lanes: Lanes::new(),
            replies: Mutex::default(),
            followed: Mutex::default(),
        })
    }

    pub fn is_idle(&self) -> bool {
        self.lanes.is_idle()
    }

    pub fn respond(self: &Arc<Self>, origin: Origin, response: Response, is_edit: bool) {
        let response = match response {
            Response::Receipt(reply) if origin.access.react => {
                self.queue(Lane::Reactions(origin.channel), move |this| this.react(origin, reply));
                Response::Silence
            }
            other => other,
        };
        match response.into_reply() {
            Some(reply) => {
                self.queue(Lane::Messages(origin.channel), move |this| this.reply(origin, reply))
            }
            None if is_edit => {
                self.queue(Lane::Messages(origin.channel), move |this| this.withdraw(origin))
            }
            None => {}
        }
    }

    /// `responder` is the interaction that brought the effects about, if one did.
    pub fn dispatch(self: &Arc<Self>, effects: Vec<Effect>, responder: Option<&Responder>) {
        for effect in effects {
            match effect {
                Effect::Post { ticket, reply } => {
                    self.queue_at(ticket.to, move |this| this.post(ticket, reply))
                }
                Effect::Restate { at, message, reply } => {
                    self.queue_at(at, move |this| this.restate(at, message, reply))
                }
                Effect::Follow(session) => {
                    responder
                        .map(|responder| lock(&self.followed).insert(session, responder.clone()));
                }
                Effect::Whisper { session, at, reply } => {
                    self.queue_at(at, move |this| this.whisper(session, at, reply))
                }
            }
        }
    }

    fn queue_at<F>(self: &Arc<Self>, at: Address, task: impl FnOnce(Arc<Self>) -> F)
    where
        F: Future<Output = Result<(), ApiError>> + Send + 'static,
    {
        self.queue(Lane::Messages(ChannelId::new(at.channel.0)), task);
    }

    fn queue<F>(self: &Arc<Self>, lane: Lane, task: impl FnOnce(Arc<Self>) -> F)
    where
        F: Future<Output = Result<(), ApiError>> + Send + 'static,
    {
        let (Lane::Messages(channel) | Lane::Reactions(channel)) = lane;
        let task = task(Arc::clone(self));
        self.lanes.push(lane, async move {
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
                self.reply(origin, Box::new(|| receipt)).await
            }
            other => other,
        }
    }

    async fn reply(
        self: Arc<Self>,
        origin: Origin,
        reply: Box<dyn FnOnce() -> Reply + Send>,
    ) -> Result<(), ApiError> {
        let Origin { channel, message, access } = origin;
        let Some(drawn) = Drawn::from(reply).await else { return Ok(()) };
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

    async fn post(self: Arc<Self>, ticket: Ticket, reply: Reply) -> Result<(), ApiError> {
        let (channel, access) = self.locate(ticket.to);
        let Some(drawn) = Drawn::from(|| reply).await else { return Ok(()) };
        let sent = self.send(channel, access, &drawn, &ticket.nonce(), None).await;
        match &sent {
            Ok(message) => {
                self.inbox.notify(Notice::Delivered(ticket, id::MessageId(message.get()))).await
            }
            // The handler sends it again later.
            Err(error) if error.is_transient() || error.is_bad_token() => {}
            Err(_) => self.inbox.notify(Notice::Refused(ticket)).await,
        }
        sent.map(drop)
    }

    async fn restate(
        self: Arc<Self>,
        at: Address,
        message: id::MessageId,
        reply: Reply,
    ) -> Result<(), ApiError> {
        let (channel, access) = self.locate(at);
        let edit = Payload::bare(render::restatement(&reply, access));
        self.api.write_message(channel, Some(MessageId::new(message.0)), edit).await.map(drop)
    }

    /// After a restart there is no token, and the player sees the result when they next use a control.
    async fn whisper(
        self: Arc<Self>,
        session: SessionId,
        at: Address,
        reply: Reply,
    ) -> Result<(), ApiError> {
        let responder = lock(&self.followed).get(&session).cloned();
        let Some(drawn) = Drawn::from(|| reply).await else { return Ok(()) };
        if at.is_private() {
            let (channel, access) = self.locate(at);
            self.send(channel, access, &drawn, &session.to_string(), None).await?;
        } else if let Some(responder) = responder {
            responder.follow_up(&self.api, &drawn).await?;
        }
        Ok(())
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

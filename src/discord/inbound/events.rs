//! Routes each gateway event to the handler as a request or a notice, and drops duplicates.

use std::sync::{Arc, Mutex};

use futures_util::future::Either;
use hashlink::LruCache;
use serenity::cache::Cache;
use serenity::model::Timestamp;
use serenity::model::application::{CommandInteraction, Interaction};
use serenity::model::channel::{Message, MessageType, Nonce};
use serenity::model::event::{Event, MessageUpdateEvent};
use serenity::model::gateway::Ready;
use serenity::model::id::{GuildId, InteractionId, MessageId};
use tokio::runtime::Handle;
use tokio::sync::Semaphore;

use super::inbox::Inbox;
use super::{autocomplete, contents, gaps, guests, requests};
use crate::discord::api::Api;
use crate::discord::lock;
use crate::discord::outbound::{Responder, Trigger};
use crate::handler::{Address, Notice, Ticket};
use crate::id::{self, ScopeId};
use crate::presenter::Presenter;

/// An edit corrects a command only within this time after the command was sent.
const EDIT_WINDOW_SECONDS: i64 = 5 * 60;
const MOST_OPEN_INTERACTIONS: usize = 4096;

pub struct Events {
    api: Arc<Api>,
    inbox: Inbox,
    presenter: Presenter,
    membership: guests::Membership,
    /// The main runtime. Responses run on it, because a connection's own runtime ends with the
    /// connection.
    runtime: Handle,
    open_interactions: Arc<Semaphore>,
    /// What has arrived recently, since Discord may deliver an event twice.
    seen: Mutex<LruCache<News, ()>>,
}

/// Something to act on only once. A message's versions are told apart by the time of their edit.
#[derive(PartialEq, Eq, Hash)]
enum News {
    Text(MessageId, Option<i64>),
    Preview(MessageId, Option<i64>),
    Interaction(InteractionId),
}

impl Events {
    pub fn new(api: Arc<Api>, inbox: Inbox, presenter: Presenter) -> Self {
        let open_interactions = Arc::new(Semaphore::new(MOST_OPEN_INTERACTIONS));
        Self {
            api,
            inbox,
            presenter,
            membership: guests::Membership::default(),
            runtime: Handle::current(),
            open_interactions,
            seen: Mutex::new(LruCache::new(8192)),
        }
    }

    pub async fn take(&self, cache: &Cache, event: Event) {
        let notice = match event {
            // The gateway's echo of a question confirms its delivery. The echo precedes every
            // player's answer, while the HTTP response to the post may come late or never.
            Event::MessageCreate(created)
                if let Some(shown) = echo_of_question(cache, &created.message) =>
            {
                shown
            }
            Event::MessageCreate(created) => return self.message(cache, &created.message, true),
            Event::MessageUpdate(update) => return self.update(cache, &update),
            Event::InteractionCreate(created) => {
                return self.interaction(cache, created.interaction);
            }
            Event::Unknown(unknown) => {
                if let Some(salvaged) = gaps::salvage(unknown) {
                    self.interaction(cache, salvaged);
                }
                return;
            }
            Event::ThreadListSync(sync) => return gaps::cache_threads(cache, sync),
            Event::Ready(event) => roster(&event.ready),
            Event::GuildCreate(event) => Notice::Joined(scope_of(event.guild.id)),
            Event::GuildDelete(event) if !event.guild.unavailable => {
                self.membership.note_removal(event.guild.id);
                Notice::Removed(scope_of(event.guild.id))
            }
            Event::ChannelDelete(event) => {
                Notice::ChannelDeleted(id::ChannelId(event.channel.id.get()))
            }
            Event::ThreadDelete(event) => {
                Notice::ChannelDeleted(id::ChannelId(event.thread.id.get()))
            }
            _ => return,
        };
        let _ = self.inbox.notices().send(notice).await;
    }

    fn is_new(&self, news: News) -> bool {
        lock(&self.seen).insert(news, ()).is_none()
    }

    /// Handles a recent message again after an edit, or once its link has a preview.
    fn update(&self, cache: &Cache, update: &MessageUpdateEvent) {
        let age = Timestamp::now().unix_timestamp() - update.id.created_at().unix_timestamp();
        if age > EDIT_WINDOW_SECONDS || update.author.is_none() {
            return;
        }
        let mut message = Message::default();
        update.apply_to_message(&mut message);
        self.message(cache, &message, update.edited_timestamp.is_some());
    }

    /// `may_be_rewritten` is false for an update that cannot have changed what the author wrote.
    fn message(&self, cache: &Cache, message: &Message, may_be_rewritten: bool) {
        if let Some(server) = message.guild_id {
            self.membership.note_message(cache, server);
        }
        let is_spoken = matches!(message.kind, MessageType::Regular | MessageType::InlineReply);
        if message.author.bot || !is_spoken || contents::is_blank(message) {
            return;
        }
        let edited_at = message.edited_timestamp.map(|at| at.timestamp_micros());
        let has_new_text = may_be_rewritten && self.is_new(News::Text(message.id, edited_at));
        let has_new_preview = contents::embedded_picture(message).is_some()
            && self.is_new(News::Preview(message.id, edited_at));
        if !has_new_text && !has_new_preview {
            return;
        }
        let (request, origin) = requests::of_message(cache, message);
        // Where the bot cannot reply, a message must not start a game or count as an answer.
        if !origin.access.post {
            return;
        }
        if has_new_text {
            self.inbox.typed(request, origin);
        } else {
            self.inbox.previewed(request, origin);
        }
    }

    /// Responds to an autocomplete request, or drops the request under load: the next keystroke
    /// asks again.
    fn suggest(&self, typing: CommandInteraction, is_guest: bool) {
        let Ok(permit) = Arc::clone(&self.open_interactions).try_acquire_owned() else { return };
        if !self.is_new(News::Interaction(typing.id)) {
            return;
        }
        let api = Arc::clone(&self.api);
        let presenter = self.presenter.clone();
        let inbox = self.inbox.clone();
        let server = if is_guest { None } else { typing.guild_id.map(scope_of) };
        self.runtime.spawn(async move {
            let choices = autocomplete::choices(&typing, server, &presenter, &inbox).await;
            let responder = Responder {
                id: typing.id,
                token: typing.token,
                trigger: Trigger::Control,
                user: id::UserId(typing.user.id.get()),
                is_guest,
            };
            if let Err(error) = responder.suggest(&api, &choices).await {
                tracing::debug!(%error, "suggestions were not delivered");
            }
            drop(permit);
        });
    }

    fn interaction(&self, cache: &Cache, interaction: Interaction) {
        let is_guest = guests::is_guest(cache, &self.membership, &interaction);
        if let Interaction::Autocomplete(typing) = interaction {
            return self.suggest(typing, is_guest);
        }
        let read = requests::of_interaction(interaction, is_guest, &self.presenter);
        let Some((request, responder)) = read else { return };
        if !self.is_new(News::Interaction(responder.id)) {
            return;
        }
        let Ok(permit) = Arc::clone(&self.open_interactions).try_acquire_owned() else {
            return tracing::warn!("an interaction was dropped: too many are waiting for Discord");
        };
        let unseen = Notice::Unseen(request.caller.id, request.place.channel);
        let notices = self.inbox.notices();
        let api = Arc::clone(&self.api);
        let presenter = self.presenter.clone();
        let inbox = self.inbox.clone();
        let has_file = request.file.is_some();
        let asked = responder.clone();
        // Requests are queued right here, to keep their order. A request with a file is queued only
        // after its interaction has been deferred.
        let answered = if has_file {
            Either::Left(async move { inbox.interaction(request, asked).await })
        } else {
            Either::Right(inbox.interaction(request, asked))
        };
        self.runtime.spawn(async move {
            let response =
                async { answered.await.unwrap_or_else(|| presenter.apology(false).into()) };
            let responded = if has_file {
                responder.defer_and_respond(&api, response).await
            } else {
                responder.respond(&api, response).await
            };
            if let Err(error) = responded {
                tracing::warn!(%error, "an interaction got no response");
                let _ = notices.send(unseen).await;
            }
            drop(permit);
        });
    }
}

/// The notice of delivery, if `message` is one of the bot's own questions, recognised by its nonce.
fn echo_of_question(cache: &Cache, message: &Message) -> Option<Notice> {
    if message.author.id != cache.current_user().id {
        return None;
    }
    let Some(Nonce::String(nonce)) = &message.nonce else { return None };
    let channel = message.channel_id.get();
    let scope = ScopeId(message.guild_id.map_or(channel, GuildId::get));
    let ticket = Ticket::of_question(Address { scope, channel: id::ChannelId(channel) }, nonce)?;
    Some(Notice::Delivered(ticket, id::MessageId(message.id.get())))
}

fn scope_of(server: GuildId) -> ScopeId {
    ScopeId(server.get())
}

/// The servers that a shard has just listed. The list says nothing of other shards' servers.
fn roster(ready: &Ready) -> Notice {
    let shard = ready.shard;
    Notice::Roster {
        servers: ready.guilds.iter().map(|guild| scope_of(guild.id)).collect(),
        covers: Box::new(move |server| {
            let Some(shard) = shard else { return true };
            serenity::utils::shard_id(GuildId::new(server.0.max(1)), shard.total) == shard.id.0
        }),
    }
}

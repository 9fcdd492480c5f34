//! Turns gateway events into requests and notices.

use std::sync::{Arc, Mutex};

use serenity::cache::Cache;
use serenity::model::application::{ActionRowComponent, ComponentInteractionDataKind, Interaction};
use serenity::model::channel::{ChannelType, Message, MessageType, PartialChannel};
use serenity::model::event::{Event, MessageUpdateEvent};
use serenity::model::guild::Member;
use serenity::model::id::{ChannelId, GuildId, InteractionId};
use serenity::model::user::User;
use serenity::model::{Permissions, Timestamp};
use tokio::runtime::Handle;
use tokio::sync::Semaphore;

use super::access::{self, Access};
use super::api::Api;
use super::courier::Origin;
use super::interactions::{Responder, Trigger};
use super::owner::Inbox;
use super::recent::Recent;
use super::{commands, lock};
use crate::handler::{Authority, Caller, Input, Notice, Place, Request, Response, Shard, Venue};
use crate::id::{self, ScopeId, UserId};
use crate::view::View;

/// How long after it was sent an edit still corrects a command.
const EDIT_WINDOW_SECONDS: i64 = 5 * 60;
const MOST_OPEN_INTERACTIONS: usize = 4096;

pub(super) struct Events {
    api: Arc<Api>,
    inbox: Inbox,
    view: View,
    /// Responses run here, since a connection's own runtime ends with it.
    runtime: Handle,
    open_interactions: Arc<Semaphore>,
    /// Discord may deliver an event twice. An edit is told apart by its time.
    seen: Mutex<Recent<(u64, Option<i64>), (), 8192>>,
}

/// The fields that every kind of interaction has.
struct Envelope {
    id: InteractionId,
    token: String,
    user: User,
    member: Option<Member>,
    locale: String,
    server: Option<GuildId>,
    channel_id: ChannelId,
    channel: Option<PartialChannel>,
    granted: Option<Permissions>,
}

macro_rules! envelope {
    ($it:ident) => {
        Envelope {
            id: $it.id,
            token: $it.token,
            user: $it.user,
            member: $it.member.map(|member| Member::clone(&member)),
            locale: $it.locale,
            server: $it.guild_id,
            channel_id: $it.channel_id,
            channel: $it.channel,
            granted: $it.app_permissions,
        }
    };
}

impl Events {
    pub fn new(api: Arc<Api>, inbox: Inbox, view: View) -> Self {
        let open_interactions = Arc::new(Semaphore::new(MOST_OPEN_INTERACTIONS));
        Self {
            api,
            inbox,
            view,
            runtime: Handle::current(),
            open_interactions,
            seen: Mutex::default(),
        }
    }

    pub async fn take(&self, cache: &Cache, event: Event) {
        let server = |id: GuildId| ScopeId(id.get());
        let notice = match event {
            Event::MessageCreate(created) => return self.message(cache, &created.message),
            Event::MessageUpdate(update) => return self.edit(cache, &update),
            Event::InteractionCreate(created) => return self.interaction(created.interaction),
            Event::Unknown(unknown) => {
                return tracing::warn!(name = %unknown.kind, "an event could not be read");
            }
            Event::Ready(event) => {
                let covers = event.ready.shard.map_or(Shard { index: 0, total: 1 }, |it| Shard {
                    index: it.id.0,
                    total: it.total,
                });
                Notice::Roster {
                    servers: event.ready.guilds.iter().map(|guild| server(guild.id)).collect(),
                    covers,
                }
            }
            Event::GuildCreate(event) => Notice::Joined(server(event.guild.id)),
            Event::GuildDelete(event) if !event.guild.unavailable => {
                Notice::Removed(server(event.guild.id))
            }
            Event::ChannelDelete(event) => {
                Notice::ChannelDeleted(id::ChannelId(event.channel.id.get()))
            }
            Event::ThreadDelete(event) => {
                Notice::ChannelDeleted(id::ChannelId(event.thread.id.get()))
            }
            _ => return,
        };
        self.inbox.notify(notice).await;
    }

    fn is_new(&self, id: u64, edited_at: Option<Timestamp>) -> bool {
        lock(&self.seen).insert((id, edited_at.map(|at| at.timestamp_micros())), ())
    }

    /// A link's preview arriving is an update too, but no edit.
    fn edit(&self, cache: &Cache, update: &MessageUpdateEvent) {
        let age = update
            .edited_timestamp
            .map(|at| at.unix_timestamp() - update.id.created_at().unix_timestamp());
        if age.is_some_and(|age| age <= EDIT_WINDOW_SECONDS)
            && update.author.is_some()
            && update.content.is_some()
        {
            let mut message = Message::default();
            update.apply_to_message(&mut message);
            self.message(cache, &message);
        }
    }

    fn message(&self, cache: &Cache, message: &Message) {
        let is_spoken = matches!(message.kind, MessageType::Regular | MessageType::InlineReply);
        if message.author.bot
            || !is_spoken
            || message.content.is_empty()
            || !self.is_new(message.id.get(), message.edited_timestamp)
        {
            return;
        }
        let after_mention = after_mention(cache, message);
        let access = Access::in_channel(cache, message.guild_id, message.channel_id);
        // Without a way to answer, nothing should be started or counted.
        if !access.post {
            return;
        }
        let nick = message.member.as_ref().and_then(|member| member.nick.as_deref());
        let request = Request {
            caller: caller(&message.author, nick, None, access::author_authority(cache, message)),
            place: place(
                message.guild_id,
                message.channel_id,
                access::parent_of(cache, message),
                access,
            ),
            input: Input::Typed {
                text: after_mention.unwrap_or(&message.content).to_owned(),
                mentioned: after_mention.is_some(),
            },
        };
        let origin = Origin { channel: message.channel_id, message: message.id, access };
        self.inbox.typed(request, origin, message.edited_timestamp.is_some());
    }

    fn interaction(&self, interaction: Interaction) {
        let control = |id, values| (Input::Control { id, values }, Trigger::Control);
        let ((input, trigger), envelope) = match interaction {
            Interaction::Command(it) => {
                let invocation = commands::invocation(&it.data, &self.view);
                let private = invocation.spec().is_none_or(|spec| spec.private);
                ((Input::Slash(invocation), Trigger::Command { private }), envelope!(it))
            }
            Interaction::Component(it) => match it.data.kind {
                ComponentInteractionDataKind::StringSelect { values } => {
                    (control(it.data.custom_id, values), envelope!(it))
                }
                _ => (control(it.data.custom_id, Vec::new()), envelope!(it)),
            },
            Interaction::Modal(it) => {
                let inputs = it.data.components.into_iter().flat_map(|row| row.components);
                let text = |input| {
                    if let ActionRowComponent::InputText(input) = input {
                        input.value
                    } else {
                        None
                    }
                };
                (control(it.data.custom_id, inputs.filter_map(text).collect()), envelope!(it))
            }
            _ => return,
        };
        if self.is_new(envelope.id.get(), None) {
            self.answer(envelope, input, trigger);
        }
    }

    fn answer(&self, envelope: Envelope, input: Input, trigger: Trigger) {
        let Envelope { id, token, user, member, locale, server, channel_id, channel, granted } =
            envelope;
        let Ok(permit) = Arc::clone(&self.open_interactions).try_acquire_owned() else {
            return tracing::warn!("an interaction was dropped: too many are waiting for Discord");
        };
        let is_thread = |it: &PartialChannel| {
            matches!(
                it.kind,
                ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread
            )
        };
        let parent = channel.filter(is_thread).and_then(|thread| thread.parent_id);
        let access = granted
            .filter(|_| server.is_some())
            .map_or(Access::FULL, |it| Access::new(it, parent.is_some()));
        let authority = member
            .as_ref()
            .map_or(Authority::Manager, |it| access::authority(it.permissions.unwrap_or_default()));
        let request = Request {
            caller: caller(
                &user,
                member.as_ref().and_then(|it| it.nick.as_deref()),
                Some(locale),
                authority,
            ),
            place: place(server, channel_id, parent, access),
            input,
        };

        let responder = Responder { id, token, trigger, access };
        let answered = self.inbox.interaction(request, responder.clone());
        let (api, view) = (Arc::clone(&self.api), self.view.clone());
        self.runtime.spawn(async move {
            let response =
                async { answered.await.unwrap_or_else(|| Response::Reply(view.apology(false))) };
            if let Err(error) = responder.respond(&api, response).await {
                tracing::warn!(%error, "an interaction got no response");
            }
            drop(permit);
        });
    }
}

/// The text after an opening mention of the bot, or of its role, which Discord offers under the same name.
fn after_mention<'a>(cache: &Cache, message: &'a Message) -> Option<&'a str> {
    let (mention, rest) = message.content.trim_start().strip_prefix("<@")?.split_once('>')?;
    let mentioned = match mention.strip_prefix('&') {
        Some(role) => cache.guild(message.guild_id?)?.roles.get(&role.parse().ok()?)?.tags.bot_id?,
        None => mention.trim_start_matches('!').parse().ok()?,
    };
    (mentioned == cache.current_user().id).then_some(rest)
}

fn caller(user: &User, nick: Option<&str>, locale: Option<String>, authority: Authority) -> Caller {
    // Line breaks and direction overrides would rearrange the text around a name.
    let is_harmless = |it: &char| {
        !it.is_control() && !matches!(it, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let name = nick.unwrap_or(user.display_name()).chars().filter(is_harmless).collect();
    Caller { id: UserId(user.id.get()), name, locale, authority }
}

fn place(
    server: Option<GuildId>,
    channel: ChannelId,
    parent: Option<ChannelId>,
    access: Access,
) -> Place {
    Place {
        scope: ScopeId(server.map_or(channel.get(), GuildId::get)),
        channel: id::ChannelId(channel.get()),
        parent: parent.map(|parent| id::ChannelId(parent.get())),
        venue: if server.is_some() { Venue::Server } else { Venue::Direct },
        can_post: access.post,
    }
}

//! Builds the handler's [`Request`] from a Discord message or interaction.

use jiff::Timestamp;
use serenity::cache::Cache;
use serenity::model::Permissions;
use serenity::model::application::{
    ActionRowComponent, ComponentInteractionDataKind, Interaction, ResolvedTarget,
};
use serenity::model::channel::{ChannelType, Message, PartialChannel};
use serenity::model::guild::Member;
use serenity::model::id::{ChannelId, GuildId, InteractionId, RoleId};
use serenity::model::user::User;

use super::{contents, guests, invocations};
use crate::command::{Authority, Privacy};
use crate::discord::access::{self, Access};
use crate::discord::outbound::{Origin, Responder, Trigger};
use crate::handler::{Caller, Input, Place, Request, Venue};
use crate::id::{self, ScopeId, UserId};
use crate::presenter::Presenter;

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

pub fn of_message(cache: &Cache, message: &Message) -> (Request, Origin) {
    let unmentioned = without_mentions(cache, message);
    let access = Access::in_channel(cache, message.guild_id, message.channel_id);
    let quoted = message.referenced_message.as_deref();
    let nick = message.member.as_ref().and_then(|member| member.nick.as_deref());
    let roles = message.member.as_ref().map(|member| &member.roles[..]);
    let ours = quoted.filter(|quoted| quoted.author.id == cache.current_user().id);
    let mut file = contents::file_in(message);
    let mut picture = contents::picture_in(message);
    if let Some(quoted) = quoted {
        // The bot's own pictures are answers and questions, and not hands that it is shown.
        if file.is_none() && picture.is_none() && ours.is_none() {
            picture = contents::picture_in(quoted);
        }
        file = file.or_else(|| contents::file_in(quoted));
    }
    let is_forward = !message.message_snapshots.is_empty();
    let passed_on = if is_forward { Some(message) } else { quoted };
    let request = Request {
        file,
        picture,
        quoted_text: passed_on.map(contents::text_in).unwrap_or_default(),
        is_previewed: false,
        caller: caller(
            &message.author,
            nick,
            None,
            access::author_authority(cache, message),
            roles.unwrap_or_default(),
        ),
        place: place(
            &message.author,
            message.guild_id,
            message.channel_id,
            access::parent_of(cache, message),
            access,
        ),
        input: Input::Typed {
            mentioned: unmentioned.is_some(),
            text: unmentioned.unwrap_or_else(|| message.content.clone()),
            replies_to: ours.map(|ours| id::MessageId(ours.id.get())),
        },
        serial: Some(id::MessageId(message.id.get())),
        received_at: Timestamp::now(),
    };
    let origin = Origin {
        channel: message.channel_id,
        message: message.id,
        edited_at: message.edited_timestamp,
        author: request.caller.id,
        access,
    };
    (request, origin)
}

pub fn of_interaction(
    interaction: Interaction,
    is_guest: bool,
    presenter: &Presenter,
) -> Option<(Request, Responder)> {
    let application = interaction.application_id();
    let file = match &interaction {
        Interaction::Command(command) => match command.data.target() {
            Some(ResolvedTarget::Message(message)) => contents::picture_in(message),
            _ => command.data.resolved.attachments.values().next().map(contents::attachment),
        },
        _ => None,
    };
    let control = |id, values| (Input::Control { id, values }, Trigger::Control);
    let ((input, trigger), envelope) = match interaction {
        Interaction::Command(it) => {
            let invocation = invocations::invocation(&it.data, presenter);
            let private = match invocation.spec().map(|spec| spec.privacy) {
                Some(Privacy::Public) => false,
                Some(Privacy::PrivateUnlessGuest) => !is_guest,
                Some(Privacy::Private) | None => true,
            };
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
                if let ActionRowComponent::InputText(input) = input { input.value } else { None }
            };
            (control(it.data.custom_id, inputs.filter_map(text).collect()), envelope!(it))
        }
        _ => return None,
    };

    let Envelope { id, token, user, member, locale, server, channel_id, channel, granted } =
        envelope;
    let is_thread = |channel: &PartialChannel| {
        matches!(
            channel.kind,
            ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread
        )
    };
    let parent = channel.filter(is_thread).and_then(|thread| thread.parent_id);
    let (access, authority) = match &member {
        _ if is_guest => (Access::new(Permissions::empty(), false), Authority::Member),
        Some(member) => (
            granted.map_or(Access::FULL, |it| Access::new(it, parent.is_some())),
            access::authority(member.permissions.unwrap_or_default()),
        ),
        None => (Access::FULL, Authority::Manager),
    };
    let request = Request {
        caller: caller(
            &user,
            member.as_ref().and_then(|it| it.nick.as_deref()),
            Some(locale),
            authority,
            member.as_ref().map_or(&[], |it| &it.roles),
        ),
        picture: file.clone(),
        file,
        quoted_text: String::new(),
        is_previewed: false,
        place: match is_guest {
            true => guests::place(user.id, application),
            false => place(&user, server, channel_id, parent, access),
        },
        input,
        serial: Some(id::MessageId(id.get())),
        received_at: Timestamp::now(),
    };
    // Unlike an `Origin`, a responder has no `Access`: its responses need no channel permissions.
    let responder = Responder { id, token, trigger, user: request.caller.id, is_guest };
    Some((request, responder))
}

/// The message's text with mentions of the bot removed. `None` if the text has no such mention; the
/// ping of a reply does not count.
fn without_mentions(cache: &Cache, message: &Message) -> Option<String> {
    let mut parts = message.content.split("<@");
    let (mut text, mut is_mentioned) = (parts.next()?.to_owned(), false);
    for part in parts {
        match part.split_once('>').filter(|(id, _)| is_bot(cache, message, id)) {
            Some((_, rest)) => {
                is_mentioned = true;
                text.extend([" ", rest]);
            }
            None => text.extend(["<@", part]),
        }
    }
    is_mentioned.then_some(text)
}

/// Whether a mention is of the bot or of the bot's own role, which Discord suggests beside the bot.
fn is_bot(cache: &Cache, message: &Message, mention: &str) -> bool {
    let mentioned = || match mention.strip_prefix('&') {
        Some(role) => cache.guild(message.guild_id?)?.roles.get(&role.parse().ok()?)?.tags.bot_id,
        None => mention.trim_start_matches('!').parse().ok(),
    };
    mentioned() == Some(cache.current_user().id)
}

fn caller(
    user: &User,
    nick: Option<&str>,
    locale: Option<String>,
    authority: Authority,
    roles: &[RoleId],
) -> Caller {
    let name = nick.unwrap_or(user.display_name()).chars();
    let name = name.filter(|&character| id::is_harmless_in_a_name(character)).collect();
    let roles = roles.iter().map(|role| id::RoleId(role.get())).collect();
    Caller { id: UserId(user.id.get()), name, locale, authority, roles }
}

fn place(
    user: &User,
    server: Option<GuildId>,
    channel: ChannelId,
    parent: Option<ChannelId>,
    access: Access,
) -> Place {
    Place {
        scope: ScopeId(server.map_or(user.id.get(), GuildId::get)),
        channel: id::ChannelId(channel.get()),
        parent: parent.map(|parent| id::ChannelId(parent.get())),
        venue: if server.is_some() { Venue::Server } else { Venue::Direct },
        can_post: access.post,
        invite: None,
    }
}

//! Detects when the bot is a guest: reached through an install of its commands, in a place that it
//! is not a member of.

use std::collections::HashSet;
use std::sync::Mutex;

use serenity::cache::Cache;
use serenity::model::application::{
    ActionRowComponent, AuthorizingIntegrationOwner as Owner, Interaction, InteractionContext,
    ModalInteraction,
};
use serenity::model::channel::ChannelType;
use serenity::model::id::{ApplicationId, GuildId, UserId};

use crate::discord::api::invite_link;
use crate::discord::lock;
use crate::discord::outbound::GUEST_FIELD;
use crate::handler::{Place, Venue};
use crate::id::{ChannelId, ScopeId};

/// Tracks which servers the bot is a member of. A server can install the commands without the bot,
/// so an interaction does not prove membership. Only the cache or a received message does.
#[derive(Default)]
pub struct Membership {
    /// Servers that are missing from the cache, but whose messages arrive. Only a member receives a
    /// server's messages.
    heard_from: Mutex<HashSet<GuildId>>,
}

impl Membership {
    pub fn note_message(&self, cache: &Cache, server: GuildId) {
        if !self.includes(cache, server) {
            lock(&self.heard_from).insert(server);
        }
    }

    pub fn note_removal(&self, server: GuildId) {
        lock(&self.heard_from).remove(&server);
    }

    fn includes(&self, cache: &Cache, server: GuildId) -> bool {
        cache.guild(server).is_some()
            || cache.unavailable_guilds().get(&server).is_some()
            || lock(&self.heard_from).contains(&server)
    }
}

pub fn is_guest(cache: &Cache, membership: &Membership, interaction: &Interaction) -> bool {
    let (server, channel, context, owners) = match interaction {
        Interaction::Command(it) | Interaction::Autocomplete(it) => {
            (it.guild_id, &it.channel, it.context, &it.authorizing_integration_owners.0[..])
        }
        Interaction::Component(it) => {
            (it.guild_id, &it.channel, it.context, &it.authorizing_integration_owners.0[..])
        }
        Interaction::Modal(it) if was_opened_as_guest(it) => return true,
        // serenity parses neither the context nor the install owners of a submitted dialog.
        Interaction::Modal(it) => (it.guild_id, &it.channel, None, &[][..]),
        _ => return false,
    };
    match server {
        Some(server) => {
            let is_installed = owners.is_empty()
                || owners.iter().any(|owner| matches!(owner, Owner::GuildInstall(_)));
            !(is_installed && membership.includes(cache, server))
        }
        None => {
            context == Some(InteractionContext::PrivateChannel)
                || channel.as_ref().is_some_and(|it| it.kind == ChannelType::GroupDm)
        }
    }
}

fn was_opened_as_guest(dialog: &ModalInteraction) -> bool {
    let mut fields = dialog.data.components.iter().flat_map(|row| &row.components);
    fields.any(
        |field| matches!(field, ActionRowComponent::InputText(it) if it.custom_id == GUEST_FIELD),
    )
}

/// The place of a guest's request. The user's id stands in for the server and the channel, so that
/// nothing about the real place can be stored.
pub fn place(user: UserId, application: ApplicationId) -> Place {
    Place {
        scope: ScopeId(user.get()),
        channel: ChannelId(user.get()),
        parent: None,
        venue: Venue::Guest,
        can_post: false,
        invite: Some(invite_link(application)),
    }
}

//! Tells when the bot is reached through an install of its commands, in a place that it is not in.

use serenity::cache::Cache;
use serenity::model::application::{
    AuthorizingIntegrationOwner as Owner, Interaction, InteractionContext,
};
use serenity::model::channel::ChannelType;
use serenity::model::id::{ApplicationId, UserId};

use crate::discord::api::invite_link;
use crate::handler::{Place, Venue};
use crate::id::{ChannelId, ScopeId};

pub fn is_guest(cache: &Cache, interaction: &Interaction) -> bool {
    let (server, channel, context, owners) = match interaction {
        Interaction::Command(it) | Interaction::Autocomplete(it) => {
            (it.guild_id, &it.channel, it.context, &it.authorizing_integration_owners.0[..])
        }
        Interaction::Component(it) => {
            (it.guild_id, &it.channel, it.context, &it.authorizing_integration_owners.0[..])
        }
        // serenity reads neither from a form.
        Interaction::Modal(it) => (it.guild_id, &it.channel, None, &[][..]),
        _ => return false,
    };
    match server {
        Some(server) => {
            // A server can install the commands without the bot, so only the gateway's list of
            // servers proves membership.
            let is_listed =
                cache.guild(server).is_some() || cache.unavailable_guilds().get(&server).is_some();
            let is_installed = owners.is_empty()
                || owners.iter().any(|owner| matches!(owner, Owner::GuildInstall(_)));
            !(is_listed && is_installed)
        }
        None => {
            context == Some(InteractionContext::PrivateChannel)
                || channel.as_ref().is_some_and(|it| it.kind == ChannelType::GroupDm)
        }
    }
}

/// It holds nothing of the real place, so nothing of that can be stored.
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

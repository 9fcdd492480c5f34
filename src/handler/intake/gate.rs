//! The one gate that typed commands, slash commands and buttons all pass.

use jiff::Timestamp;

use super::limits::{Allowance, Limiter};
use crate::command::{Authority, Channels, Parsed, Requires, Storage, Who};
use crate::handler::{Asker, Venue};
use crate::id::RoleId;
use crate::mistake::Mistake;
use crate::store::Records;

#[derive(Default)]
pub(crate) struct Gate {
    commands: Limiter,
    answers: Limiter,
}

impl Gate {
    /// Returns the command if it may run, or else the mistake to report. `Err(None)` means to stay
    /// silent, which happens only for a typed message.
    pub(in crate::handler) fn admit(
        &mut self,
        asker: &Asker,
        parsed: Result<Parsed, Mistake>,
        records: Records,
        now: Timestamp,
    ) -> Result<Parsed, Option<Mistake>> {
        let requires = parsed.as_ref().map_or(Requires::READS, |it| it.requires);
        if requires.channels == Channels::Allowed && !is_in_allowed_channel(asker) {
            return Err(unless_typed(asker, Mistake::WrongChannel));
        }
        if requires.membership
            && let Some(invite) = &asker.place.invite
        {
            return Err(Some(Mistake::NotAMember(invite.clone())));
        }
        let limiter = if requires.storage == Storage::Answers {
            &mut self.answers
        } else {
            &mut self.commands
        };
        match limiter.check(asker.caller.id, now) {
            _ if asker.place.venue == Venue::Terminal => {}
            Allowance::Allowed => {}
            Allowance::Warn => return Err(Some(Mistake::TooFast)),
            Allowance::Refused => return Err(unless_typed(asker, Mistake::TooFast)),
        }
        check_authority(asker, requires.who, records)?;
        Ok(parsed?)
    }

    pub fn forget_rested(&mut self, now: Timestamp) {
        self.commands.forget_rested(now);
        self.answers.forget_rested(now);
    }
}

/// Keeps a refusal from a typed message, whose reply the whole channel would see.
fn unless_typed(asker: &Asker, mistake: Mistake) -> Option<Mistake> {
    if asker.is_typed { None } else { Some(mistake) }
}

fn check_authority(asker: &Asker, who: Who, records: Records) -> Result<(), Mistake> {
    match (who, asker.caller.authority) {
        (Who::Host, Authority::Member) if is_anothers_game(asker, records) => Err(Mistake::NotHost),
        (Who::Organiser, Authority::Member) if let Some(role) = lacked_host_role(asker) => {
            Err(Mistake::NotOrganiser(role))
        }
        (Who::Moderator, Authority::Member) => Err(Mistake::NotModerator),
        (Who::Manager, Authority::Member | Authority::Moderator) => Err(Mistake::NotManager),
        _ => Ok(()),
    }
}

fn is_anothers_game(asker: &Asker, records: Records) -> bool {
    let Ok(Some(saved)) = records.game(asker.place.channel) else { return false };
    saved.game.host != Some(asker.caller.id)
}

fn is_in_allowed_channel(Asker { place, settings, .. }: &Asker) -> bool {
    place.venue == Venue::Guest
        || settings.channels.is_empty()
        || settings.channels.contains(&place.channel)
        || place.parent.is_some_and(|parent| settings.channels.contains(&parent))
}

/// The role needed to host games, if the caller lacks it. A role with the server's own id is
/// `@everyone`, which nobody lacks.
fn lacked_host_role(Asker { caller, place, settings, .. }: &Asker) -> Option<RoleId> {
    if place.venue != Venue::Server {
        return None;
    }
    let role = settings.host_role?;
    if role.0 == place.scope.0 || caller.roles.contains(&role) { None } else { Some(role) }
}

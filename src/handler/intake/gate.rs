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
        let if_asked_privately = |mistake| Err(Some(mistake).filter(|_| !asker.is_typed));
        if requires.channels == Channels::Allowed && !is_in_allowed_channel(asker) {
            return if_asked_privately(Mistake::WrongChannel);
        }
        if let Some(invite) = asker.place.invite.as_ref().filter(|_| requires.membership) {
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
            Allowance::Refused => return if_asked_privately(Mistake::TooFast),
        }
        let is_anothers_game = || {
            let saved = records.game(asker.place.channel).ok().flatten();
            saved.is_some_and(|saved| saved.game.host != Some(asker.caller.id))
        };
        match (requires.who, asker.caller.authority) {
            (Who::Host, Authority::Member) if is_anothers_game() => Err(Some(Mistake::NotHost)),
            (Who::Organiser, Authority::Member) if let Some(role) = lacked_host_role(asker) => {
                Err(Some(Mistake::NotOrganiser(role)))
            }
            (Who::Moderator, Authority::Member) => Err(Some(Mistake::NotModerator)),
            (Who::Manager, Authority::Member | Authority::Moderator) => {
                Err(Some(Mistake::NotManager))
            }
            _ => parsed.map_err(Some),
        }
    }

    pub fn forget_rested(&mut self, now: Timestamp) {
        self.commands.forget_rested(now);
        self.answers.forget_rested(now);
    }
}

fn is_in_allowed_channel(Asker { place, settings, .. }: &Asker) -> bool {
    let is_here = |channel: &_| *channel == place.channel || Some(*channel) == place.parent;
    place.venue == Venue::Guest
        || settings.channels.is_empty()
        || settings.channels.iter().any(is_here)
}

/// The role needed to host games, if the caller lacks it. A role with the server's own id is
/// `@everyone`, which nobody lacks.
fn lacked_host_role(Asker { caller, place, settings, .. }: &Asker) -> Option<RoleId> {
    let role = settings.host_role.filter(|_| place.venue == Venue::Server);
    role.filter(|role| role.0 != place.scope.0 && !caller.roles.contains(role))
}

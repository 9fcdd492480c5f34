//! Takes note of what happens at the platform, and of a sprint's time running out.

use super::{Address, Effect, Notice, Ticket, Transaction};
use crate::id::{ChannelId, SessionId};
use crate::quiz::{Post, Step};
use crate::reply::Reply;
use crate::store::{SavedSolo, StoreError};

impl Transaction<'_> {
    pub(super) fn call_time(&mut self, saved: SavedSolo) -> Result<(), StoreError> {
        let at = Address::new(saved.player.scope, saved.channel);
        let (session, view) = (saved.solo.id, self.view_in(saved.player.scope, saved.language)?);
        let closed = Box::new(Reply { locked: true, ..view.solo_question(&saved.solo) });
        let draft = self.end_sprint(&view, saved)?;
        let direct = self.records.is_direct(at.scope)?.then_some(at);
        self.effects.push(Effect::Whisper { session, direct, closed, draft });
        Ok(())
    }

    pub(super) fn notice(&mut self, notice: Notice) -> Result<(), StoreError> {
        match notice {
            Notice::Delivered(Ticket { post: None, session, to }, message) => {
                self.records.mark_posted(session, Some((to.channel, message)))
            }
            Notice::Refused(Ticket { post: None, session, .. }) => {
                self.records.mark_posted(session, None)
            }
            Notice::Delivered(ticket @ Ticket { post: Some(post), .. }, message) => self.step_in(
                ticket.to.channel,
                Some(ticket.session),
                Step::Delivered(post, message),
            ),
            // A question that was deleted needs no closing.
            Notice::Refused(ticket @ Ticket { post: Some(post @ Post::Lock(message)), .. }) => self
                .step_in(ticket.to.channel, Some(ticket.session), Step::Delivered(post, message)),
            Notice::Failed(Ticket { post: Some(post), to, session }) => {
                self.step_in(to.channel, Some(session), Step::Failed(post))
            }
            Notice::Failed(_) | Notice::Outage { .. } => Ok(()),
            Notice::Unseen(user, channel) => self.records.put_solos_behind(channel, Some(user)),
            Notice::Refused(ticket) => {
                self.step_in(ticket.to.channel, Some(ticket.session), Step::Refused)
            }
            Notice::ChannelDeleted(channel) => self.step_in(channel, None, Step::Refused),
            Notice::Joined(server) => self.records.mark_present(server),
            Notice::Removed(server) => {
                for saved in self.records.games_in(server)? {
                    self.step(saved, Step::Refused)?;
                }
                self.records.mark_left(server, self.now)
            }
            Notice::Roster { servers, covers } => {
                self.records.servers()?.into_iter().filter(|&known| covers(known)).try_for_each(
                    |known| match servers.contains(&known) {
                        true => self.records.mark_present(known),
                        false => self.records.mark_left(known, self.now),
                    },
                )
            }
        }
    }

    /// Steps the channel's game, unless `session` names an earlier one.
    pub(super) fn step_in(
        &mut self,
        channel: ChannelId,
        session: Option<SessionId>,
        step: Step,
    ) -> Result<(), StoreError> {
        match self.records.game(channel)? {
            Some(saved) if session.is_none_or(|it| it == saved.game.id) => {
                self.step(saved, step).map(drop)
            }
            _ => Ok(()),
        }
    }
}

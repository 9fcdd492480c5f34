//! What happens without being asked: timers, confirmations, daily posts and clearing out.

use std::time::Duration;

use jiff::{SignedDuration, Timestamp};

use super::dealing::Dealt;
use super::{Address, Deal, Effect, Failure, Handler, Notice, Ticket, Transaction};
use crate::config::Setting;
use crate::id::{ChannelId, ScopeId, SessionId};
use crate::quiz::{Run, Step};
use crate::store::{SavedGame, SavedSolo, StoreError};

const CHORE_INTERVAL: SignedDuration = SignedDuration::from_mins(1);
/// So that a database that cannot be written is not hammered.
const REST_AFTER_FAILURE: SignedDuration = SignedDuration::from_secs(5);
const KEEP_AFTER_REMOVAL: SignedDuration = SignedDuration::from_hours(30 * 24);
/// Time for every shard to report, in case a server took the bot back while it was off.
const SETTLING_TIME: SignedDuration = SignedDuration::from_hours(1);

#[derive(Default)]
pub(super) struct Schedule {
    /// Missing until the first tick, which picks up the games of an earlier run.
    chores_at: Option<Timestamp>,
    pub resting_until: Option<Timestamp>,
    first_roster_at: Option<Timestamp>,
}

impl Handler {
    /// How long it is until [`Self::tick`] has something to do.
    pub fn time_until_due(&self, now: Timestamp) -> Duration {
        let chores_at = self.schedule.chores_at.unwrap_or(Timestamp::UNIX_EPOCH);
        let due = self
            .store
            .records()
            .next_due(self.realm)
            .ok()
            .flatten()
            .map_or(chores_at, |it| it.min(chores_at));
        let due = self.schedule.resting_until.map_or(due, |rested| due.max(rested));
        due.duration_since(now).try_into().unwrap_or_default()
    }

    pub fn tick(&mut self, now: Timestamp) -> Vec<Effect> {
        self.schedule.resting_until = None;
        let (records, realm) = (self.store.records(), self.realm);
        let (games, step) = match self.schedule.chores_at {
            None => (records.games(), Step::Resume),
            Some(_) => (records.games_due(realm, now), Step::Tick),
        };
        let solos = records.solos_due(realm, now);

        // Each in a transaction of its own, so that one failure holds up no other game.
        let mut effects = Vec::new();
        for saved in self
            .or_rest(games, now)
            .into_iter()
            .filter(|saved: &SavedGame| realm.holds(saved.scope))
        {
            effects.extend(self.unasked(now, |work| Ok(work.step(saved, step.clone()).map(drop)?)));
        }
        for saved in self.or_rest(solos, now) {
            effects.extend(self.unasked(now, |work| Ok(work.call_time(saved)?)));
        }
        if self.schedule.chores_at.is_none_or(|at| now >= at) {
            effects.extend(self.chores(now));
        }
        effects
    }

    pub fn notice(&mut self, notice: Notice, now: Timestamp) -> Vec<Effect> {
        if let Notice::Roster { .. } = notice {
            self.schedule.first_roster_at.get_or_insert(now);
        }
        self.unasked(now, |work| Ok(work.notice(notice)?))
    }

    fn chores(&mut self, now: Timestamp) -> Vec<Effect> {
        let into_minute = SignedDuration::from_millis(now.as_millisecond() % 60_000);
        self.schedule.chores_at = Some(now + CHORE_INTERVAL - into_minute);
        self.gate.forget_rested(now);

        let (realm, mut effects) = (self.realm, Vec::new());
        let scopes = self.store.records().scopes_with(Setting::Daily);
        for scope in self.or_rest(scopes, now).into_iter().filter(|&scope| realm.holds(scope)) {
            effects.extend(self.post_daily(scope, None, now));
        }
        if self.schedule.first_roster_at.is_some_and(|at| now >= at + SETTLING_TIME) {
            self.unasked(now, |work| {
                for server in work.records.purge_left(now - KEEP_AFTER_REMOVAL)? {
                    tracing::info!(%server, "deleted the data of a server that removed the bot 30 days ago");
                }
                Ok(())
            });
        }
        effects
    }

    fn post_daily(&mut self, scope: ScopeId, dealt: Option<Dealt>, now: Timestamp) -> Vec<Effect> {
        self.unasked(now, |work| {
            work.dealt = dealt;
            let posted = work.post_daily(scope);
            let Err(Failure::NeedsDeal(needed)) = posted else { return posted };
            let again = move |handler: &mut Self, dealt, now| {
                handler.post_daily(scope, Some(dealt), now).into()
            };
            work.effects.push(Effect::Deal(Deal::new(needed.0, again)));
            Ok(())
        })
    }

    pub(super) fn unasked(
        &mut self,
        now: Timestamp,
        task: impl FnOnce(&mut Transaction) -> Result<(), Failure>,
    ) -> Vec<Effect> {
        let done = self.attempt(true, now, task);
        if done.is_err() {
            self.schedule.resting_until = Some(now + REST_AFTER_FAILURE);
        }
        done.map(|((), effects)| effects).unwrap_or_default()
    }

    fn or_rest<T>(&mut self, read: Result<Vec<T>, StoreError>, now: Timestamp) -> Vec<T> {
        read.unwrap_or_else(|error| {
            tracing::error!(%error, "the database cannot be read; run `machi doctor`");
            self.schedule.resting_until = Some(now + REST_AFTER_FAILURE);
            Vec::new()
        })
    }
}

impl Transaction<'_> {
    fn call_time(&mut self, saved: SavedSolo) -> Result<(), StoreError> {
        let Run::Sprint(sprint) = &saved.solo.run else { return Ok(()) };
        let at = Address { scope: saved.player.scope, channel: saved.channel };
        let (session, view) = (saved.solo.id, self.view_in(saved.player.scope, saved.language)?);
        let draft = self.end_sprint(&view, &saved, sprint)?;
        self.effects.push(Effect::Whisper { session, at, draft });
        Ok(())
    }

    fn notice(&mut self, notice: Notice) -> Result<(), StoreError> {
        match notice {
            Notice::Delivered(Ticket { post: None, session, .. }, _)
            | Notice::Refused(Ticket { post: None, session, .. }) => {
                self.records.mark_posted(session)
            }
            Notice::Delivered(ticket @ Ticket { post: Some(post), .. }, message) => self.step_in(
                ticket.to.channel,
                Some(ticket.session),
                Step::Delivered(post, message),
            ),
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

//! What happens without being asked: timers, confirmations, daily posts and clearing out.

use std::time::Duration;

use jiff::{SignedDuration, Timestamp};

use super::{Address, Effect, Handler, Notice, Ticket, Work};
use crate::config::Setting;
use crate::id::ChannelId;
use crate::quiz::{Input, Run};
use crate::store::{Seat, StoreError, Table};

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
    resting_until: Option<Timestamp>,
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
        let (tables, input) = match self.schedule.chores_at {
            None => (records.tables(), Input::Resume),
            Some(_) => (records.tables_due(realm, now), Input::Tick),
        };
        let seats = records.seats_due(realm, now);

        // Each in a transaction of its own, so that one failure holds up no other game.
        let mut effects = Vec::new();
        for table in
            self.or_rest(tables, now).into_iter().filter(|table: &Table| realm.holds(table.scope))
        {
            effects.extend(self.unasked(now, |work| work.step(table, input).map(drop)));
        }
        for seat in self.or_rest(seats, now) {
            effects.extend(self.unasked(now, |work| work.call_time(seat)));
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
        self.unasked(now, |work| work.notice(notice))
    }

    fn chores(&mut self, now: Timestamp) -> Vec<Effect> {
        let into_minute = SignedDuration::from_millis(now.as_millisecond() % 60_000);
        self.schedule.chores_at = Some(now + CHORE_INTERVAL - into_minute);
        self.commands.forget_rested(now);
        self.answers.forget_rested(now);

        let (realm, mut effects) = (self.realm, Vec::new());
        let scopes = self.store.records().scopes_with(Setting::Daily);
        for scope in self.or_rest(scopes, now).into_iter().filter(|&scope| realm.holds(scope)) {
            effects.extend(self.unasked(now, |work| work.post_daily(scope)));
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

    fn unasked(
        &mut self,
        now: Timestamp,
        task: impl FnOnce(&mut Work) -> Result<(), StoreError>,
    ) -> Vec<Effect> {
        let done = self.attempt(true, now, |work| Ok(task(work)?));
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

impl Work<'_> {
    fn call_time(&mut self, seat: Seat) -> Result<(), StoreError> {
        let Run::Sprint(sprint) = &seat.solo.run else { return Ok(()) };
        let at = Address { scope: seat.player.scope, channel: seat.channel };
        let (session, view) = (seat.solo.id, self.view_in(seat.player.scope, seat.language)?);
        let reply = self.end_sprint(&view, &seat, sprint)?;
        self.effects.push(Effect::Whisper { session, at, reply });
        Ok(())
    }

    fn notice(&mut self, notice: Notice) -> Result<(), StoreError> {
        match notice {
            Notice::Delivered(Ticket { post: None, session, .. }, _)
            | Notice::Refused(Ticket { post: None, session, .. }) => {
                self.records.mark_posted(session)
            }
            Notice::Delivered(ticket @ Ticket { post: Some(post), .. }, message) => {
                self.step_in(ticket.to.channel, Some(ticket), Input::Delivered(post, message))
            }
            Notice::Refused(ticket) => {
                self.step_in(ticket.to.channel, Some(ticket), Input::Refused)
            }
            Notice::ChannelDeleted(channel) => self.step_in(channel, None, Input::Refused),
            Notice::Joined(server) => self.records.mark_present(server),
            Notice::Removed(server) => {
                for table in self.records.tables_in(server)? {
                    self.step(table, Input::Refused)?;
                }
                self.records.mark_left(server, self.now)
            }
            Notice::Roster { servers, covers } => self
                .records
                .servers()?
                .into_iter()
                .filter(|&known| covers.carries(known))
                .try_for_each(|known| match servers.contains(&known) {
                    true => self.records.mark_present(known),
                    false => self.records.mark_left(known, self.now),
                }),
        }
    }

    /// Steps the channel's game, unless the ticket is from an earlier one.
    fn step_in(
        &mut self,
        channel: ChannelId,
        ticket: Option<Ticket>,
        input: Input,
    ) -> Result<(), StoreError> {
        match self.records.table(channel)? {
            Some(table) if ticket.is_none_or(|it| it.session == table.game.id) => {
                self.step(table, input).map(drop)
            }
            _ => Ok(()),
        }
    }
}

//! The hand of the day: dealing it, opening it, and posting it.

use jiff::SignedDuration;

use super::{Address, Asker, Effect, Failure, Response, Ticket, Work};
use crate::command::Question;
use crate::config::Settings;
use crate::id::ScopeId;
use crate::quiz::{Level, Mode, Puzzle, Run, Solo};
use crate::reply::Reply;
use crate::store::{Daily, StoreError};
use crate::view::{Mistake, View};

const RESEND_AFTER: SignedDuration = SignedDuration::from_mins(2);

impl Work<'_> {
    /// The hand is dealt at random when first needed, so it cannot be worked out beforehand.
    fn todays(&mut self, scope: ScopeId, settings: &Settings) -> Result<Daily, StoreError> {
        let day = self.today(settings);
        if let Some(daily) = self.records.daily(scope, day)? {
            return Ok(daily);
        }
        let puzzle = Puzzle::of_level(Level::Hard, &[], self.dice);
        let daily =
            Daily { day, session: self.new_session(), puzzle, sent_at: None, posted: false };
        self.records.add_daily(scope, &daily)?;
        Ok(daily)
    }

    pub(super) fn daily(&mut self, asker: &Asker) -> Result<Reply, Failure> {
        self.enter_scope(asker)?;
        let daily = self.todays(asker.place.scope, &asker.settings)?;
        if !asker.has_privacy() {
            return Ok(self.daily_card(asker.place.scope, &asker.view, &daily)?);
        }
        let Daily { day, session, puzzle, .. } = daily;
        if let Some((attempt, millis)) = self.records.answer(session, 1, asker.caller.id)? {
            let streak = self.records.progress(asker.key())?.daily_streak_on(day);
            return Ok(asker.view.daily_result(session, day, &attempt, millis, streak));
        }
        // Opening it again does not restart the clock.
        let opened = self.solo_of(asker, Mode::Daily)?.filter(|solo| solo.id == session);
        Ok(self
            .show(asker, opened.unwrap_or_else(|| Solo::daily(session, day, puzzle, self.now)))?)
    }

    pub(super) fn share_daily(
        &self,
        asker: &Asker,
        question: Question,
    ) -> Result<Response, Failure> {
        let opened = self.solo_of(asker, Mode::Daily)?.filter(|solo| solo.id == question.session);
        let answered = self.records.answer(question.session, question.round, asker.caller.id)?;
        let (Some(Solo { run: Run::Daily { day }, .. }), Some((attempt, millis))) =
            (opened, answered)
        else {
            return Err(Mistake::Stale(Some(Mode::Daily)).into());
        };
        let streak = self.records.progress(asker.key())?.daily_streak_on(day);
        Ok(Response::Reply(asker.view.shared_daily(
            &asker.caller.name,
            day,
            &attempt,
            millis,
            streak,
        )))
    }

    fn daily_card(&self, scope: ScopeId, view: &View, today: &Daily) -> Result<Reply, StoreError> {
        let before = today
            .day
            .yesterday()
            .ok()
            .map(|day| self.records.daily(scope, day))
            .transpose()?
            .flatten();
        let results =
            before.as_ref().map(|it| self.records.daily_results(it.session)).transpose()?;
        Ok(view.daily_card(today.day, before.as_ref().map(|it| &it.puzzle).zip(results.as_deref())))
    }

    /// Posts today's card once its hour has come. An hour that a clock change skips has come too.
    pub(super) fn post_daily(&mut self, scope: ScopeId) -> Result<(), StoreError> {
        let settings = self.settings_of(scope)?;
        let hour = settings.time_zone.to_datetime(self.now).hour();
        let Some(post) = settings.daily.filter(|post| hour >= post.hour) else { return Ok(()) };
        let daily = self.todays(scope, &settings)?;
        if !daily.posted && daily.sent_at.is_none_or(|sent_at| self.now >= sent_at + RESEND_AFTER) {
            self.records.mark_sent(daily.session, self.now)?;
            let reply = self.daily_card(scope, &View::new(&settings), &daily)?;
            let ticket = Ticket {
                to: Address { scope, channel: post.channel },
                session: daily.session,
                post: None,
            };
            self.effects.push(Effect::Post { ticket, reply });
        }
        Ok(())
    }
}

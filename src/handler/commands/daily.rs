//! The hand of the day: dealing it, opening it, and posting it.

use jiff::SignedDuration;

use crate::command::QuestionId;
use crate::config::Settings;
use crate::handler::{Address, Asker, Draft, Effect, Failure, Ticket, Transaction};
use crate::id::ScopeId;
use crate::quiz::{self, Attempt, Level, Mode, Run, Solo, Wanted};
use crate::reply::Reply;
use crate::store::{Daily, StoreError};
use crate::view::{Mistake, View};

const RESEND_AFTER: SignedDuration = SignedDuration::from_mins(2);

impl Transaction<'_> {
    /// The hand is dealt at random when first needed, so it cannot be worked out beforehand.
    fn todays(&mut self, scope: ScopeId, settings: &Settings) -> Result<Daily, Failure> {
        let day = self.today(settings);
        if let Some(daily) = self.records.daily(scope, day)? {
            // Someone else may have dealt it first, while this was being dealt.
            self.dealt.take_if(|dealt| dealt.problem != daily.problem);
            return Ok(daily);
        }
        let puzzle = self.deal(Wanted::Level(Level::Hard), Vec::new())?;
        let daily = Daily {
            day,
            session: self.new_session(),
            problem: puzzle.problem,
            sent_at: None,
            posted: false,
        };
        self.records.add_daily(scope, &daily)?;
        Ok(daily)
    }

    pub fn daily(&mut self, asker: &Asker) -> Result<Draft, Failure> {
        self.enter_scope(asker)?;
        let daily = self.todays(asker.place.scope, &asker.settings)?;
        if !asker.has_privacy() {
            return Ok(self.daily_card(asker.place.scope, &asker.view, &daily)?);
        }
        let Daily { day, session, problem, .. } = daily;
        if let Some((Attempt { answer, .. }, millis)) =
            self.records.answer(session, 1, asker.caller.id)?
        {
            let streak = self.records.progress(asker.key())?.daily_streak_on(day);
            return Ok(Draft::new(&asker.view, move |view| {
                view.daily_result(
                    session,
                    day,
                    &quiz::solution_to(problem, answer),
                    answer,
                    millis,
                    streak,
                )
            }));
        }
        // Opening it again does not restart the clock.
        let solo = match self.solo_of(asker, Mode::Daily)?.filter(|solo| solo.id == session) {
            Some(opened) => opened,
            None => Solo::new(
                session,
                self.deal(Wanted::Exactly(problem), Vec::new())?,
                Run::Daily { day },
                self.now,
            ),
        };
        Ok(self.show(asker, solo)?.into())
    }

    pub fn share_daily(&self, asker: &Asker, question: QuestionId) -> Result<Reply, Failure> {
        let opened = self.solo_of(asker, Mode::Daily)?.filter(|solo| solo.id == question.session);
        let answered = self.records.answer(question.session, question.round, asker.caller.id)?;
        let (Some(Solo { run: Run::Daily { day }, puzzle, .. }), Some((attempt, millis))) =
            (opened, answered)
        else {
            return Err(Mistake::Stale(Some(Mode::Daily)).into());
        };
        let streak = self.records.progress(asker.key())?.daily_streak_on(day);
        let solved_in = puzzle.key.contains(&attempt.answer).then_some(millis);
        Ok(asker.view.shared_daily(&asker.caller.name, day, solved_in, streak))
    }

    fn daily_card(&self, scope: ScopeId, view: &View, today: &Daily) -> Result<Draft, StoreError> {
        let before = today
            .day
            .yesterday()
            .ok()
            .map(|day| self.records.daily(scope, day))
            .transpose()?
            .flatten();
        let results =
            before.as_ref().map(|it| self.records.daily_results(it.session)).transpose()?;
        let day = today.day;
        Ok(Draft::new(view, move |view| {
            view.daily_card(day, before.map(|it| quiz::solution(it.problem)).zip(results))
        }))
    }

    /// Posts today's card once its hour has come. An hour that a clock change skips has come too.
    pub fn post_daily(&mut self, scope: ScopeId) -> Result<(), Failure> {
        let settings = self.settings_of(scope)?;
        let hour = settings.time_zone.to_datetime(self.now).hour();
        let Some(post) = settings.daily.filter(|post| hour >= post.hour) else { return Ok(()) };
        let daily = self.todays(scope, &settings)?;
        if !daily.posted && daily.sent_at.is_none_or(|sent_at| self.now >= sent_at + RESEND_AFTER) {
            self.records.mark_sent(daily.session, self.now)?;
            let draft = self.daily_card(scope, &View::new(&settings), &daily)?;
            let ticket = Ticket {
                to: Address { scope, channel: post.channel },
                session: daily.session,
                post: None,
            };
            self.effects.push(Effect::Post { ticket, draft });
        }
        Ok(())
    }
}

//! The hand of the day: dealing it, opening it, and posting it.

use jiff::SignedDuration;
use jiff::civil::Date;

use crate::command::QuestionId;
use crate::config::Settings;
use crate::handler::{Address, Asker, Draft, Effect, Failure, Ticket, Transaction};
use crate::id::ScopeId;
use crate::quiz::{self, Attempt, Level, Mode, Puzzle, Run, Solo, Topic, Wanted};
use crate::reply::Reply;
use crate::store::{Daily, StoreError};
use crate::view::{Mistake, Turnout, View};

const RESEND_AFTER: SignedDuration = SignedDuration::from_mins(2);

impl Transaction<'_> {
    /// The hand is dealt at random when first needed, so it cannot be worked out beforehand.
    fn todays(&mut self, scope: ScopeId, settings: &Settings) -> Result<Daily, Failure> {
        let day = self.today(settings);
        if let Some(daily) = self.records.daily(scope, day)? {
            // Someone else may have dealt it first, while this was being dealt.
            self.done.take_if(|it| {
                it.downcast_ref().is_none_or(|it: &Puzzle| it.problem != daily.problem)
            });
            return Ok(daily);
        }
        let puzzle = self.deal(Wanted::Level(Topic::Waits, Level::Hard), Vec::new(), settings)?;
        let daily = Daily {
            day,
            session: self.new_session(),
            problem: puzzle.problem,
            sent_at: None,
            posted: false,
            card: None,
        };
        self.records.add_daily(scope, &daily)?;
        Ok(daily)
    }

    pub fn daily(&mut self, asker: &Asker) -> Result<Draft, Failure> {
        self.enter_scope(asker)?;
        let daily = self.todays(asker.place.scope, &asker.settings)?;
        if !asker.has_privacy() {
            return Ok(self.daily_card(asker.place.scope, &asker.view, &daily)?.into());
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
                self.deal(Wanted::Exactly(problem), Vec::new(), &asker.settings)?,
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

    fn daily_card(&self, scope: ScopeId, view: &View, today: &Daily) -> Result<Reply, StoreError> {
        let before = today.day.yesterday().ok().map(|day| self.records.daily(scope, day));
        let before = before.transpose()?.flatten().map(|it| self.turnout(it)).transpose()?;
        Ok(view.daily_card(&self.turnout(today.clone())?, before.as_ref()))
    }

    fn turnout(&self, Daily { day, session, problem, .. }: Daily) -> Result<Turnout, StoreError> {
        Ok(Turnout { day, problem, results: self.records.daily_results(session)? })
    }

    /// Brings the count on the posted card up to date.
    pub fn recount_daily(&mut self, asker: &Asker, day: Date) -> Result<(), StoreError> {
        let scope = asker.place.scope;
        if let Some(daily @ Daily { card: Some((channel, message)), .. }) =
            self.records.daily(scope, day)?
        {
            let reply = Box::new(self.daily_card(scope, &View::new(&asker.settings), &daily)?);
            let at = Address::new(scope, channel);
            self.effects.push(Effect::UpdateStatus { at, message, reply, ticket: None });
        }
        Ok(())
    }

    pub fn past_daily(&self, asker: &Asker, day: Option<Date>) -> Result<Draft, Failure> {
        let day = day.filter(|&it| it < self.today(&asker.settings));
        let daily = day.map(|it| self.records.daily(asker.place.scope, it)).transpose()?.flatten();
        let turnout = self.turnout(daily.ok_or(Mistake::NoPastDaily)?)?;
        Ok(Draft::new(&asker.view, move |view| {
            view.past_daily(&turnout, &quiz::solution(turnout.problem.clone()))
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
            let draft = self.daily_card(scope, &View::new(&settings), &daily)?.into();
            let ticket = Ticket {
                to: Address::new(scope, post.channel),
                session: daily.session,
                post: None,
            };
            self.effects.push(Effect::Post { ticket, draft });
        }
        Ok(())
    }
}

//! Sprints, and what all private runs share.

use crate::handler::intake::answer_text::read_answer;
use crate::handler::{Asker, Draft, Effect, Failure, OnEdit, Transaction};
use crate::quiz::{self, Mode, Problem, Purpose, Run, Solo, Sprint};
use crate::reply::Reply;
use crate::store::{Asked, SavedSolo, StoreError};
use crate::view::{Mistake, View};

/// How many of a player's latest hands are kept from coming again.
const REMEMBERED_HANDS: u32 = 40;

impl Transaction<'_> {
    pub fn sprint(&mut self, asker: &Asker) -> Result<Reply, Failure> {
        if !asker.has_privacy() {
            return Ok(asker.view.offer_sprint());
        }
        let solo = match self.solo_of(asker, Mode::Sprint)? {
            Some(running) if running.is_open => running,
            _ => {
                let best = self.records.progress(asker.key())?.best_sprint;
                let (id, sprint) = (self.new_session(), Sprint::new(best, self.now));
                Solo::new(
                    id,
                    self.deal(sprint.wanted(), Vec::new(), &asker.settings)?,
                    Run::Sprint(sprint),
                    self.now,
                )
            }
        };
        Ok(self.show(asker, solo)?)
    }

    pub fn solo_of(&self, asker: &Asker, mode: Mode) -> Result<Option<Solo>, StoreError> {
        Ok(self
            .records
            .solos(asker.key())?
            .into_iter()
            .map(|saved| saved.solo)
            .find(|solo| solo.mode() == mode))
    }

    pub fn seen_by(&self, asker: &Asker) -> Result<Vec<Problem>, StoreError> {
        self.records.recent_hands(asker.key(), REMEMBERED_HANDS)
    }

    /// Saves a run that has an open hand, and asks it.
    pub fn show(&mut self, asker: &Asker, solo: Solo) -> Result<Reply, StoreError> {
        if solo.due().is_some() {
            self.effects.push(Effect::Follow(solo.id));
        }
        let reply = asker.view.solo_question(&solo);
        self.enrol(asker)?;
        let (channel, language) = (asker.place.channel, asker.view.language);
        self.records.save_solo(&SavedSolo { player: asker.key(), channel, language, solo })?;
        Ok(reply)
    }

    pub fn answer_alone(
        &mut self,
        asker: &Asker,
        mut saved: SavedSolo,
        text: &str,
    ) -> Result<Draft, Failure> {
        let view = &asker.view;
        let is_stale = match &saved.solo.run {
            Run::Sprint(sprint) if !saved.solo.is_open || self.now >= sprint.deadline => {
                return Ok(self.end_sprint(view, &saved, sprint)?);
            }
            Run::Daily { day } if *day != self.today(&asker.settings) => true,
            _ => !saved.solo.is_open,
        };
        if is_stale {
            return Err(Mistake::Stale(Some(saved.solo.mode())).into());
        }

        self.on_edit = OnEdit::Ignore;
        let topic = saved.solo.puzzle.problem.topic();
        let before = self.records.skill(saved.player, topic)?.rating;
        let answer = read_answer(text, &saved.solo.puzzle.problem)?;
        let entry = saved.solo.answer(asker.caller.id, answer, self.now);
        let Solo { id: session, round, ref puzzle, .. } = saved.solo;
        let asked =
            Asked { scope: saved.player.scope, mode: saved.solo.mode(), session, round, puzzle };
        self.records.save_answer(asked, &entry, self.now)?;
        self.tally(asked, &entry, saved.solo.credit())?;
        self.records.save_solo(&saved)?;

        let (problem, millis) = (puzzle.problem.clone(), entry.millis);
        Ok(match saved.solo.run {
            Run::Practice { ref focus, purpose, ref mut stint } => {
                let rating = self.records.skill(saved.player, topic)?.rating;
                let gain = rating.gain_since(before);
                let note = match purpose {
                    Purpose::Card { number, .. } => {
                        self.note(asked.scope, &focus.source, number, &problem)?
                    }
                    _ => None,
                };
                stint.gain += gain.unwrap_or(0);
                self.records.save_solo(&saved)?;
                Draft::new(view, move |view| {
                    let solution = quiz::solution_to(problem, answer);
                    let explanation = view.explanation(&solution, answer, millis);
                    view.practice_result(explanation, note, &saved.solo, rating, gain)
                })
            }
            Run::Lesson { lesson, .. } => {
                self.records.count_lesson(saved.player, lesson, entry.correct)?;
                let course = self.records.course(saved.player)?;
                Draft::new(view, move |view| {
                    let solution = quiz::solution_to(problem, answer).broken_down();
                    let explanation = view.explanation(&solution, answer, millis);
                    view.exercise_result(explanation, lesson, entry.correct, &course)
                })
            }
            Run::Daily { day } => {
                let mut progress = self.records.progress(saved.player)?;
                progress.count_daily(day, entry.correct);
                self.records.save_progress(saved.player, &progress)?;
                self.recount_daily(asker, day)?;
                let streak = progress.daily_streak;
                Draft::new(view, move |view| {
                    view.daily_result(
                        session,
                        day,
                        &quiz::solution_to(problem, answer),
                        answer,
                        millis,
                        streak,
                    )
                })
            }
            Run::Sprint(ref sprint) if self.now >= sprint.deadline => {
                self.end_sprint(view, &saved, sprint)?
            }
            Run::Sprint(ref sprint) => {
                let next = self.deal(sprint.wanted(), self.seen_by(asker)?, &asker.settings)?;
                saved.solo.press_on(next, self.now);
                view.after_sprint_answer(entry.correct, self.show(asker, saved.solo)?).into()
            }
        })
    }

    /// Records the result of the sprint, and reviews it. Doing so twice changes nothing.
    pub fn end_sprint(
        &self,
        view: &View,
        saved: &SavedSolo,
        sprint: &Sprint,
    ) -> Result<Draft, StoreError> {
        self.records.save_solo(&SavedSolo {
            solo: Solo { is_open: false, ..saved.solo.clone() },
            ..*saved
        })?;
        let Sprint { correct, misses, .. } = sprint;
        let mut progress = self.records.progress(saved.player)?;
        if *correct > 0 || !misses.is_empty() {
            progress.best_sprint = progress.best_sprint.max(Some(*correct));
            self.records.save_progress(saved.player, &progress)?;
        }
        let place =
            progress.best_sprint.map(|best| self.records.sprint_place(saved.player.scope, best));
        let (sprint, place) = (sprint.clone(), place.transpose()?);
        Ok(Draft::new(view, move |view| {
            let solved =
                sprint.misses.iter().map(|it| (quiz::solution(it.problem.clone()), it.answer));
            view.sprint_review(&sprint, &solved.collect::<Vec<_>>(), place)
        }))
    }
}

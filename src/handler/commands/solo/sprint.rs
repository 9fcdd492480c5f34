//! Sprints: three minutes of ever harder hands.
//!
//! An answer is saved before the next hand is dealt, so a slow deal cannot make the answer late.

use crate::handler::{Asker, Draft, Failure, OnEdit, Response, Transaction};
use crate::mistake::Mistake;
use crate::presenter::Presenter;
use crate::quiz::{self, Mode, Run, Solo, Sprint};
use crate::store::{SavedSolo, StoreError};

impl Transaction<'_> {
    pub fn sprint(&mut self, asker: &Asker) -> Result<Response, Failure> {
        if !asker.has_privacy() {
            return Ok(asker.presenter.offer_sprint().into());
        } else if let Some(running) = self.running_sprint(asker)? {
            return self.go_on_sprinting(asker, running, None, Response::Reply);
        }
        let dealing = self.deal(Sprint::wanted_after(0), Vec::new(), &asker.settings);
        Ok(dealing.then(asker, |transaction, asker, puzzle| {
            if let Some(started_meanwhile) = transaction.running_sprint(asker)? {
                return transaction.go_on_sprinting(
                    asker,
                    started_meanwhile,
                    None,
                    Response::Reply,
                );
            }
            let best = transaction.records.progress(asker.key())?.best_sprint;
            let solo =
                transaction.new_solo(puzzle, Run::Sprint(Sprint::new(best, transaction.now)));
            Ok(transaction.show(asker, solo)?.into())
        }))
    }

    fn running_sprint(&self, asker: &Asker) -> Result<Option<SavedSolo>, StoreError> {
        Ok(self.saved_solo_of(asker, Mode::Sprint)?.filter(|saved| saved.solo.due().is_some()))
    }

    /// Shows what comes next in a sprint: its summary, its open hand, or a new hand.
    ///
    /// `was_correct` is the verdict on the answer that was just given, if one was.
    pub fn go_on_sprinting(
        &mut self,
        asker: &Asker,
        saved: SavedSolo,
        was_correct: Option<bool>,
        respond: fn(Draft) -> Response,
    ) -> Result<Response, Failure> {
        let sprint = saved.solo.sprint().ok_or(Mistake::Stale(Some(Mode::Sprint)))?;
        if sprint.is_over_at(asker.received_at) {
            return Ok(respond(self.end_sprint(&asker.presenter, saved)?));
        } else if saved.solo.is_open {
            let question = self.show(asker, saved.solo)?;
            return Ok(respond(asker.presenter.after_sprint_answer(was_correct, question).into()));
        }
        let wanted = Sprint::wanted_after(sprint.correct);
        let dealing = self.deal(wanted, self.seen_by(asker)?, &asker.settings);
        Ok(dealing.then(asker, move |transaction, asker, puzzle| {
            transaction.on_edit = OnEdit::Ignore;
            let saved = transaction.saved_solo_of(asker, Mode::Sprint)?;
            let mut saved = saved.ok_or(Mistake::Stale(Some(Mode::Sprint)))?;
            saved.solo.press_on(puzzle, transaction.now);
            transaction.go_on_sprinting(asker, saved, was_correct, respond)
        }))
    }

    /// Sums up a sprint. Only the first call records its score, which may be from a past season.
    pub fn end_sprint(
        &self,
        presenter: &Presenter,
        mut saved: SavedSolo,
    ) -> Result<Draft, StoreError> {
        let Solo { run: Run::Sprint(sprint), is_open, .. } = &mut saved.solo else {
            return Ok(presenter.mistake(&Mistake::Stale(Some(Mode::Sprint))).into());
        };
        let mut progress = self.records.progress(saved.player)?;
        if !sprint.has_ended && (sprint.correct > 0 || !sprint.misses.is_empty()) {
            progress.best_sprint = progress.best_sprint.max(Some(sprint.correct));
            self.records.save_progress(saved.player, &progress)?;
        }
        sprint.has_ended = true;
        *is_open = false;
        let sprint = sprint.clone();
        self.records.save_solo(&saved)?;

        let place = match progress.best_sprint {
            Some(best) => Some(self.records.sprint_place(saved.player.scope, best)?),
            None => None,
        };
        Ok(Draft::new(presenter, move |presenter| {
            let mut solved = Vec::new();
            for miss in &sprint.misses {
                solved.push((quiz::solution(miss.problem.clone()), miss.answer));
            }
            presenter.sprint_summary(&sprint, &solved, place)
        }))
    }
}

//! Practice and sprints, and what all private runs share.

use super::answer_text::read_answer;
use super::study::ATTENTION_SPAN;
use super::{Asker, Effect, Failure, Trace, Work};
use crate::quiz::{Attempt, Focus, Mode, Puzzle, Run, Solo, Sprint};
use crate::reply::Reply;
use crate::store::{Asked, Seat, StoreError};
use crate::view::{Mistake, View};

/// How many of a player's latest hands are kept from coming again.
const REMEMBERED_HANDS: u32 = 40;

impl Work<'_> {
    pub(super) fn practice(&mut self, asker: &Asker, focus: Focus) -> Result<Reply, Failure> {
        if !asker.has_privacy() {
            return Ok(asker.view.offer_practice(focus));
        }
        let last = self.solo_of(asker, Mode::Practice)?;
        let solo = match last {
            // The same request shows the open hand again.
            Some(mut solo)
                if solo.is_open
                    && matches!(solo.run, Run::Practice { focus: same, .. } if same == focus) =>
            {
                if self.now > solo.asked_at + ATTENTION_SPAN {
                    solo.asked_at = self.now;
                }
                solo
            }
            _ => {
                let progress = self.records.progress(asker.key())?;
                // Never two reviews in a row, so that fresh hands keep coming.
                let due = self.records.due_review(asker.key(), progress.practised)?;
                let due = due.filter(|_| !last.is_some_and(|solo| solo.is_review()));
                let (id, seen) = (self.new_session(), self.seen_by(asker)?);
                Solo::practice(id, focus, progress.rating, due.as_ref(), &seen, self.dice, self.now)
            }
        };
        Ok(self.show(asker, solo)?)
    }

    pub(super) fn sprint(&mut self, asker: &Asker) -> Result<Reply, Failure> {
        if !asker.has_privacy() {
            return Ok(asker.view.offer_sprint());
        }
        let solo = match self.solo_of(asker, Mode::Sprint)? {
            Some(running) if running.is_open => running,
            _ => {
                let best = self.records.progress(asker.key())?.best_sprint;
                Solo::sprint(self.new_session(), best, self.dice, self.now)
            }
        };
        Ok(self.show(asker, solo)?)
    }

    pub(super) fn solo_of(&self, asker: &Asker, mode: Mode) -> Result<Option<Solo>, StoreError> {
        Ok(self
            .records
            .seats(asker.key())?
            .into_iter()
            .map(|seat| seat.solo)
            .find(|solo| solo.mode() == mode))
    }

    fn seen_by(&self, asker: &Asker) -> Result<Vec<Puzzle>, StoreError> {
        self.records.recent_hands(asker.key(), REMEMBERED_HANDS)
    }

    /// Saves a run that has an open hand, and asks it.
    pub(super) fn show(&mut self, asker: &Asker, solo: Solo) -> Result<Reply, StoreError> {
        if solo.due().is_some() {
            self.effects.push(Effect::Follow(solo.id));
        }
        let reply = asker.view.solo_question(&solo);
        self.enrol(asker)?;
        let (channel, language) = (asker.place.channel, asker.view.language);
        self.records.save_seat(&Seat { player: asker.key(), channel, language, solo })?;
        Ok(reply)
    }

    pub(super) fn answer_alone(
        &mut self,
        asker: &Asker,
        mut seat: Seat,
        text: &str,
    ) -> Result<Reply, Failure> {
        let view = &asker.view;
        let is_stale = match &seat.solo.run {
            Run::Sprint(sprint) if !seat.solo.is_open || self.now >= sprint.deadline => {
                return Ok(self.end_sprint(view, &seat, sprint)?);
            }
            Run::Daily { day } if *day != self.today(&asker.settings) => true,
            _ => !seat.solo.is_open,
        };
        if is_stale {
            return Err(Mistake::Stale(Some(seat.solo.mode())).into());
        }

        self.trace = Trace::Final;
        let before = self.records.progress(seat.player)?.rating;
        let kinds = read_answer(text, &seat.solo.puzzle)?;
        let entry = seat.solo.answer(asker.caller.id, kinds, self.now);
        let Solo { id: session, round, ref puzzle, .. } = seat.solo;
        let asked =
            Asked { scope: seat.player.scope, mode: seat.solo.mode(), session, round, puzzle };
        self.records.save_answer(asked, &entry, self.now)?;
        self.tally(asked, &[entry], seat.solo.is_rated())?;
        self.records.save_seat(&seat)?;

        let mut progress = self.records.progress(seat.player)?;
        let attempt = Attempt { puzzle: puzzle.clone(), kinds };
        Ok(match seat.solo.run {
            Run::Practice { focus, .. } => {
                let change = seat.solo.is_rated().then_some((before, progress.rating));
                view.practice_result(&attempt, entry.millis, focus, change)
            }
            Run::Daily { day } => {
                progress.count_daily(day, entry.correct);
                self.records.save_progress(seat.player, &progress)?;
                view.daily_result(session, day, &attempt, entry.millis, progress.daily_streak)
            }
            Run::Sprint(ref sprint) if self.now >= sprint.deadline => {
                self.end_sprint(view, &seat, sprint)?
            }
            Run::Sprint(Sprint { solved, .. }) => {
                seat.solo.press_on(solved, &self.seen_by(asker)?, self.dice, self.now);
                view.after_sprint_answer(&attempt, self.show(asker, seat.solo)?)
            }
        })
    }

    /// Records the result of the seat's sprint, and reviews it. Doing so twice changes nothing.
    pub(super) fn end_sprint(
        &self,
        view: &View,
        seat: &Seat,
        sprint: &Sprint,
    ) -> Result<Reply, StoreError> {
        self.records
            .save_seat(&Seat { solo: Solo { is_open: false, ..seat.solo.clone() }, ..*seat })?;
        let Sprint { solved, misses, .. } = sprint;
        let mut progress = self.records.progress(seat.player)?;
        if *solved > 0 || !misses.is_empty() {
            progress.best_sprint = progress.best_sprint.max(Some(*solved));
            self.records.save_progress(seat.player, &progress)?;
        }
        let place =
            progress.best_sprint.map(|best| self.records.sprint_place(seat.player.scope, best));
        Ok(view.sprint_review(sprint, place.transpose()?))
    }
}

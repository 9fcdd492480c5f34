//! Takes answers, whatever they are to, and adds marked ones to a player's record.

use super::answer_text::read_answer;
use super::{Asker, Failure, Response, Trace, Work};
use crate::command::Question;
use crate::quiz::{Entry, Input, Mode, Rejection, Review, Via};
use crate::store::{Asked, PlayerKey, Records, Seat, StoreError, Table};
use crate::view::Mistake;

pub(super) enum Target {
    Table(Table),
    Seat(Seat),
}

/// The question that an answer without a control is to: the one that the asker saw last.
pub(super) fn open_question(records: Records, asker: &Asker) -> Result<Option<Target>, StoreError> {
    if asker.has_privacy()
        && let Some(seat) = records.seat_in_front(asker.key(), asker.place.channel)?
    {
        return Ok(Some(Target::Seat(seat)));
    }
    Ok(records.table(asker.place.channel)?.filter(|it| it.game.takes_answers()).map(Target::Table))
}

impl Work<'_> {
    pub(super) fn answer(
        &mut self,
        asker: &Asker,
        to: Option<Question>,
        text: &str,
        via: Via,
    ) -> Result<Response, Failure> {
        let corrected =
            if let Trace::Answered(question) = self.trace { Some(question) } else { None };
        let Some(question) = to.or(corrected) else {
            return match open_question(self.records, asker)?.ok_or(Mistake::NoQuestion)? {
                Target::Table(table) => self.answer_at_table(asker, table, text, via),
                Target::Seat(seat) => Ok(Response::Reply(self.answer_alone(asker, seat, text)?)),
            };
        };
        let table =
            self.records.table(asker.place.channel)?.filter(|it| it.game.id == question.session);
        let seat =
            self.records.seats(asker.key())?.into_iter().find(|it| it.solo.id == question.session);
        match (table, seat) {
            (Some(table), _) if table.game.round() == question.round => {
                self.answer_at_table(asker, table, text, via)
            }
            (Some(_), _) => Err(Mistake::RoundOver.into()),
            (_, Some(seat)) if seat.solo.round == question.round => {
                Ok(Response::Replace(self.answer_alone(asker, seat, text)?))
            }
            _ => Err(Mistake::Stale(Some(question.mode)).into()),
        }
    }

    fn answer_at_table(
        &mut self,
        asker: &Asker,
        table: Table,
        text: &str,
        via: Via,
    ) -> Result<Response, Failure> {
        let kinds = read_answer(text, &table.game.puzzle)?;
        self.enrol(asker)?;
        self.trace = Trace::Answered(Question::in_game(&table.game));
        // A receipt that the channel can read must not repeat a hidden answer.
        let receipt = asker.view.receipt(asker.has_privacy().then_some(kinds));
        match self.step(table, Input::Answer { user: asker.caller.id, kinds, via })? {
            None => Ok(Response::Receipt(receipt)),
            Some(Rejection::Closed) => Err(Mistake::RoundOver.into()),
            Some(Rejection::OwnChallenge) if via != Via::Chat => Err(Mistake::OwnChallenge.into()),
            Some(Rejection::OwnChallenge | Rejection::AnsweredPrivately) => Ok(Response::Silence),
        }
    }

    pub(super) fn explain(&self, asker: &Asker, question: Question) -> Result<Response, Failure> {
        let answered = self.records.answer(question.session, question.round, asker.caller.id)?;
        let (attempt, millis) = answered.ok_or(Mistake::DidNotAnswer)?;
        Ok(Response::Reply(asker.view.explanation(&attempt, millis)))
    }

    /// Adds final answers, which are already saved, to each player's totals, rating and reviews.
    pub(super) fn tally(
        &self,
        asked: Asked,
        entries: &[Entry],
        is_rated: bool,
    ) -> Result<(), StoreError> {
        let (shape, monday) = (asked.puzzle.shape(), self.monday(&self.settings_of(asked.scope)?));
        let difficulty = is_rated.then(|| asked.puzzle.difficulty());
        for &Entry { user, correct, points, .. } in entries {
            let key = PlayerKey { scope: asked.scope, user };
            let mut progress = self.records.progress(key)?;
            progress.count(correct);
            progress.practised += u32::from(asked.mode == Mode::Practice);
            if let Some(difficulty) = difficulty {
                progress.rate(difficulty, correct, self.now);
                self.records.save_rating_after(asked, user, progress.rating.rounded())?;
            }
            self.records.save_progress(key, &progress)?;
            self.records.count_shape(key, &shape, correct)?;
            self.records.count_week(key, monday, if is_rated { points } else { 0 }, correct)?;
            // A friend's own hand may be of any size, and makes no fair drill.
            if asked.mode != Mode::Challenge {
                let review = Review::after(
                    self.records.review(key, &shape)?,
                    asked.puzzle,
                    correct,
                    progress.practised,
                );
                self.records.save_review(key, &shape, review.as_ref())?;
            }
        }
        Ok(())
    }
}

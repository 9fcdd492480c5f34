//! Takes answers, whatever they are to, and adds marked ones to a player's record.

use crate::command::QuestionId;
use crate::handler::intake::answer_text::read_answer;
use crate::handler::{Asker, Draft, Failure, OnEdit, Response, Transaction};
use crate::quiz::{self, Entry, Mode, Rejection, Review, Step, Via};
use crate::store::{Asked, PlayerKey, Records, SavedGame, SavedSolo, StoreError};
use crate::view::Mistake;

pub enum Target {
    Game(SavedGame),
    Solo(SavedSolo),
}

/// The question that an answer without a control is to: the one that the asker saw last.
pub fn open_question(records: Records, asker: &Asker) -> Result<Option<Target>, StoreError> {
    if asker.has_privacy()
        && let Some(saved) = records.solo_in_front(asker.key(), asker.place.channel)?
    {
        return Ok(Some(Target::Solo(saved)));
    }
    Ok(records.game(asker.place.channel)?.filter(|it| it.game.takes_answers()).map(Target::Game))
}

impl Transaction<'_> {
    pub fn answer(
        &mut self,
        asker: &Asker,
        to: Option<QuestionId>,
        text: &str,
        via: Via,
    ) -> Result<Response, Failure> {
        let corrected =
            if let OnEdit::Reanswer(question) = self.on_edit { Some(question) } else { None };
        let Some(question) = to.or(corrected) else {
            return match open_question(self.records, asker)?.ok_or(Mistake::NoQuestion)? {
                Target::Game(saved) => self.answer_in_game(asker, saved, text, via),
                Target::Solo(saved) => Ok(Response::Reply(self.answer_alone(asker, saved, text)?)),
            };
        };
        let game =
            self.records.game(asker.place.channel)?.filter(|it| it.game.id == question.session);
        let solo =
            self.records.solos(asker.key())?.into_iter().find(|it| it.solo.id == question.session);
        match (game, solo) {
            (Some(saved), _) if saved.game.round() == question.round => {
                self.answer_in_game(asker, saved, text, via)
            }
            (Some(_), _) => Err(Mistake::RoundOver.into()),
            (_, Some(saved)) if saved.solo.round == question.round => {
                Ok(Response::Replace(self.answer_alone(asker, saved, text)?))
            }
            _ => Err(Mistake::Stale(Some(question.mode)).into()),
        }
    }

    fn answer_in_game(
        &mut self,
        asker: &Asker,
        saved: SavedGame,
        text: &str,
        via: Via,
    ) -> Result<Response, Failure> {
        let answer = read_answer(text, &saved.game.puzzle.problem)?;
        self.enrol(asker)?;
        self.on_edit = OnEdit::Reanswer(QuestionId::in_game(&saved.game));
        // A receipt that the channel can read must not repeat a hidden answer.
        let receipt = asker.view.receipt(asker.has_privacy().then_some(answer));
        match self.step(saved, Step::Answer { user: asker.caller.id, answer, via })? {
            None => Ok(Response::Receipt(receipt)),
            Some(Rejection::Closed) => Err(Mistake::RoundOver.into()),
            Some(Rejection::OwnChallenge) if via != Via::Chat => Err(Mistake::OwnChallenge.into()),
            Some(Rejection::OwnChallenge | Rejection::AnsweredPrivately) => Ok(Response::Silence),
        }
    }

    pub fn explain(&self, asker: &Asker, question: QuestionId) -> Result<Draft, Failure> {
        let answered = self.records.answer(question.session, question.round, asker.caller.id)?;
        let (attempt, millis) = answered.ok_or(Mistake::DidNotAnswer)?;
        Ok(Draft::new(&asker.view, move |view| {
            view.explanation(&quiz::solution(attempt.problem), attempt.answer, millis)
        }))
    }

    /// Adds final answers, which are already saved, to each player's totals, rating and reviews.
    pub fn tally(&self, asked: Asked, entries: &[Entry], is_rated: bool) -> Result<(), StoreError> {
        let (theme, monday) = (&asked.puzzle.theme, self.monday(&self.settings_of(asked.scope)?));
        let difficulty = is_rated.then_some(asked.puzzle.difficulty);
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
            self.records.count_theme(key, theme, correct)?;
            self.records.count_week(key, monday, if is_rated { points } else { 0 }, correct)?;
            // A friend's own hand may be of any size, and makes no fair drill.
            if asked.mode != Mode::Challenge {
                let review = Review::after(
                    self.records.review(key, theme)?,
                    &asked.puzzle.problem,
                    correct,
                    progress.practised,
                );
                self.records.save_review(key, theme, review.as_ref())?;
            }
        }
        Ok(())
    }
}

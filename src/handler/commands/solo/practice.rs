//! Practice: choosing the next hand, hints, and the end of a sitting.

use crate::command::QuestionId;
use crate::handler::{Asker, Draft, Failure, Lane, Response, Transaction};
use crate::mistake::Mistake;
use crate::quiz::{self, Entry, Focus, Level, Mode, Purpose, Rating, Run, Solo, Source, Wanted};
use crate::reply::Reply;
use crate::store::SavedSolo;

impl Transaction<'_> {
    pub fn practice(&mut self, asker: &Asker, focus: Focus) -> Result<Response, Failure> {
        let length = self.length_of(asker.place.scope, &focus.source)?;
        if length.is_some() && self.is_being_played(asker, &focus.source)? {
            return Err(Mistake::DeckInPlay.into());
        } else if !asker.has_privacy() {
            return Ok(asker.presenter.offer_practice(&focus).into());
        } else if let Some(question) = self.ask_open_hand_again(asker, &focus)? {
            return Ok(question.into());
        }
        let last = self.solo_of(asker, Mode::Practice)?;
        let stint = last.as_ref().map(|solo| solo.stint(self.now)).unwrap_or_default();
        let (wanted, purpose) = self.next_hand(asker, &focus, length, last.as_ref())?;
        let dealing = self.deal(wanted, self.seen_by(asker)?, &asker.settings);
        Ok(dealing.then(asker, move |transaction, asker, puzzle| {
            if let Some(dealt_meanwhile) = transaction.ask_open_hand_again(asker, &focus)? {
                return Ok(dealt_meanwhile.into());
            }
            // A list's deck may have been deleted while its hand was being solved.
            transaction.length_of(asker.place.scope, &focus.source)?;
            let solo = transaction.new_solo(puzzle, Run::Practice { focus, purpose, stint });
            Ok(transaction.show(asker, solo)?.into())
        }))
    }

    /// Asks the unanswered hand again if it has the same focus, or if it is rated, so that a player
    /// cannot dodge a rated hand.
    fn ask_open_hand_again(
        &mut self,
        asker: &Asker,
        focus: &Focus,
    ) -> Result<Option<Reply>, Failure> {
        let Some(solo) = self.solo_of(asker, Mode::Practice)? else { return Ok(None) };
        let Run::Practice { focus: ref earlier, purpose, .. } = solo.run else { return Ok(None) };
        let has_same_focus = earlier == focus;
        if !solo.is_open || !(has_same_focus || solo.is_rated()) {
            return Ok(None);
        }
        let run = Run::Practice { focus: focus.clone(), purpose, stint: solo.stint(self.now) };
        let question = self.show(asker, Solo { run, ..solo }.resumed(self.now))?;
        Ok(Some(if has_same_focus { question } else { asker.presenter.left_over(question) }))
    }

    pub fn is_being_played(&self, asker: &Asker, list: &Source) -> Result<bool, Failure> {
        let games = self.records.games_in(asker.place.scope)?;
        Ok(games.iter().any(|it| it.game.source == *list))
    }

    /// Chooses the next hand to practise. `length` is the number of cards, if the focus is a list.
    /// A list starts over after its last card.
    fn next_hand(
        &self,
        asker: &Asker,
        focus: &Focus,
        length: Option<u32>,
        last: Option<&Solo>,
    ) -> Result<(Wanted, Purpose), Failure> {
        let stale = Mistake::Stale(Some(Mode::Practice));
        if let Some(of) = length {
            let number = match last.and_then(|solo| solo.next_card(&focus.source)) {
                Some(next) if next <= of => next,
                _ => 1,
            };
            let wanted = self.wanted_in(asker.place.scope, &focus.source, Level::Normal, number)?;
            return Ok((wanted.ok_or(stale)?, Purpose::Card { number, of }));
        }
        let practised = self.records.progress(asker.key())?.practised;
        let mut due = self.records.due_repeat(asker.key(), practised)?;
        // Never ask two repeats in a row, so that fresh hands keep coming.
        if last.is_some_and(Solo::is_repeat) {
            due = None;
        }
        let skill = self.records.skill(asker.key(), focus.topic())?;
        let warmed_up = practised + self.records.course(asker.key())?.head_start();
        let wanted = focus.wanted(&skill, warmed_up, due).ok_or(stale)?;
        let purpose = Purpose::of(&wanted);
        Ok((wanted, purpose))
    }

    /// Explains an answer that has been saved, and shows how the player's rating changed.
    pub fn practice_verdict(
        &self,
        asker: &Asker,
        mut saved: SavedSolo,
        Entry { answer, millis, .. }: Entry,
        rating_before: Rating,
    ) -> Result<Draft, Failure> {
        let problem = saved.solo.puzzle.problem.clone();
        let rating = self.records.skill(saved.player, problem.topic())?.rating;
        let gain = rating.gain_since(rating_before);
        let mut note = None;
        if let Run::Practice { focus, purpose, stint } = &mut saved.solo.run {
            stint.gain += gain.unwrap_or(0);
            if let Purpose::Card { number, .. } = *purpose {
                note = self.note(saved.player.scope, &focus.source, number, &problem)?;
            }
        }
        self.records.save_solo(&saved)?;
        let lane = Lane::for_topic(problem.topic());
        let verdict = Draft::in_lane(lane, &asker.presenter, move |presenter| {
            let explanation =
                presenter.explanation(&quiz::solution_to(problem, answer), answer, millis);
            presenter.practice_result(explanation, note, &saved.solo, rating, gain)
        });
        Ok(verdict.without_excuse())
    }

    pub fn hint(&self, asker: &Asker, question: QuestionId) -> Result<Draft, Failure> {
        let mut saved = self.run_of(asker, question)?;
        if !saved.solo.takes_hints() {
            return Err(Mistake::Stale(Some(question.mode)).into());
        }
        saved.solo.hints = Solo::MOST_HINTS.min(saved.solo.hints.saturating_add(1));
        self.records.save_solo(&saved)?;
        Ok(Draft::new(&asker.presenter, move |presenter| {
            presenter.hinted(
                &saved.solo,
                &quiz::solution(saved.solo.puzzle.problem.clone()).broken_down(),
            )
        }))
    }

    /// Sums up a sitting of practice. An unanswered hand stays open, so that stopping cannot dodge
    /// it.
    pub fn finish(&self, asker: &Asker, question: QuestionId) -> Result<Reply, Failure> {
        let mut saved = self.run_of(asker, question)?;
        let Run::Practice { ref focus, ref mut stint, .. } = saved.solo.run else {
            return Err(Mistake::Stale(Some(question.mode)).into());
        };
        let focus = focus.clone();
        let stint = std::mem::take(stint);
        self.records.save_solo(&saved)?;
        self.records.put_solos_behind(saved.channel, Some(asker.caller.id))?;
        let rating = self.records.skill(saved.player, focus.topic())?.rating;
        Ok(asker.presenter.practice_summary(&focus, &stint, rating))
    }

    /// The asker's run whose latest question is `question`. Fails as stale if there is none.
    fn run_of(&self, asker: &Asker, question: QuestionId) -> Result<SavedSolo, Failure> {
        let mut runs = self.records.solos(asker.key())?.into_iter();
        let run = runs.find(|saved| QuestionId::in_solo(&saved.solo) == question);
        Ok(run.ok_or(Mistake::Stale(Some(question.mode)))?)
    }
}

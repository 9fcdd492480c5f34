//! Practice: choosing the next hand, hints, and the end of a sitting.

use crate::command::QuestionId;
use crate::handler::{Asker, Draft, Failure, Transaction};
use crate::quiz::{self, Focus, Level, Mode, Purpose, Run, Solo, Source, Wanted};
use crate::reply::Reply;
use crate::store::SavedSolo;
use crate::view::Mistake;

impl Transaction<'_> {
    pub fn practice(&mut self, asker: &Asker, focus: Focus) -> Result<Reply, Failure> {
        let length = self.length_of(asker.place.scope, &focus.source)?;
        if length.is_some() && self.is_being_played(asker, &focus.source)? {
            return Err(Mistake::DeckInPlay.into());
        } else if !asker.has_privacy() {
            return Ok(asker.view.offer_practice(&focus));
        }
        let last = self.solo_of(asker, Mode::Practice)?;
        let stint = last.as_ref().map(|solo| solo.stint(self.now)).unwrap_or_default();
        let mut is_left_over = false;
        let solo = match last {
            // A rated hand comes again until it is answered, so that it cannot be dodged.
            Some(ref solo)
                if let Run::Practice { focus: ref before, purpose, .. } = solo.run
                    && solo.is_open
                    && (*before == focus || solo.is_rated()) =>
            {
                is_left_over = *before != focus;
                Solo { run: Run::Practice { focus, purpose, stint }, ..solo.clone() }
                    .resumed(self.now)
            }
            _ => {
                let (wanted, purpose) = self.next_hand(asker, &focus, length, last.as_ref())?;
                let id = self.new_session();
                let puzzle = self.deal(wanted, self.seen_by(asker)?, &asker.settings)?;
                Solo::new(id, puzzle, Run::Practice { focus, purpose, stint }, self.now)
            }
        };
        let question = self.show(asker, solo)?;
        Ok(if is_left_over { asker.view.left_over(question) } else { question })
    }

    pub fn is_being_played(&self, asker: &Asker, list: &Source) -> Result<bool, Failure> {
        let games = self.records.games_in(asker.place.scope)?;
        Ok(games.iter().any(|it| it.game.source == *list))
    }

    /// `length` is that of the focus's list, if it has one. After its last card comes the first again.
    fn next_hand(
        &self,
        asker: &Asker,
        focus: &Focus,
        length: Option<u32>,
        last: Option<&Solo>,
    ) -> Result<(Wanted, Purpose), Failure> {
        let next = if let Some(of) = length {
            let number = last.and_then(|it| it.next_card(&focus.source)).filter(|&it| it <= of);
            let number = number.unwrap_or(1);
            let wanted = self.wanted_in(asker.place.scope, &focus.source, Level::Normal, number)?;
            wanted.map(|it| (it, Purpose::Card { number, of }))
        } else {
            let practised = self.records.progress(asker.key())?.practised;
            // Never two reviews in a row, so that fresh hands keep coming.
            let due = self.records.due_review(asker.key(), practised)?;
            let due = due.filter(|_| !last.is_some_and(Solo::is_review));
            let skill = self.records.skill(asker.key(), focus.topic())?;
            focus.wanted(&skill, practised, due).map(|it| (it.clone(), Purpose::of(&it)))
        };
        Ok(next.ok_or(Mistake::Stale(Some(Mode::Practice)))?)
    }

    pub fn hint(&self, asker: &Asker, question: QuestionId) -> Result<Draft, Failure> {
        let mut saved = self.run_of(asker, question)?;
        if !saved.solo.takes_hints() {
            return Err(Mistake::Stale(Some(question.mode)).into());
        }
        saved.solo.hints = Solo::MOST_HINTS.min(saved.solo.hints.saturating_add(1));
        self.records.save_solo(&saved)?;
        Ok(Draft::new(&asker.view, move |view| {
            view.hinted(
                &saved.solo,
                &quiz::solution(saved.solo.puzzle.problem.clone()).broken_down(),
            )
        }))
    }

    /// Sums up a sitting of practice. An open hand stays open, so that stopping dodges nothing.
    pub fn finish(&self, asker: &Asker, question: QuestionId) -> Result<Reply, Failure> {
        let mut saved = self.run_of(asker, question)?;
        let Run::Practice { ref focus, ref mut stint, .. } = saved.solo.run else {
            return Err(Mistake::Stale(Some(question.mode)).into());
        };
        let (focus, stint) = (focus.clone(), std::mem::take(stint));
        self.records.save_solo(&saved)?;
        self.records.put_solos_behind(saved.channel, Some(asker.caller.id))?;
        let rating = self.records.skill(saved.player, focus.topic())?.rating;
        Ok(asker.view.practice_summary(&focus, &stint, rating))
    }

    /// The asker's run, if this is still its latest question.
    fn run_of(&self, asker: &Asker, question: QuestionId) -> Result<SavedSolo, Failure> {
        let mut runs = self.records.solos(asker.key())?.into_iter();
        let run = runs.find(|saved| QuestionId::in_solo(&saved.solo) == question);
        Ok(run.ok_or(Mistake::Stale(Some(question.mode)))?)
    }
}

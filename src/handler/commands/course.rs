//! The course: its contents, its lessons, and their hands.

use crate::handler::{Asker, Draft, Failure, Transaction};
use crate::mahjong::Suit;
use crate::quiz::{self, Lesson, Mode, Run, Solo};
use crate::reply::Reply;

impl Transaction<'_> {
    pub fn learn(&self, asker: &Asker, lesson: Option<Lesson>) -> Result<Draft, Failure> {
        if !asker.has_privacy() {
            return Ok(asker.view.offer_course(lesson).into());
        }
        let Some(lesson) = lesson else {
            let latest = self.solo_of(asker, Mode::Lesson)?.and_then(|solo| solo.lesson());
            return Ok(asker.view.contents(&self.records.course(asker.key())?, latest).into());
        };
        Ok(Draft::new(&asker.view, move |view| {
            let example = lesson.example(view.bare_suit).map(|it| quiz::solution(it).broken_down());
            view.lesson(lesson, example.as_ref())
        }))
    }

    /// An open hand comes again, so that a player can read the lesson and return to it.
    pub fn exercise(&mut self, asker: &Asker, lesson: Lesson) -> Result<Reply, Failure> {
        let solo = match self.solo_of(asker, Mode::Lesson)? {
            Some(solo) if solo.is_open && solo.lesson() == Some(lesson) => solo.resumed(self.now),
            _ => {
                let step = self.records.course(asker.key())?.step(lesson);
                let mut seen = self.seen_by(asker)?;
                seen.extend(lesson.example(Suit::Pin));
                let puzzle = self.deal(lesson.wanted(step), seen, &asker.settings)?;
                Solo::new(self.new_session(), puzzle, Run::Lesson { lesson, step }, self.now)
            }
        };
        Ok(self.show(asker, solo)?)
    }
}

//! Shows a problem's solution.

use crate::mahjong::KindSet;
use crate::picture::Row;
use crate::presenter::{Presenter, rows};
use crate::quiz::{Answer, Solution, Verdict};
use crate::reply::{Button, Reply, Text, Tone};
use crate::solver::{Report, WaitsReport};

impl Presenter {
    pub fn solution_title(&self, solution: &Solution) -> Text {
        let position = solution.problem.position();
        match &solution.report {
            Report::Waits(WaitsReport::Ready(ready)) => self.waits_title(position, ready.waits),
            Report::Cut(report) => self.advice_title(position, &report.advice),
            Report::Win(_) if let Some(score) = solution.score() => {
                self.headline(&score.value, position.situation())
            }
            Report::Waits(WaitsReport::NotReady(_)) | Report::Win(_) => {
                say!(self, "solution-not-ready")
            }
        }
    }

    /// Adds the explanation of the right answer, and its picture.
    pub fn add_solution(&self, reply: &mut Reply, solution: &Solution) {
        let position = solution.problem.position();
        let mut rows = rows::at_table(position, KindSet::default());
        match &solution.report {
            Report::Waits(WaitsReport::Ready(ready)) => {
                reply.paragraph(
                    self.views(position, &ready.views).into_iter().chain(self.warnings(ready)),
                );
                // A question with no words asks about shape alone.
                if !position.words().is_empty() {
                    self.add_wait_values(reply, ready);
                }
                rows = rows::viewed(position, &ready.views, false);
            }
            Report::Waits(WaitsReport::NotReady(report)) => {
                let only_dead =
                    (!report.dead_readings.is_empty()).then(|| say!(self, "only-dead-waits"));
                reply.paragraph(
                    [self.nearest(&report.nearest, position.style())].into_iter().chain(only_dead),
                );
                rows.extend([Row::Rule, rows::nearest(&report.nearest)]);
            }
            Report::Cut(report) => {
                let also = solution.cuts() - report.advice.best;
                let also = (!also.is_empty())
                    .then(|| say!(self, "as-good", tiles = self.tiles(also, position.style())));
                reply.paragraph(also);
                self.add_advice(reply, report);
                return;
            }
            Report::Win(_) => {
                if let Some(score) = solution.score() {
                    reply.line(Text::default());
                    self.add_score(reply, position, score);
                    rows.extend(rows::readings(position.hand(), &[score.reading]));
                }
            }
        }
        reply.attached = self.picture(rows);
    }

    pub fn solution_button(&self, solution: &Solution) -> Option<Button> {
        match &solution.report {
            Report::Cut(report) => Some(self.cuts_button(&report.position)),
            report => self.details_button(report.ready()?),
        }
    }

    pub fn explanation(&self, solution: &Solution, answer: Answer, millis: u32) -> Reply {
        let mut reply = match solution.verdict(answer) {
            Verdict::Right => {
                Reply::new(Tone::Good, say!(self, "verdict-right", time = self.seconds(millis)))
            }
            _ => Reply::new(Tone::Mistake, say!(self, "verdict-wrong")),
        };
        reply.line(self.problem(&solution.problem));
        reply.line(self.solution_title(solution).strong());
        self.add_solution(&mut reply, solution);
        self.add_slips(&mut reply, solution, answer);
        reply.buttons.extend(self.solution_button(solution));
        reply.private()
    }

    /// Formats the note, if any, that a deck's author wrote about a hand.
    pub fn note(&self, note: Option<String>) -> Option<Text> {
        note.map(|note| say!(self, "card-note", note = note))
    }

    pub fn seconds(&self, millis: u32) -> Text {
        say!(self, "seconds", seconds = format!("{}.{}", millis / 1000, millis % 1000 / 100))
    }
}

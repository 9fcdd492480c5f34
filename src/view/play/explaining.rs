//! Shows a problem's solution.

use crate::mahjong::KindSet;
use crate::picture::Row;
use crate::quiz::{Answer, Solution, Verdict};
use crate::reply::{Button, Reply, Text, Tone};
use crate::solver::Finding;
use crate::view::{View, rows};

impl View {
    pub fn solution_title(&self, solution: &Solution) -> Text {
        let position = &solution.report.position;
        match (&solution.report.finding, solution.score()) {
            (_, Some(score)) => self.headline(&score.value, position.situation()),
            (Finding::Discard { advice: Some(advice), .. }, _) => {
                self.advice_title(position, advice)
            }
            (Finding::Ready(ready), _) => self.waits_title(position, ready.waits),
            _ => say!(self, "solution-not-ready"),
        }
    }

    /// Adds how the answer is found, and the picture.
    pub fn add_solution(&self, reply: &mut Reply, solution: &Solution) {
        let report = &solution.report;
        let position = &report.position;
        let mut rows = rows::at_table(position, KindSet::default());
        match &report.finding {
            Finding::Ready(ready) => {
                reply.paragraph(
                    self.views(position, &ready.views)
                        .into_iter()
                        .chain(self.warnings(position, ready)),
                );
                self.add_wait_values(reply, position, ready);
                rows = rows::viewed(position, &ready.views, false);
            }
            Finding::NotReady { dead, nearest: Some(nearest), .. } => {
                let only_dead = (!dead.is_empty()).then(|| say!(self, "only-dead-waits"));
                reply.paragraph(
                    [self.nearest(nearest, position.style())].into_iter().chain(only_dead),
                );
                rows.extend([Row::Rule, rows::nearest(nearest)]);
            }
            Finding::Discard { discards, advice: Some(advice), .. } => {
                let also = solution.cuts() - advice.best;
                let also = (!also.is_empty())
                    .then(|| say!(self, "as-good", tiles = self.tiles(also, position.style())));
                reply.paragraph(also);
                self.add_advice(reply, position, discards, advice);
                return;
            }
            _ if let Some(score) = solution.score() => {
                reply.line(Text::default());
                self.add_score(reply, position, score);
                rows.extend(rows::readings(position.hand(), &[score.reading]));
            }
            _ => {}
        }
        reply.attached = self.picture(rows);
    }

    pub fn solution_button(&self, Solution { report, .. }: &Solution) -> Option<Button> {
        match &report.finding {
            Finding::Ready(ready) => self.details_button(&report.position, ready),
            Finding::Discard { .. } => Some(self.cuts_button(&report.position)),
            Finding::NotReady { .. } | Finding::Win { .. } => None,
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

    /// What the author of a deck wrote about a hand.
    pub fn note(&self, note: Option<String>) -> Option<Text> {
        note.map(|note| say!(self, "card-note", note = note))
    }

    pub fn seconds(&self, millis: u32) -> Text {
        say!(self, "seconds", seconds = format!("{}.{}", millis / 1000, millis % 1000 / 100))
    }
}

//! Shows a problem's solution, and where an answer went wrong.

use crate::mahjong::notation::Style;
use crate::mahjong::{KindSet, Tile};
use crate::quiz::{Answer, Problem, Solution, Verdict};
use crate::reply::{Reply, Text, Tone};
use crate::solver::{Finding, Reading};
use crate::view::{View, rows};

/// The shortest style that leaves no doubt about the hand or the answer.
pub(super) fn style_for(problem: &Problem, Answer::Waits(answer): Answer) -> Style {
    Style::shortest_for(problem.hand().tiles().chain(answer.iter().map(Tile::from)))
}

/// The fewest readings that prove these waits.
fn proofs(solution: &Solution, missed: KindSet) -> Vec<Reading> {
    match &solution.report.finding {
        Finding::Ready(ready) => {
            ready.readings.iter().copied().filter(|it| !(it.needs() & missed).is_empty()).collect()
        }
        _ => Vec::new(),
    }
}

impl View {
    pub fn solution_title(&self, Solution { report, .. }: &Solution) -> Text {
        match report.waits() {
            waits if waits.is_empty() => say!(self, "solution-not-ready"),
            waits => self.waits_title(&report.position, waits),
        }
    }

    /// Adds the readings, the shape and the picture.
    pub fn add_solution(&self, reply: &mut Reply, Solution { report, .. }: &Solution) {
        let position = &report.position;
        self.add_readings(reply, position.hand(), position.style(), report.readings());
        if let Finding::Ready(ready) = &report.finding {
            reply.paragraph(
                self.warnings(position, ready).chain([self.core(position, &ready.core)]),
            );
            self.add_wait_values(reply, position, ready);
        }
        reply.picture = self.picture(rows::explained(report));
    }

    /// What an answer missed and added, in one short line.
    pub fn slips(&self, solution: &Solution, answer: Answer) -> Text {
        let Verdict::Waits { missed, added } = solution.verdict(answer);
        let style = style_for(&solution.problem, answer);
        let part = |id, kinds: KindSet| {
            (!kinds.is_empty()).then(|| say!(self, id, tiles = self.few_tiles(kinds, style)))
        };
        Text::dotted(part("missed", missed).into_iter().chain(part("added", added)))
    }

    /// Tiles by name while they are few, and in mpsz when a list of names would be long.
    fn few_tiles(&self, kinds: KindSet, style: Style) -> Text {
        if kinds.len() <= 4 {
            self.tiles(kinds, style)
        } else {
            Text::plain(style.tiles(kinds.iter()))
        }
    }

    pub fn proof_lines(&self, solution: &Solution, answer: Answer) -> Vec<Text> {
        let (hand, style) = (solution.problem.hand(), style_for(&solution.problem, answer));
        let Verdict::Waits { missed: mut unproved, .. } = solution.verdict(answer);
        let readings = proofs(solution, unproved);
        let line = |reading: &Reading| {
            let tiles = self.tiles(reading.needs() & unproved, style);
            unproved = unproved - reading.needs();
            say!(
                self,
                "proof",
                tiles = tiles,
                reading = Text::code(reading.write(hand, self.script(style)))
            )
        };
        readings.iter().map(line).collect()
    }

    pub fn explanation(&self, solution: &Solution, answer: Answer, millis: u32) -> Reply {
        let (hand, style) = (solution.problem.hand(), style_for(&solution.problem, answer));
        let (verdict @ Verdict::Waits { missed, added }, Answer::Waits(kinds)) =
            (solution.verdict(answer), answer);
        let mut reply = match verdict.is_correct() {
            true => {
                Reply::new(Tone::Good, say!(self, "verdict-right", time = self.seconds(millis)))
            }
            false => Reply::new(Tone::Mistake, say!(self, "verdict-wrong")),
        };
        reply.line(self.problem(&solution.problem));
        reply.line(self.solution_title(solution).strong());
        if !verdict.is_correct() {
            let wrong = |id, kinds: KindSet| {
                (!kinds.is_empty()).then(|| say!(self, id, tiles = self.tiles(kinds, style)))
            };
            let dead = added & hand.dead_kinds();
            reply.paragraph([say!(self, "you-answered", answer = self.answer(kinds, style))]);
            reply.lines.extend(self.proof_lines(solution, answer));
            reply.lines.extend(wrong("added-no-wait", added - dead));
            reply.lines.extend(wrong("added-dead", dead));
        }
        self.add_solution(&mut reply, solution);
        if !missed.is_empty() {
            let waits = solution.report.waits();
            reply.picture = self.picture(rows::waiting(
                &solution.report.position,
                waits,
                &proofs(solution, missed),
            ));
        }
        reply.private()
    }

    pub fn seconds(&self, millis: u32) -> Text {
        say!(self, "seconds", seconds = format!("{}.{}", millis / 1000, millis % 1000 / 100))
    }
}

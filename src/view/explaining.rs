//! Shows a puzzle's solution, and where an answer went wrong.

use super::{View, rows};
use crate::mahjong::notation::Style;
use crate::mahjong::{Kind, KindSet};
use crate::quiz::{Attempt, Marking, Puzzle};
use crate::reply::{Reply, Text, Tone};
use crate::solver::{self, Analysis, Ready};

/// Suit letters are left out where they would all be the same, to fit a phone.
pub(super) fn style_for(puzzle: &Puzzle, answer: KindSet) -> Style {
    let kinds = puzzle.hand().tiles().map(|tile| tile.kind()).chain(answer.iter());
    let suit = puzzle.sole_suit().filter(|suit| suit.is_numbered());
    if kinds.map(Kind::suit).all(|it| Some(it) == suit) { Style::Bare } else { Style::Suited }
}

impl View {
    pub(super) fn solution_title(&self, puzzle: &Puzzle) -> Text {
        match puzzle.waits() {
            waits if waits.is_empty() => say!(self, "solution-not-ready"),
            waits => self.waits_title(puzzle.hand(), style_for(puzzle, waits), waits),
        }
    }

    /// Adds the readings, the shape and the picture.
    pub(super) fn add_solution(&self, reply: &mut Reply, puzzle: &Puzzle) {
        let (hand, style) = (puzzle.hand(), style_for(puzzle, KindSet::default()));
        let analysis = Analysis::of(hand, style);
        self.add_readings(reply, hand, style, analysis.readings());
        reply.paragraph(self.core(hand, style));
        reply.picture = self.picture(match &analysis {
            Analysis::Ready(ready) => rows::ready(hand, ready),
            _ => vec![rows::hand(hand)],
        });
    }

    /// What an answer missed and added, in one short line.
    pub(super) fn slips(&self, puzzle: &Puzzle, answer: KindSet) -> Text {
        let (Marking { missed, added }, style) =
            (Marking::of(puzzle, answer), style_for(puzzle, answer));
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

    /// The fewest readings that prove the waits an answer missed.
    pub(super) fn proofs(&self, Attempt { puzzle, kinds }: &Attempt) -> Ready {
        let missed = Ready {
            readings: solver::sorted_readings(puzzle.hand(), style_for(puzzle, *kinds)),
            waits: Marking::of(puzzle, *kinds).missed,
        };
        Ready { readings: missed.covering_readings(), ..missed }
    }

    pub(super) fn proof_lines(&self, attempt: &Attempt) -> Vec<Text> {
        let (hand, style) = (attempt.puzzle.hand(), style_for(&attempt.puzzle, attempt.kinds));
        let Ready { readings, waits: mut unproved } = self.proofs(attempt);
        let line = |reading: &solver::Reading| {
            let tiles = self.tiles(reading.needs() & unproved, style);
            unproved = unproved - reading.needs();
            say!(self, "proof", tiles = tiles, reading = Text::code(reading.write(hand, style)))
        };
        readings.iter().map(line).collect()
    }

    pub fn explanation(&self, attempt: &Attempt, millis: u32) -> Reply {
        let Attempt { puzzle, kinds } = attempt;
        let (hand, style, marking) =
            (puzzle.hand(), style_for(puzzle, *kinds), Marking::of(puzzle, *kinds));
        let mut reply = match marking.is_correct() {
            true => {
                Reply::new(Tone::Good, say!(self, "verdict-right", time = self.seconds(millis)))
            }
            false => Reply::new(Tone::Mistake, say!(self, "verdict-wrong")),
        };
        reply.line(Text::code(puzzle.text()));
        reply.line(self.solution_title(puzzle).strong());
        if !marking.is_correct() {
            let wrong = |id, kinds: KindSet| {
                (!kinds.is_empty()).then(|| say!(self, id, tiles = self.tiles(kinds, style)))
            };
            let dead = marking.added & hand.dead_kinds();
            reply.paragraph([say!(self, "you-answered", answer = self.answer(*kinds, style))]);
            reply.lines.extend(self.proof_lines(attempt));
            reply.lines.extend(wrong("added-no-wait", marking.added - dead));
            reply.lines.extend(wrong("added-dead", dead));
        }
        self.add_solution(&mut reply, puzzle);
        if !marking.missed.is_empty() {
            let proofs = self.proofs(attempt).readings;
            reply.picture = self.picture(rows::waiting(hand, puzzle.waits(), &proofs));
        }
        reply.private()
    }

    pub(super) fn seconds(&self, millis: u32) -> Text {
        say!(self, "seconds", seconds = format!("{}.{}", millis / 1000, millis % 1000 / 100))
    }
}

//! Shows a problem's solution, and where an answer went wrong.

use crate::mahjong::notation::Style;
use crate::mahjong::{KindSet, Tile};
use crate::picture::{Picture, Row};
use crate::quiz::{Answer, Problem, Solution, Verdict};
use crate::reply::{Button, Reply, Text, Tone};
use crate::solver::{Finding, WaitView};
use crate::view::{View, rows};

/// The shortest style that leaves no doubt about the hand or the answer.
pub(super) fn style_for(problem: &Problem, Answer::Waits(answer): Answer) -> Style {
    Style::shortest_for(problem.hand().tiles().chain(answer.iter().map(Tile::from)))
}

/// Each view that is the first to show some of the `missed` waits, with those.
fn showing(solution: &Solution, mut missed: KindSet) -> impl Iterator<Item = (&WaitView, KindSet)> {
    // A large shape is what the player failed to read, so its small views are the ones to point at.
    let views = match &solution.report.finding {
        Finding::Ready(ready) if ready.views.iter().any(WaitView::is_large) => &ready.small_views,
        _ => solution.report.views(),
    };
    views.iter().filter_map(move |view| {
        let shown = view.waits & missed;
        missed = missed - shown;
        (!shown.is_empty()).then_some((view, shown))
    })
}

/// More would be too tall for a phone.
const MOST_NEAR_MISSES: usize = 2;

impl View {
    pub fn solution_title(&self, Solution { report, .. }: &Solution) -> Text {
        match report.waits() {
            waits if waits.is_empty() => say!(self, "solution-not-ready"),
            waits => self.waits_title(&report.position, waits),
        }
    }

    /// Adds the views, or the nearest split of a hand that has none, and the picture.
    pub fn add_solution(&self, reply: &mut Reply, Solution { report, .. }: &Solution) {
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
            _ => {}
        }
        reply.picture = self.picture(rows);
    }

    pub fn solution_button(&self, Solution { report, .. }: &Solution) -> Option<Button> {
        let Finding::Ready(ready) = &report.finding else { return None };
        self.details_button(&report.position, ready)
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

    /// The view that shows the first wait that an answer missed.
    pub fn proof(&self, solution: &Solution, answer: Answer) -> Option<Text> {
        let Verdict::Waits { missed, .. } = solution.verdict(answer);
        let (view, _) = showing(solution, missed).next()?;
        Some(self.view(solution.problem.hand(), view, style_for(&solution.problem, answer)))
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
        self.add_solution(&mut reply, solution);
        if !verdict.is_correct() {
            let (shown, rest) =
                solution.near_misses.split_at(solution.near_misses.len().min(MOST_NEAR_MISSES));
            let wrong = |id, kinds: KindSet| {
                (!kinds.is_empty()).then(|| say!(self, id, tiles = self.tiles(kinds, style)))
            };
            let near_miss = |(kind, nearest): &_| {
                say!(
                    self,
                    "added-nearest",
                    tile = self.tile(*kind, style),
                    nearest = self.nearest(nearest, style)
                )
            };
            reply.paragraph([say!(self, "you-answered", answer = self.answer(kinds, style))]);
            let missed_in = |(view, missed): (&WaitView, KindSet)| {
                let seen = match solution.report.views().contains(view) {
                    true => {
                        let left = Text::code(self.script(style).tiles(view.layout(hand).1));
                        say!(self, "look-at", view = left)
                    }
                    false => self.view(hand, view, style),
                };
                say!(self, "missed-in-view", tiles = self.tiles(missed, style), seen = seen)
            };
            reply.lines.extend(showing(solution, missed).map(missed_in));
            reply.lines.extend(shown.iter().map(near_miss));
            reply.lines.extend(wrong("added-no-wait", rest.iter().map(|it| it.0).collect()));
            reply.lines.extend(wrong("added-dead", added & hand.dead_kinds()));
            if let Some(Picture::Tiles { rows, .. }) = &mut reply.picture {
                rows.extend(shown.iter().map(|(_, nearest)| rows::nearest(nearest)));
            }
        }
        reply.buttons.extend(self.solution_button(solution));
        reply.private()
    }

    pub fn seconds(&self, millis: u32) -> Text {
        say!(self, "seconds", seconds = format!("{}.{}", millis / 1000, millis % 1000 / 100))
    }
}

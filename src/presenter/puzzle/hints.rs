//! Hints, which lead toward a hand's waits a step at a time.

use crate::command::Action;
use crate::mahjong::notation::Style;
use crate::presenter::Presenter;
use crate::quiz::{Solo, Solution};
use crate::reply::{Reply, Text};
use crate::solver::WaitView;

impl Presenter {
    /// Repeats a solo's question with the hints asked for so far.
    pub fn hinted(&self, solo: &Solo, solution: &Solution) -> Reply {
        let mut reply = self.solo_question(solo);
        let waits = solution.report.waits();
        reply.paragraph([say!(self, "hint-count", count = waits.len())]);
        let is_last = solo.hints >= Solo::MOST_HINTS || waits.is_empty();
        if is_last {
            reply.buttons.retain(|it| !matches!(it.action, Action::Hint(_)));
        }
        if is_last && let Some(ready) = solution.report.ready() {
            reply.lines.extend(ready.views.iter().map(|it| self.what_to_set_aside(solution, it)));
        }
        reply
    }

    fn what_to_set_aside(&self, Solution { problem, .. }: &Solution, view: &WaitView) -> Text {
        let style = self.script(Style::shortest_for(problem.hand().tiles()));
        let (groups, left) = view.layout(problem.hand());
        if groups.is_empty() {
            return say!(self, "hint-whole", shape = self.describe_choice(view.shape.key()));
        }
        let groups = Text::join(groups.into_iter().map(|it| Text::code(style.tiles(it))), " ");
        say!(self, "hint-set-aside", groups = groups, tiles = Text::code(style.tiles(left)))
    }
}

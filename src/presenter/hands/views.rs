//! Explains waits by what is left when groups are set aside.

use crate::command::Action;
use crate::mahjong::notation::Style;
use crate::mahjong::{Hand, Position};
use crate::presenter::{Presenter, rows};
use crate::reply::{Button, Reply, Text, Tone};
use crate::solver::{Nearest, ReadyReport, WaitView, WaitsReport};

impl Presenter {
    pub fn views(&self, position: &Position, views: &[WaitView]) -> Vec<Text> {
        views.iter().map(|view| self.view(position.hand(), view, position.style())).collect()
    }

    pub fn view(&self, hand: &Hand, view: &WaitView, style: Style) -> Text {
        let ((set_aside, left), script) = (view.layout(hand), self.script(style));
        let groups: Vec<String> = set_aside.into_iter().map(|group| script.tiles(group)).collect();
        let waits = self.tiles(view.waits, style).strong();
        let seen = Text::join([Text::code(script.tiles(left)), waits], " → ");
        let seen = Text::dotted([seen, self.shape_name([view.shape.key()])]);
        if groups.is_empty() {
            seen
        } else {
            say!(self, "view", groups = Text::code(groups.join(" ")), seen = seen)
        }
    }

    pub fn nearest(&self, Nearest { sets, left_over }: &Nearest, style: Style) -> Text {
        let script = self.script(style);
        let split: String =
            sets.iter().map(|set| format!("({})", script.tiles(set.clone()))).collect();
        let left = Text::code(script.tiles(left_over.clone()));
        match split.is_empty() {
            true => say!(self, "nearest-nothing", left = left),
            false => say!(self, "nearest", split = Text::code(split), left = left),
        }
    }

    /// The button that breaks large views into small ones and lists the readings. `None` if the
    /// hand has no large view and only one reading.
    pub fn details_button(&self, ready: &ReadyReport) -> Option<Button> {
        let is_large = ready.views.iter().any(WaitView::is_large);
        let label = self.label(if is_large { "button-break-down" } else { "button-readings" });
        let action = Action::Details(Style::SUITED.hand(ready.position.hand()));
        (is_large || ready.readings.len() > 1).then_some(Button { label, action })
    }

    pub fn details(&self, report: &WaitsReport) -> Reply {
        let WaitsReport::Ready(ready) = report else { return self.waits(report).private() };
        let position = &ready.position;
        let mut reply = Reply::new(
            Tone::Good,
            say!(self, "details-title", tiles = self.tiles(ready.waits, position.style())),
        );
        reply.line(self.echo(position));
        reply.section(say!(self, "small-views-heading"), self.views(position, &ready.small_views));
        self.add_readings(&mut reply, position.hand(), position.style(), &ready.readings);
        reply.attached = self.picture(rows::viewed(position, &ready.small_views, false));
        reply.private()
    }
}

//! Replies to a message in which a hand was found, but some tiles or words were left over.

use super::notation::quoted;
use crate::command::Action;
use crate::mahjong::notation::Excerpt;
use crate::presenter::Presenter;
use crate::reply::{Reply, Text};

impl Presenter {
    pub(super) fn part_found(&self, found: &Excerpt) -> Text {
        say!(
            self,
            "left-over",
            hand = Text::code(self.script(found.setup.style).hand(&found.setup.hand)),
            left = quoted(&found.left)
        )
    }

    /// Adds a button that solves the part that was found, if that text fits in a button's id.
    pub(super) fn offer_part(&self, mut reply: Reply, found: &Excerpt) -> Reply {
        reply.line(say!(self, "left-over-hint"));
        let solve = Action::Run(format!("machi {}", found.text));
        if !solve.fits_an_id() {
            return reply;
        }
        reply.with_button(self.label("button-solve-part"), solve)
    }
}

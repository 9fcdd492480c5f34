//! Replies to a message in which a hand was found, but some tiles or words were left over.

use super::notation::quoted;
use crate::inquiry::{Inquiry, Question, Subject};
use crate::mahjong::notation::Style;
use crate::mahjong::{Hand, Words};
use crate::presenter::Presenter;
use crate::reply::{Reply, Text};

impl Presenter {
    pub(super) fn part_found(&self, hand: &Hand, style: Style, left: &str) -> Text {
        let hand = Text::code(self.script(style).hand(hand));
        say!(self, "left-over", hand = hand, left = quoted(left))
    }

    /// Adds a button that solves the part that was found.
    pub(super) fn offer_part(&self, mut reply: Reply, hand: &Hand, style: Style) -> Reply {
        reply.line(say!(self, "left-over-hint"));
        let subject = Subject::Hand(hand.clone(), style);
        let inquiry = Inquiry::new(Question::Usual, subject, Words::default());
        if let Some(button) = self.inquiry_button("button-solve-part", &inquiry) {
            reply.buttons.push(button);
        }
        reply
    }
}

//! Lets a user change an inquiry and ask it again, by pickers for the dora, the seat and the round.

use crate::command::{Action, InquiryId};
use crate::inquiry::{Inquiry, Subject};
use crate::mahjong::notation::Style;
use crate::mahjong::{Suit, Wind};
use crate::presenter::Presenter;
use crate::reply::{Button, Menu, Reply, Text, Tone};

/// The suits that each picker of the dora offers. One menu cannot hold all 34 kinds.
const DORA_MENUS: [(&str, [Suit; 2]); 2] = [
    ("pick-dora-man-pin", [Suit::Man, Suit::Pin]),
    ("pick-dora-sou-honour", [Suit::Sou, Suit::Honour]),
];

impl Presenter {
    /// The button under an answer. Its id is also how a reply to that answer finds the inquiry.
    pub(super) fn change_button(&self, inquiry: &Inquiry) -> Option<Button> {
        let label = if inquiry.is_from_a_picture() { "button-set-table" } else { "button-change" };
        Some(Button { label: self.label(label), action: Action::Change(InquiryId::of(inquiry)?) })
    }

    pub fn pickers(&self, inquiry: &Inquiry) -> Reply {
        let mut reply = Reply::new(Tone::Neutral, say!(self, "change-title"));
        reply.lead.push(Text::code(inquiry.notation()));
        reply.lead.push(say!(self, "change-hint"));
        if !matches!(inquiry.subject, Subject::Size { .. } | Subject::Standings) {
            let mut without_dora = inquiry.clone();
            without_dora.words.dora.clear();
            without_dora.words.dora_count = None;
            without_dora.words.table.indicators.clear();
            for (prompt, suits) in DORA_MENUS {
                let mut options = Vec::new();
                for kind in suits.into_iter().flat_map(Suit::kinds) {
                    options.push((self.tile(kind, Style::SUITED), format!("dora={kind}")));
                }
                self.add_picker(&mut reply, prompt, options, &without_dora);
            }
        }

        let mut without_seat = inquiry.clone();
        without_seat.words.seat = None;
        self.add_picker(&mut reply, "pick-seat", self.winds("seat", &Wind::ALL), &without_seat);
        let mut without_round = inquiry.clone();
        without_round.words.round = None;
        without_round.words.round_number = None;
        self.add_picker(
            &mut reply,
            "pick-round",
            self.winds("round", &Wind::ALL[..3]),
            &without_round,
        );

        let retype = Action::Fix(inquiry.question.command().to_owned(), inquiry.notation());
        if retype.fits_an_id() {
            reply = reply.with_button(self.label("button-retype"), retype);
        }
        reply
    }

    pub fn winds(&self, key: &str, winds: &[Wind]) -> Vec<(Text, String)> {
        let kinds = winds.iter().map(|wind| wind.kind());
        kinds.map(|kind| (self.tile(kind, Style::SUITED), format!("{key}={kind}"))).collect()
    }

    pub fn add_picker(
        &self,
        reply: &mut Reply,
        prompt: &str,
        options: Vec<(Text, String)>,
        inquiry: &Inquiry,
    ) {
        if let Some(id) = InquiryId::of(inquiry) {
            let action = Action::Set(reply.menus.len(), id);
            reply.menus.push(Menu {
                prompt: self.label(prompt),
                options,
                takes_many: false,
                action,
            });
        }
    }
}

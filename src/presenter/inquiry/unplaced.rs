//! Asks what part some tiles in a sentence play.

use crate::command::{Action, InquiryId};
use crate::inquiry::{Inquiry, Question};
use crate::mahjong::notation::Style;
use crate::presenter::Presenter;
use crate::reply::{Menu, Reply, Text, Tone};

const MOST_DORA: usize = 5;

impl Presenter {
    pub fn ask_for_a_part(&self, inquiry: &Inquiry) -> Reply {
        let style = self.script(Style::SUITED);
        let tiles = style.tiles(inquiry.unplaced.iter().copied());
        let mut reply = Reply::new(Tone::Doubt, say!(self, "unplaced-title", tiles = tiles));
        if let Some(hand) = inquiry.hand() {
            reply.lead.push(say!(self, "unplaced-hand", hand = Text::code(style.hand(hand))));
        }
        let options = self.possible_parts(inquiry);
        let do_options_fit = options.iter().all(|(_, words)| words.len() <= Action::LONGEST_ID);
        if do_options_fit && let Some(id) = InquiryId::of(inquiry) {
            let prompt = self.label("unplaced-menu");
            reply.menus.push(Menu { prompt, options, takes_many: false, action: Action::Ask(id) });
            return reply;
        }
        reply.line(say!(self, "unplaced-retype"));
        for (part, words) in options {
            reply.line(Text::dotted([part, Text::code(words)]));
        }
        reply
    }

    /// Each part that the unplaced tiles could play, and the words that would say so.
    fn possible_parts(&self, inquiry: &Inquiry) -> Vec<(Text, String)> {
        let tiles = Style::SUITED.tiles(inquiry.unplaced.iter().copied());
        let could_be_offered = inquiry.unplaced.len() == 1
            && inquiry.hand().is_some_and(|hand| !hand.has_extra_tile());
        let theirs = if inquiry.question == Question::Safety || inquiry.lacks_a_river() {
            "against"
        } else {
            "seen"
        };

        let mut parts = vec![
            (say!(self, "part-own-discards"), format!("river={tiles}")),
            (say!(self, "part-their-discards"), format!("{theirs}={tiles}")),
        ];
        if could_be_offered {
            parts.push((say!(self, "part-winning-tile"), format!("+{tiles}")));
        }
        if inquiry.unplaced.len() <= MOST_DORA {
            parts.push((say!(self, "part-dora"), format!("dora={tiles}")));
        }
        let is_held = inquiry.hand().is_some_and(|hand| {
            hand.has_extra_tile()
                && inquiry.unplaced.iter().all(|tile| hand.counts().get(tile.kind()) > 0)
        });
        if is_held {
            parts.push((say!(self, "part-cut"), format!("cut={tiles}")));
        }
        if could_be_offered {
            parts.push((say!(self, "part-call"), format!("call={tiles}")));
        }
        parts
    }
}

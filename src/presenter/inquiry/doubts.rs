//! The replies that give no verdict, and say why.

use crate::command::{Action, InquiryId};
use crate::inquiry::{Fact, Inquiry, Matter, Question};
use crate::presenter::Presenter;
use crate::reply::{Dialog, Reply, Text, Tone};
use crate::rulebook::Definable;

impl Presenter {
    /// Says which facts keep the inquiry from a verdict, and how to go on.
    pub(super) fn undecided(&self, inquiry: &Inquiry, facts: &[Fact]) -> Reply {
        let Some(first) = facts.iter().find(|fact| **fact != Fact::RiichiWithNoRiver) else {
            return self.ask_for_a_river(inquiry);
        };
        let cause = match cause_of(first) {
            "skipped-win" if inquiry.words.is_riichi() => "skipped-win-in-riichi",
            cause => cause,
        };
        let mut reply = Reply::new(
            Tone::Doubt,
            say!(self, format!("doubt-{cause}"), facts = self.facts(facts)),
        );
        reply.lead.push(say!(self, format!("doubt-{cause}-hint"), facts = self.facts(facts)));
        self.add_what_was_read(&mut reply, inquiry);
        match cause {
            "question" => self.offer_questions(&mut reply, &inquiry.without(facts)),
            "guess" => {
                reply
                    .buttons
                    .extend(self.inquiry_button("button-confirm", &inquiry.without(facts)));
                reply.buttons.extend(self.change_button(inquiry));
            }
            "misread-river" => {
                let as_read = inquiry.without(facts);
                reply.buttons.extend(self.inquiry_button("button-confirm", &as_read));
            }
            // Ignoring a correction would count both what was said and what took its place.
            "correction" => {}
            _ => self.offer_to_ignore(&mut reply, inquiry, facts),
        }
        reply
    }

    fn offer_questions(&self, reply: &mut Reply, inquiry: &Inquiry) {
        for (label, question) in [
            ("button-ask-waits", Question::Waits),
            ("button-ask-dama", Question::Dama),
            ("button-ask-yaku", Question::Yaku),
        ] {
            let asked = Inquiry { question, ..inquiry.clone() };
            reply.buttons.extend(self.inquiry_button(label, &asked));
        }
    }

    fn ask_for_a_river(&self, inquiry: &Inquiry) -> Reply {
        let mut reply = Reply::new(Tone::Doubt, say!(self, "doubt-river"));
        reply.lead.push(say!(self, "doubt-river-hint"));
        self.add_what_was_read(&mut reply, inquiry);
        if let Some(id) = InquiryId::of(inquiry) {
            reply = reply.with_button(self.label("button-give-river"), Action::OpenRiverDialog(id));
        }
        self.offer_to_ignore(&mut reply, inquiry, &[Fact::RiichiWithNoRiver]);
        reply
    }

    pub fn river_dialog(&self, id: InquiryId) -> Dialog {
        Dialog {
            title: self.label("button-give-river"),
            label: self.label("river-label"),
            example: "9m 1z 4s 6p".to_owned(),
            value: String::new(),
            is_long: false,
            action: Action::GiveRiver(id),
            instead: Reply::notice(Tone::Neutral, say!(self, "doubt-river-hint")),
        }
    }

    pub fn add_what_was_read(&self, reply: &mut Reply, inquiry: &Inquiry) {
        if inquiry.is_about_a_position() {
            reply.line(say!(self, "read-as", reading = Text::code(inquiry.notation())));
        }
    }

    /// A question about safety has nothing left to answer once its opponent is ignored.
    fn offer_to_ignore(&self, reply: &mut Reply, inquiry: &Inquiry, facts: &[Fact]) {
        let rest = inquiry.without(facts);
        let has_a_point = rest.question != Question::Safety || rest.words.table.has_other_players();
        if has_a_point && rest.unplaced.is_empty() {
            reply.buttons.extend(self.inquiry_button("button-answer-without", &rest));
        }
    }

    pub(super) fn kan_is_not_judged(&self, inquiry: &Inquiry) -> Reply {
        let mut reply = Reply::new(Tone::Doubt, say!(self, "doubt-other-kan"));
        reply.lead.push(say!(self, "doubt-other-kan-hint"));
        self.add_what_was_read(&mut reply, inquiry);
        reply
    }

    /// The reply to a question that was not understood. The nearest entries are only offered.
    pub(super) fn not_understood(&self, nearest: &[Definable]) -> Reply {
        let is_of_rules = nearest.iter().any(|entry| matches!(entry, Definable::Ruling(_)));
        let (title, hint) = if is_of_rules {
            ("doubt-ruling", "doubt-ruling-hint")
        } else {
            ("doubt-unknown", "no-hand-in-question")
        };
        let mut reply = Reply::new(Tone::Doubt, say!(self, title));
        reply.lead.push(say!(self, hint));
        self.with_related(reply, nearest)
    }
}

/// The end of the `doubt-` messages that explain a decisive fact.
const fn cause_of(fact: &Fact) -> &'static str {
    match fact {
        Fact::Scores => "standing",
        Fact::Flag(_) => "own-riichi",
        Fact::DoraCount | Fact::RedCount => "dora-count",
        Fact::Unread(unread) => match unread.matter {
            Matter::Points | Matter::Standing | Matter::Goal => "standing",
            Matter::OtherHand => "other-hand",
            Matter::Furiten => "furiten",
            Matter::SkippedWin => "skipped-win",
            Matter::Guess => "guess",
            Matter::Timing => "timing",
            Matter::DoubtfulRiver => "misread-river",
            Matter::Correction => "correction",
            Matter::Question => "question",
            Matter::Circumstance | Matter::Mention => "circumstance",
        },
        _ => "circumstance",
    }
}

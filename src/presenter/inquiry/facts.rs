//! Names the facts of an inquiry, for the line on what was not counted.

use crate::inquiry::Fact;
use crate::presenter::Presenter;
use crate::reply::{Reply, Text};
use crate::study::Report;

/// More facts than this are only counted, so that the line stays one line.
const MOST_NAMED: usize = 8;
const LONGEST_QUOTE: usize = 24;

impl Presenter {
    pub(super) fn add_what_was_left_out(&self, reply: &mut Reply, report: &Report) {
        if !report.not_counted.is_empty() {
            reply.line(say!(self, "not-counted", facts = self.facts(&report.not_counted)));
        }
        if !report.not_shown.is_empty() {
            reply.line(say!(self, "not-shown", facts = self.facts(&report.not_shown)));
        }
    }

    pub(super) fn facts(&self, facts: &[Fact]) -> Text {
        let mut names: Vec<Text> =
            facts.iter().take(MOST_NAMED).map(|fact| self.fact(fact)).collect();
        if facts.len() > MOST_NAMED {
            names.push(say!(self, "more-facts", count = facts.len() - MOST_NAMED));
        }
        self.list(names)
    }

    fn fact(&self, fact: &Fact) -> Text {
        match fact {
            Fact::Flag(flag) => self.flag(*flag),
            Fact::Yaku(key) => self.named_yaku(key),
            Fact::Unread(unread) => {
                let text: String = unread.text.chars().take(LONGEST_QUOTE).collect();
                say!(self, "fact-unread", text = text)
            }
            _ => say!(self, format!("fact-{}", fact.into_str())),
        }
    }
}

//! An entry of the glossary: a few sentences, and an example that is drawn and solved.

use super::Presenter;
use crate::command::Action;
use crate::glossary::{Definable, Term};
use crate::locale;
use crate::reply::{Reply, Span, Text, Tone};
use crate::solver::HandReport;

const MOST_RELATED: usize = 3;

fn is_notation(line: &Text) -> bool {
    matches!(line.spans(), [Span::Code(_)])
}

impl Presenter {
    pub fn term(&self, term: &Term, example: Option<&HandReport>) -> Reply {
        let mut reply = Reply::new(Tone::Neutral, self.term_name(term.key));
        reply.lead.push(self.term_text(term.key));
        if let Some(report) = example {
            let solved = self.report(report);
            reply.lines = match report {
                // A win's title says only that it is complete. Its last lines give its value and yaku.
                HandReport::Win(win) => {
                    let mut value = Reply::default();
                    self.add_win_value(&mut value, &win.position, &win.worth);
                    value.lines
                }
                _ => vec![say!(self, "in-the-example", answer = solved.title.spelled())],
            };
            if let (HandReport::Win(_), Some(value)) = (report, reply.lines.first_mut()) {
                *value = say!(self, "in-the-example", answer = value.clone());
            }
            let code = solved.lead.into_iter().find(is_notation).unwrap_or_default();
            reply.lines.insert(0, say!(self, "lesson-example", hand = code));
            reply.attached = solved.attached;
            reply.description = solved.description;
        }
        reply
    }

    /// A yaku goes by its own name, and any other term by the first of its names.
    pub fn term_name(&self, key: &str) -> Text {
        if locale::exists(&format!("yaku-{key}")) {
            return self.named_yaku(key);
        }
        Text::plain(self.label(&format!("term-{key}")).split([',', '、']).next().unwrap_or(key))
    }

    /// The sentences that explain `key`, which is a term's own key or one that a term covers.
    pub fn term_text(&self, key: &str) -> Text {
        match Term::explaining(key) {
            Some(term) => say!(self, format!("term-{}-text", term.key)),
            None => Text::default(),
        }
    }

    pub fn with_related_terms(&self, mut reply: Reply, related: &[Definable]) -> Reply {
        for definable in related.iter().take(MOST_RELATED) {
            let (name, command) = match definable {
                Definable::Term(term) => (self.term_name(term.key), format!("help {}", term.key)),
                Definable::Shape(named) => {
                    (self.shape_name([named.key()]), format!("shapes {}", named.key()))
                }
            };
            let label = say!(self, "button-what-is", term = name);
            reply = reply.with_button(label.to_string(), Action::Run(command));
        }
        reply
    }
}

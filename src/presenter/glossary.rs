//! An entry of the glossary: a few sentences, and an example that is drawn and solved.

use super::Presenter;
use crate::command::Action;
use crate::glossary::{Definable, Term};
use crate::locale;
use crate::reply::{Reply, Span, Text, Tone};
use crate::solver::HandReport;

const MOST_RELATED: usize = 3;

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
                _ => vec![solved.title.spelled().strong()],
            };
            let is_notation = |line: &Text| matches!(line.spans(), [Span::Code(_)]);
            let code = solved.lead.into_iter().find(is_notation).unwrap_or_default();
            reply.lines.insert(0, say!(self, "lesson-example", hand = code));
            (reply.attached, reply.description) = (solved.attached, solved.description);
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
        Term::explaining(key)
            .map(|term| say!(self, format!("term-{}-text", term.key)))
            .unwrap_or_default()
    }

    pub fn with_related_terms(&self, reply: Reply, related: &[Definable]) -> Reply {
        related.iter().take(MOST_RELATED).fold(reply, |reply, definable| {
            let (name, command) = match definable {
                Definable::Term(term) => (self.term_name(term.key), format!("help {}", term.key)),
                Definable::Shape(named) => {
                    (self.shape_name([named.key()]), format!("shapes {}", named.key()))
                }
            };
            reply.with_button(
                say!(self, "button-what-is", term = name).to_string(),
                Action::Run(command),
            )
        })
    }
}

//! Words the report that `study` gives for an inquiry.

use super::Presenter;
use crate::command::{Action, InquiryId};
use crate::inquiry::{Inquiry, Question};
use crate::mahjong::Position;
use crate::reply::{Button, Reply};
use crate::study::Report;

impl Presenter {
    pub fn answer(&self, report: &Report) -> Reply {
        match report {
            Report::Hand(report) => self.report(report),
            Report::BeforeTheDraw(ready, widening) => self.before_the_draw(ready, *widening),
            Report::AllCuts(cuts) => self.all_cuts(cuts),
            Report::Values(ready) => self.value_table(ready),
            Report::Views(waits) => self.details(waits),
            Report::Score(position, worth) => self.worth(position, worth),
            Report::Tariff(tariff, words, rules) => self.tariff(tariff, words, rules.as_deref()),
            Report::Danger(danger, asked) => self.danger(danger, *asked),
            Report::Suspects(risk) => self.suspects(risk),
            Report::PushOrFold(report) => self.push_or_fold(report),
            Report::Dama(report) => self.dama(report),
            Report::Routes(position, routes) => self.routes(position, routes),
            Report::Ron(report) => self.ron(report),
            Report::RonWithAYaku(tile, usual) => {
                self.completes_a_short_hand(*tile, self.report(usual))
            }
            Report::Call(report) => self.call(report),
            Report::Unfit(inquiry, usual) => self.unanswered(inquiry, self.report(usual)),
            Report::Unplaced(inquiry) => self.ask_for_a_part(inquiry),
            Report::Term(term, example, related) => {
                self.with_related_terms(self.term(term, example.as_ref()), related)
            }
            Report::Shape(named, example, related) => {
                self.with_related_terms(self.shape(*named, example), related)
            }
            Report::Help(command) => self.help(*command),
        }
    }

    /// A button that makes an inquiry, if that fits in an id.
    pub(super) fn inquiry_button(&self, label: &str, inquiry: &Inquiry) -> Option<Button> {
        Some(Button { label: self.label(label), action: Action::Ask(InquiryId::of(inquiry)?) })
    }

    /// A button that asks a further question about a position.
    pub(super) fn follow_up_button(
        &self,
        label: &str,
        question: Question,
        position: &Position,
    ) -> Option<Button> {
        self.inquiry_button(label, &Inquiry::of(question, position))
    }
}

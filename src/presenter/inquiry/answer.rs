//! Words the report that `study` gives for an inquiry.

use crate::command::{Action, InquiryId};
use crate::inquiry::{Inquiry, Question};
use crate::mahjong::Position;
use crate::presenter::Presenter;
use crate::quiz::{Focus, Source, Topic};
use crate::reply::{Button, Reply, Tone};
use crate::study::{Finding, Report};

impl Presenter {
    pub fn answer(&self, report: &Report) -> Reply {
        let mut reply = self.finding(&report.finding, &report.inquiry);
        let scored =
            if let Finding::Score(position, _) = &report.finding { Some(position) } else { None };
        self.add_claims(&mut reply, &report.claims, scored);
        if let Some(places) = &report.places {
            self.add_places(&mut reply, places);
        }
        let has_an_answer =
            reply.tone != Tone::Doubt || matches!(report.finding, Finding::Unfit(_));
        if has_an_answer && report.inquiry.is_about_a_position() {
            self.add_what_was_left_out(&mut reply, report);
            reply.buttons.extend(self.change_button(&report.inquiry));
        } else if matches!(
            report.finding,
            Finding::Draw(_) | Finding::PaymentTable(..) | Finding::Ruling(..)
        ) {
            self.add_what_was_left_out(&mut reply, report);
        }
        reply
    }

    fn finding(&self, finding: &Finding, inquiry: &Inquiry) -> Reply {
        match finding {
            Finding::Hand(report) => self.report(report),
            Finding::BeforeTheDraw(ready, widening) => self.before_the_draw(ready, *widening),
            Finding::AllCuts(cuts) => self.all_cuts(cuts),
            Finding::Values(ready) => self.value_table(ready),
            Finding::Views(waits) => self.details(waits),
            Finding::Score(position, worth) => self.worth(position, worth),
            Finding::Tariff(tariff, rules) => self.tariff(tariff, rules.as_deref()),
            Finding::Danger(danger, asked) => self.danger(danger, *asked),
            Finding::Suspects(risk, suspects) => self.suspects(risk, suspects),
            Finding::PushOrFold(report, named) => self.push_or_fold(report, *named),
            Finding::Dama(report) => self.dama(report),
            Finding::Routes(position, routes) => self.routes(position, routes),
            Finding::Ron(report) => self.ron(report),
            Finding::RonWithAYaku(tile, usual) => {
                self.completes_a_short_hand(*tile, self.report(usual))
            }
            Finding::Call(report) => self.call(report),
            Finding::Unfit(usual) => self.unanswered(inquiry, self.report(usual)),
            Finding::Unplaced => self.ask_for_a_part(inquiry),
            Finding::Comparison(comparison) => self.comparison(comparison),
            Finding::Undecided(facts) => self.undecided(inquiry, facts),
            Finding::KanInRiichi(report) => self.kan_in_riichi(report),
            Finding::Kan(choice) => self.kan(choice),
            Finding::OtherKan => self.kan_is_not_judged(inquiry),
            Finding::Liable(score, liability) => {
                self.with_liability(self.finding(score, inquiry), *liability)
            }
            Finding::Draw(payments) => self.draw_payments(payments),
            Finding::PaymentTable(winner, rows, limits) => self.payment_table(winner, rows, limits),
            Finding::Need(report) => self.needs(report, inquiry),
            Finding::Gap(report, against_the_dealer) => {
                self.needs_for_a_gap(report, against_the_dealer.as_ref(), inquiry)
            }
            &Finding::UnevenScores { total, expected } => {
                self.uneven_scores(total, expected, inquiry)
            }
            &Finding::WhoseScore(players) => self.whose_score(players, inquiry),
            Finding::YakuList(rules) => self.yaku_list(rules),
            Finding::Ruling(ruling, ways, example, related) => {
                self.with_related(self.ruling(ruling, ways.as_ref(), example.as_ref()), related)
            }
            Finding::Unknown(terms) => self.not_understood(terms),
            Finding::TileNames(tiles) => self.tile_names(tiles),
            Finding::Notation => self.notation_key(),
            Finding::Welcome => self.welcome(),
            Finding::Practice => {
                self.offer_practice(&Focus { source: Source::Topic(Topic::Waits), level: None })
            }
            Finding::Term(term, example, related) => {
                self.with_related(self.term(term, example.as_ref()), related)
            }
            Finding::Shape(named, example, related) => {
                self.with_related(self.shape(*named, example), related)
            }
            Finding::Help(command) => self.help(*command),
        }
    }

    /// A button that makes an inquiry, if that fits in an id.
    pub fn inquiry_button(&self, label: &str, inquiry: &Inquiry) -> Option<Button> {
        Some(Button { label: self.label(label), action: Action::Ask(InquiryId::of(inquiry)?) })
    }

    /// A button that asks a further question about a position.
    pub fn follow_up_button(
        &self,
        label: &str,
        question: Question,
        position: &Position,
    ) -> Option<Button> {
        self.inquiry_button(label, &Inquiry::of(question, position))
    }
}

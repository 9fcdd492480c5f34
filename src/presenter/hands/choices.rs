//! Riichi or dama, call or pass, kan, and which yaku to go for. Each sets its options side by side.

use super::chances::nearest_hundred;
use crate::inquiry::{Inquiry, Question};
use crate::mahjong::notation::Style;
use crate::mahjong::{Hand, KindSet, Position, Tile};
use crate::picture::Row;
use crate::presenter::{Presenter, rows};
use crate::reply::{Button, Reply, Text, Tone};
use crate::solver::{
    CallReason, CallReport, DamaReport, Forecast, KanChoice, KanReason, Outcome, Route, Stance,
    WhyReport, YAKUMAN_HAN,
};

impl Presenter {
    pub fn dama_button(&self, position: &Position) -> Option<Button> {
        let hand = position.hand();
        if hand.is_open() || hand.missing_groups() > 0 || position.situation().is_riichi() {
            return None;
        }
        self.follow_up_button("button-dama", Question::Dama, position)
    }

    pub fn routes_button(&self, position: &Position) -> Option<Button> {
        if position.hand().missing_groups() > 0 {
            return None;
        }
        self.follow_up_button("button-routes", Question::Yaku, position)
    }

    /// Heads a hand's usual `reply` with why the question does not fit it.
    pub fn unanswered(&self, inquiry: &Inquiry, mut reply: Reply) -> Reply {
        let why = match (inquiry.question, inquiry.about.first()) {
            (Question::Call, Some(tile)) => {
                say!(self, "call-unfit", tile = self.tile(tile.kind(), Style::SUITED))
            }
            (Question::Dama, _) => say!(self, "dama-unfit"),
            (Question::Yaku, _) => say!(self, "routes-unfit"),
            _ => say!(self, "why-unfit"),
        };
        // The usual answer is to another question, so it must not pass for a verdict.
        reply.lead.insert(0, std::mem::replace(&mut reply.title, why).strong());
        reply.tone = Tone::Doubt;
        reply
    }

    /// Puts first, on a short hand's usual `reply`, that the offered tile completes it.
    pub fn completes_a_short_hand(&self, offered: Tile, mut reply: Reply) -> Reply {
        let tile = self.tile(offered.kind(), Style::SUITED);
        reply.title = say!(self, "ron-with-a-yaku", tile = tile);
        reply
    }

    pub fn dama_title(&self, report: &DamaReport) -> Text {
        let mut parts = vec![match report.verdict {
            Stance::NotReadyYet => say!(self, "dama-title-neither"),
            Stance::Fold => say!(self, "dama-title-fold"),
            verdict if verdict.is_riichi() => say!(self, "dama-title-riichi"),
            _ => say!(self, "dama-title-dama"),
        }];
        let unready_cut = report.alternative.map(|cut| cut.kind);
        if let Some(kind) = unready_cut.or(report.cut) {
            let tile = self.tile(kind, report.position.style());
            parts.push(say!(self, "after-cutting", tile = tile));
        }
        Text::dotted(parts)
    }

    pub fn dama(&self, report: &DamaReport) -> Reply {
        let position = &report.position;
        let style = position.style();
        let mut reply = Reply::new(Tone::Good, self.dama_title(report));
        reply.lead.push(self.reason_for_a_stance(report));
        let furiten = position.furiten(report.waits);
        if !furiten.is_empty() {
            reply.lead.push(say!(self, "furiten-because", tiles = self.tiles(furiten, style)));
        }
        if let Some(risk) = &report.risk {
            let tile = self.tile(risk.kind, style);
            reply.lead.push(say!(self, "risk-of-the-cut", tile = tile, risk = self.risk(risk)));
        }
        reply.lead.push(self.echo(position));
        reply.attached = self.picture(rows::wanting(position, report.waits, Vec::new()));
        reply.description.push(self.counted(position, report.waits));

        reply.lines.extend(self.riichi_and_dama(report));
        reply.line(self.value_line(&report.values, !furiten.is_empty(), style));
        if let Some(line) = self.widening(report.widening, style) {
            reply.line(line);
        }
        reply.notes.push(say!(self, "dama-note"));
        reply
    }

    fn reason_for_a_stance(
        &self,
        DamaReport { position, stances, verdict, .. }: &DamaReport,
    ) -> Text {
        let is_between_the_two =
            !matches!(verdict, Stance::NotReadyYet | Stance::Fold | Stance::DamaByForce);
        // In the last round a win's figure holds its place, and is no number of points to quote.
        if is_between_the_two && position.closing_scores().is_some() {
            return say!(
                self,
                if verdict.is_riichi() {
                    "stance-riichi-for-a-place"
                } else {
                    "stance-dama-for-a-place"
                }
            );
        }
        let with = nearest_hundred(stances.riichi.per_win);
        let without = nearest_hundred(stances.dama.per_win);
        say!(self, format!("stance-{}", verdict.into_str()), with = with, without = without)
    }

    pub fn kan(&self, choice: &KanChoice) -> Reply {
        let KanChoice { position, kind, sort, reason, .. } = choice;
        let tile = self.tile(*kind, position.style());
        let kanning = say!(self, format!("option-kan-{}", sort.into_str()), tile = tile);
        let declining = match choice.cut {
            Some(cut) => say!(self, "option-no-kan", tile = self.cut_tile(position, cut)),
            None => say!(self, "option-pass"),
        };
        let title = if *reason == KanReason::Gains { &kanning } else { &declining };
        let mut reply = Reply::new(Tone::Good, title.clone());
        reply.lead.push(say!(self, format!("kan-{}", reason.into_str())));
        reply.lead.push(self.echo(position));
        self.draw_the_hand_after(&mut reply, position, &choice.after);
        reply.line(self.option_with_a_forecast(kanning, choice.with_the_kan));
        reply.line(self.option_with_a_forecast(declining, choice.without));
        reply.notes.push(say!(self, "kan-note"));
        reply
    }

    fn draw_the_hand_after(&self, reply: &mut Reply, position: &Position, after: &Hand) {
        let mut rows = rows::at_table(position, KindSet::default());
        rows.push(Row::Rule);
        rows.push(rows::hand(after));
        reply.attached = self.picture(rows);
        reply.description.push(Text::code(self.script(Style::SUITED).hand(after)));
    }

    /// The answer about an offered tile that completes the hand: ron, or why not.
    pub fn ron(&self, report: &WhyReport) -> Reply {
        let Outcome::Wins(score) = &report.outcome else { return self.why_not(report) };
        let position = &report.position;
        let tile = self.tile(report.tile, position.style());
        let points = self.payments(score.value.payment);
        let mut reply =
            Reply::new(Tone::Good, say!(self, "ron-title", tile = tile, points = points));
        reply.lead.push(say!(self, "ron-not-a-call"));
        reply.lead.push(self.echo(position));
        reply.attached =
            self.picture(rows::pointing_at(position, report.waits, KindSet::default()));
        reply.line(self.summary(score));
        if let Some(note) = self.brief_assumptions(position, Some(position.situation().win_by)) {
            reply.notes.push(note);
        }
        reply
    }

    pub fn call(&self, report: &CallReport) -> Reply {
        let CallReport { position, called, .. } = report;
        let cut = self.tile(called.cut, Style::SUITED).spelled();
        let calling =
            say!(self, "option-call", call = called.meld.call().word(), tile = cut.clone());
        let passing = say!(self, "option-pass");
        let reason = report.reason();
        let title = if reason.is_to_call() { &calling } else { &passing };
        let mut reply = Reply::new(Tone::Good, title.clone());
        if let Some(ron) = &report.barred_ron {
            reply.lead.push(say!(self, "ron-is-barred", why = self.why_title(ron)));
        }
        reply.lead.push(say!(self, format!("call-{}", reason.into_str())));
        if reason == CallReason::IsForTheDraw && report.leaves_no_yaku() {
            reply.lead.push(say!(self, "call-has-no-yaku"));
        } else if !report.leaves_no_yaku() && !report.waits_with_no_yaku.is_empty() {
            let tiles = self.tiles(report.waits_with_no_yaku, Style::SUITED);
            reply.lead.push(say!(self, "call-leaves-a-wait-with-no-yaku", tiles = tiles));
        }
        if let Some(risk) = &called.risk {
            reply.lead.push(say!(self, "risk-of-the-cut", tile = cut, risk = self.risk(risk)));
        }
        reply.lead.push(self.echo(position));
        self.draw_the_hand_after(&mut reply, position, &called.hand);
        self.add_call_option(&mut reply, calling, called.shanten, called.forecast);
        self.add_call_option(&mut reply, passing, report.shanten, report.after_passing);
        reply.notes.push(say!(self, "forecast-note"));
        if let Some(note) = self.draw_payment_note(position) {
            reply.notes.push(note);
        }
        if let Some(note) = self.brief_assumptions(position, None) {
            reply.notes.push(note);
        }
        reply
    }

    fn add_call_option(&self, reply: &mut Reply, name: Text, shanten: i8, forecast: Forecast) {
        reply.line(Text::dotted([name.strong(), say!(self, "steps-away", shanten = shanten)]));
        reply.line(self.forecast(forecast));
    }

    /// Each option with its figures: riichi, dama, and any better cut that is not ready.
    pub fn riichi_and_dama(&self, report: &DamaReport) -> Vec<Text> {
        let style = report.position.style();
        let mut riichi = say!(self, "option-riichi");
        let mut dama = say!(self, "option-dama");
        let mut lines = Vec::new();
        if let Some(unready) = &report.alternative
            && let Some(ready_cut) = report.cut
        {
            let id = if report.verdict == Stance::Fold { "option-fold" } else { "option-unready" };
            let name = say!(self, id, tile = self.tile(unready.kind, style));
            lines.push(self.option_with_a_forecast(name, unready.forecast));
            let after_cutting = say!(self, "after-cutting", tile = self.tile(ready_cut, style));
            riichi = Text::dotted([riichi, after_cutting.clone()]);
            dama = Text::dotted([dama, after_cutting]);
        }
        if report.verdict != Stance::DamaByForce {
            lines.push(self.option_with_a_forecast(riichi, report.riichi));
        }
        lines.push(self.option_with_a_forecast(dama, report.dama));
        lines
    }

    fn option_with_a_forecast(&self, name: Text, forecast: Forecast) -> Text {
        Text::join([name.strong(), self.forecast(forecast)], "\n")
    }

    pub fn routes(&self, position: &Position, routes: &[Route]) -> Reply {
        let names = self.list(routes.iter().map(|route| self.yaku(route.yaku)));
        let title = match routes {
            [] => say!(self, "routes-none"),
            _ => say!(self, "routes-title", yaku = names),
        };
        let mut reply = Reply::new(Tone::Neutral, title);
        reply.lead.push(self.echo(position));
        let mut rows = rows::at_table(position, KindSet::default());
        rows.push(Row::Rule);
        for route in routes {
            rows.push(rows::kept(position.hand(), &route.keep));
            let han = if route.is_yakuman() {
                say!(self, "limit-yakuman", times = route.han / YAKUMAN_HAN)
            } else {
                say!(self, "han", han = route.han)
            };
            let steps = say!(self, "steps-away", shanten = route.steps);
            reply.line(Text::dotted([self.yaku(route.yaku).strong(), han, steps]));
            let keep = Text::code(self.script(Style::SUITED).tiles(route.keep.iter()));
            reply.line(say!(self, "route-keep", tiles = keep));
        }
        reply.attached = self.picture(rows);
        if !position.hand().is_open() {
            reply.notes.push(say!(self, "routes-note"));
        }
        reply
    }
}

//! Riichi or dama, call or pass, and which yaku to go for. Each sets its options side by side.

use crate::command::Action;
use crate::mahjong::notation::Style;
use crate::mahjong::{Ask, KindSet, Position};
use crate::picture::Row;
use crate::presenter::{Presenter, rows};
use crate::reply::{Button, Reply, Text, Tone};
use crate::solver::{CallReport, DamaReport, Route};

impl Presenter {
    pub fn dama_button(&self, position: &Position) -> Option<Button> {
        let hand = position.hand();
        let can_declare =
            !hand.is_open() && hand.missing_groups() == 0 && !position.situation().is_riichi();
        self.follow_up_button("button-dama", Action::Dama, position).filter(|_| can_declare)
    }

    pub fn routes_button(&self, position: &Position) -> Option<Button> {
        let is_whole = position.hand().missing_groups() == 0;
        self.follow_up_button("button-routes", Action::Yaku, position).filter(|_| is_whole)
    }

    /// Puts first, on a hand's usual `reply`, why the question does not fit it.
    pub fn unanswered(&self, ask: Ask, mut reply: Reply) -> Reply {
        let why = match ask {
            Ask::Dama => say!(self, "dama-unfit"),
            Ask::Yaku => say!(self, "routes-unfit"),
            Ask::Why => say!(self, "why-unfit"),
            Ask::Call(tile) => {
                say!(self, "call-unfit", tile = self.tile(tile.kind(), Style::SUITED))
            }
        };
        reply.lead.insert(0, why);
        reply
    }

    pub fn dama_title(&self, DamaReport { position, verdict, cut, .. }: &DamaReport) -> Text {
        let title =
            say!(self, if verdict.is_riichi() { "dama-title-riichi" } else { "dama-title-dama" });
        let cut =
            cut.map(|kind| say!(self, "after-cutting", tile = self.tile(kind, position.style())));
        Text::dotted([title].into_iter().chain(cut))
    }

    pub fn dama(&self, report: &DamaReport) -> Reply {
        let DamaReport { position, dama, verdict, .. } = report;
        let (style, key) = (position.style(), verdict.into_str());
        let mut reply = Reply::new(Tone::Good, self.dama_title(report));
        let [with, without] =
            [report.riichi_win, dama.per_win()].map(|it| (it / 100.).round() as u32 * 100);
        reply.lead.push(say!(self, format!("stance-{key}"), with = with, without = without));
        reply.lead.push(self.echo(position));
        reply.attached = self.picture(rows::wanting(position, report.waits, Vec::new()));
        reply.description.push(self.counted(position, report.waits));

        reply.lines.extend(self.riichi_and_dama(report));
        reply.line(self.value_line(
            &report.values,
            !position.furiten(report.waits).is_empty(),
            style,
        ));
        reply.lines.extend(self.widening(report.widening, style));
        reply.notes.push(say!(self, "dama-note"));
        reply
    }

    pub fn call(&self, report: &CallReport) -> Reply {
        let CallReport { position, pass, called, .. } = report;
        let (call, cut) =
            (called.meld.call().word(), self.tile(called.cut, Style::SUITED).spelled());
        let calling = say!(self, "option-call", call = call, tile = cut);
        let passing = say!(self, "option-pass");
        let (title, why) = match report.should_call() {
            true if called.chances.win > pass.win => (&calling, "call-is-faster"),
            true => (&calling, "call-is-richer"),
            false if called.chances.win == 0. => (&passing, "call-has-no-yaku"),
            false if called.chances.win > pass.win => (&passing, "call-is-cheaper"),
            false => (&passing, "call-is-no-faster"),
        };
        let mut reply = Reply::new(Tone::Good, title.clone());
        reply.lead = vec![say!(self, why), self.echo(position)];
        let after = vec![Row::Rule, rows::hand(&called.hand)];
        reply.attached =
            self.picture([rows::at_table(position, KindSet::default()), after].concat());
        reply.description.push(Text::code(self.script(Style::SUITED).hand(&called.hand)));
        for (name, shanten, chances) in
            [(calling, called.shanten, called.chances), (passing, report.shanten, *pass)]
        {
            reply.line(Text::dotted([name.strong(), say!(self, "steps-away", shanten = shanten)]));
            reply.line(self.chances(chances));
        }
        reply.notes.push(say!(self, "call-note"));
        reply.notes.extend(self.brief_assumptions(position, None));
        reply
    }

    pub fn riichi_and_dama(&self, report: &DamaReport) -> [Text; 2] {
        [("option-riichi", report.riichi), ("option-dama", report.dama)]
            .map(|(id, chances)| Text::join([say!(self, id).strong(), self.chances(chances)], "\n"))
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
            let (han, steps) = (
                say!(self, "han", han = route.han),
                say!(self, "steps-away", shanten = route.shanten),
            );
            reply.line(Text::dotted([self.yaku(route.yaku).strong(), han, steps]));
            let keep = Text::code(self.script(Style::SUITED).tiles(route.keep.iter()));
            reply.line(say!(self, "route-keep", tiles = keep));
        }
        reply.attached = self.picture(rows);
        reply.notes.extend((!position.hand().is_open()).then(|| say!(self, "routes-note")));
        reply
    }
}

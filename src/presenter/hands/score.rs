//! The answer to "what is this hand worth?".

use crate::mahjong::notation::Style;
use crate::mahjong::{Flag, KindSet, Position, RuleSet, Situation, WinBy, Words};
use crate::presenter::{Presenter, rows};
use crate::reply::{Reply, Text, Tone};
use crate::solver::{Fu, Limit, Payment, Score, Tariff, Value, Worth, YAKUMAN_HAN, Yaku};

impl Presenter {
    pub fn worth(&self, position: &Position, worth: &Worth) -> Reply {
        let (mut reply, shown) = match worth {
            Worth::Known(score) => (self.score(position, score), vec![score.reading]),
            Worth::ByWinningTile(groups) => {
                let mut reply = Reply::new(Tone::Good, say!(self, "depends-title"));
                reply.lead.push(self.echo(position));
                reply.paragraph(self.by_winning_tile(position, groups));
                (reply, Vec::new())
            }
        };
        reply.paragraph(self.lacking(position, worth.scores()));
        reply.notes.extend(self.brief_assumptions(position, Some(position.situation().win_by)));
        reply.notes.extend(self.unused(self.draws(position.words()).into_iter().collect()));
        let rows =
            [rows::at_table(position, KindSet::default()), rows::readings(position.hand(), &shown)];
        reply.attached = self.picture(rows.concat());
        reply
    }

    fn score(&self, position: &Position, score: &Score) -> Reply {
        let mut reply = Reply::new(Tone::Good, self.headline(&score.value, position.situation()));
        reply.lead.push(self.echo(position));
        self.add_score(&mut reply, position, score);
        reply
    }

    /// Adds the payments, the yaku and fu behind them, and the reading that was scored.
    pub fn add_score(&self, reply: &mut Reply, position: &Position, score: &Score) {
        reply.line(self.who_pays(score.value.payment));
        self.add_items(reply, position.style(), score);
        let split = score.reading.write(position.hand(), self.script(position.style()));
        reply.description.push(say!(self, "split-as", reading = Text::code(split)));
    }

    /// Adds the list of yaku and, below five han, the list of fu.
    fn add_items(
        &self,
        reply: &mut Reply,
        style: Style,
        Score { yaku, fu_items, value, .. }: &Score,
    ) {
        let yaku = yaku.iter().map(|yaku| {
            let worth = match value.is_yakuman() {
                true => say!(self, "limit-yakuman", times = yaku.han / YAKUMAN_HAN),
                false => say!(self, "han", han = yaku.han),
            };
            Text::join([self.yaku(yaku.yaku), worth], "\u{a0}")
        });
        reply.line(say!(self, "yaku-line", yaku = Text::dotted(yaku)));
        // From five han up, fu do not affect the points.
        if value.han < 5 {
            let items = fu_items.iter().map(|&(source, fu)| self.fu_item(source, fu, style));
            let sum: u8 = fu_items.iter().map(|(_, fu)| fu).sum();
            let rounded =
                (sum != value.fu).then(|| say!(self, "fu-rounded", sum = sum, fu = value.fu));
            reply.line(say!(self, "fu-line", items = Text::dotted(items.chain(rounded))));
        }
    }

    pub fn who_pays(&self, payment: Payment) -> Text {
        match payment {
            Payment::Ron(points) => say!(self, "pays-ron", points = points),
            Payment::DealerTsumo { each } => say!(self, "pays-all", each = each),
            Payment::Tsumo { dealer, others } => {
                say!(self, "pays-tsumo", dealer = dealer, others = others)
            }
        }
    }

    /// Shows what a given han and fu pay, by seat and way of winning. `rules` is `None` for the
    /// usual rule set.
    pub fn tariff(
        &self,
        Tariff { asked, others }: &Tariff,
        words: &Words,
        rules: Option<&RuleSet>,
    ) -> Reply {
        let mut reply = Reply::new(Tone::Good, self.headline(&asked.1, &asked.0));
        let all: Vec<_> = [asked].into_iter().chain(others).collect();
        reply.paragraph(all.chunk_by(|a, b| a.0.seat == b.0.seat).map(|ways| {
            let who = say!(self, if ways[0].0.is_dealer() { "dealer" } else { "non-dealer" });
            let way = |(situation, value): &&(Situation, Value)| {
                self.paid(situation.win_by, self.payments(value.payment).strong())
            };
            Text::dotted([who].into_iter().chain(ways.iter().map(way)))
        }));
        reply.lines.extend(
            rules.map(|it| Text::code(self.script(Style::SUITED).rules(Some(&it.name)).trim())),
        );
        let flags = words
            .flags
            .iter()
            .copied()
            .filter(|it| !matches!(it, Flag::Ron | Flag::Tsumo))
            .collect();
        let rest = Words { flags, seat: None, honba: None, sticks: None, ..words.clone() };
        let table = Text::plain(self.script(Style::SUITED).table(words).trim());
        reply.notes.extend(self.unused(
            self.said(&rest).into_iter().chain([table]).filter(|it| !it.is_empty()).collect(),
        ));
        reply
    }

    pub fn paid(&self, win_by: WinBy, worth: Text) -> Text {
        Text::join([self.way(win_by), worth], " ")
    }

    /// Writes a payment in the short form that players call out at the table.
    pub fn payments(&self, payment: Payment) -> Text {
        match payment {
            Payment::Ron(points) => Text::plain(points.to_string()),
            Payment::DealerTsumo { each } => say!(self, "payments-all", each = each),
            Payment::Tsumo { dealer, others } => {
                say!(self, "payments", dealer = dealer, others = others)
            }
        }
    }

    pub fn headline(&self, value: &Value, situation: &Situation) -> Text {
        let extras = [
            (value.for_honba, say!(self, "assume-honba", honba = situation.honba)),
            (value.for_sticks, say!(self, "assume-sticks", sticks = situation.sticks)),
        ];
        let extras = extras.into_iter().filter(|(points, _)| *points > 0);
        let extras =
            self.list(extras.map(|(points, source)| source + Text::plain(format!(" +{points}"))));
        let line = say!(self, "headline", points = value.points, size = self.size(value));
        if extras.is_empty() {
            line
        } else {
            say!(self, "headline-extras", headline = line, extras = extras)
        }
    }

    /// Writes a value's han and fu, or the limit that it reaches, such as mangan.
    pub fn size(&self, value: &Value) -> Text {
        let Some(limit) = value.limit else {
            return say!(self, "han-fu", han = value.han, fu = value.fu);
        };
        let times = if let Limit::Yakuman(times) = limit { times } else { 1 };
        let name = say!(self, format!("limit-{}", limit.into_str()), times = times);
        if value.is_yakuman() {
            name
        } else {
            say!(self, "han-limit", han = value.han, limit = name)
        }
    }

    pub fn yaku(&self, yaku: Yaku) -> Text {
        self.named_yaku(yaku.key())
    }

    /// The name of the yaku with this key, which may also be the general `yakuhai` that users type.
    pub fn named_yaku(&self, key: &str) -> Text {
        say!(self, format!("yaku-{key}"))
    }

    fn fu_item(&self, source: Fu, fu: u8, style: Style) -> Text {
        Text::join([self.fu_source(source, style), Text::plain(format!("+{fu}"))], "\u{a0}")
    }

    pub fn fu_source(&self, source: Fu, style: Style) -> Text {
        let tile = source.kind().map(|kind| self.tile(kind, style)).unwrap_or_default();
        say!(self, format!("fu-{}", source.key()), tile = tile)
    }
}

//! The answer to "what is this hand worth?".

use crate::mahjong::notation::Style;
use crate::mahjong::{KindSet, Position, RuleSet, Situation, WinBy};
use crate::presenter::{Presenter, rows};
use crate::reply::{Reply, Text, Tone};
use crate::solver::{Fu, Limit, Payment, Score, Tariff, Value, Worth, YAKUMAN_HAN, Yaku};

impl Presenter {
    pub fn worth(&self, position: &Position, worth: &Worth) -> Reply {
        let mut rows = rows::at_table(position, KindSet::default());
        let mut reply = match worth {
            Worth::Known(score) => {
                rows.extend(rows::readings(position.hand(), &[score.reading]));
                self.score(position, score)
            }
            Worth::ByWinningTile(groups) => {
                let mut reply = Reply::new(Tone::Good, say!(self, "depends-title"));
                reply.lead.push(self.echo(position));
                reply.paragraph(self.by_winning_tile(position, groups));
                reply
            }
        };
        reply.paragraph(self.lacking(position, worth.scores()));
        if let Some(note) = self.brief_assumptions(position, Some(position.situation().win_by)) {
            reply.notes.push(note);
        }
        reply.attached = self.picture(rows);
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
    fn add_items(&self, reply: &mut Reply, style: Style, score: &Score) {
        reply.line(self.yaku_line(score));
        // From five han up, fu do not affect the points.
        if score.value.han < 5 {
            reply.line(self.fu_line(score, style));
        }
    }

    fn yaku_line(&self, score: &Score) -> Text {
        let mut items = Vec::new();
        for item in &score.yaku {
            let worth = if score.value.is_yakuman() {
                say!(self, "limit-yakuman", times = item.han / YAKUMAN_HAN)
            } else {
                say!(self, "han", han = item.han)
            };
            items.push(Text::join([self.yaku(item.yaku), worth], "\u{a0}"));
        }
        say!(self, "yaku-line", yaku = Text::dotted(items))
    }

    fn fu_line(&self, score: &Score, style: Style) -> Text {
        let mut items = Vec::new();
        let mut sum = 0;
        for &(source, fu) in &score.fu_items {
            items.push(self.fu_item(source, fu, style));
            sum += fu;
        }
        if sum != score.value.fu {
            items.push(say!(self, "fu-rounded", sum = sum, fu = score.value.fu));
        }
        say!(self, "fu-line", items = Text::dotted(items))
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
    pub fn tariff(&self, Tariff { asked, others }: &Tariff, rules: Option<&RuleSet>) -> Reply {
        let (situation, value) = asked;
        let mut reply = Reply::new(Tone::Good, self.headline(value, situation));
        let mut all = vec![asked];
        all.extend(others);
        for ways in all.chunk_by(|(a, _), (b, _)| a.seat == b.seat) {
            reply.line(self.tariff_of_a_seat(ways));
        }
        if let Some(rules) = rules {
            reply.line(Text::code(self.script(Style::SUITED).rules(Some(&rules.name)).trim()));
        }
        reply
    }

    /// One line with what each of a seat's `ways` of winning pays.
    fn tariff_of_a_seat(&self, ways: &[&(Situation, Value)]) -> Text {
        let (first, _) = ways[0];
        let mut parts = vec![say!(self, if first.is_dealer() { "dealer" } else { "non-dealer" })];
        for (situation, value) in ways {
            parts.push(self.paid(situation.win_by, self.payments(value.payment).strong()));
        }
        Text::dotted(parts)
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
        let mut extras = Vec::new();
        if value.for_honba > 0 {
            let honba = say!(self, "assume-honba", honba = situation.honba);
            extras.push(honba + Text::plain(format!(" +{}", value.for_honba)));
        }
        if value.for_sticks > 0 {
            let sticks = say!(self, "assume-sticks", sticks = situation.sticks);
            extras.push(sticks + Text::plain(format!(" +{}", value.for_sticks)));
        }
        let line = say!(self, "headline", points = value.points, size = self.size(value));
        if extras.is_empty() {
            line
        } else {
            say!(self, "headline-extras", headline = line, extras = self.list(extras))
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

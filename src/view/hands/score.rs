//! The answer to "what is it worth?".

use crate::mahjong::notation::Style;
use crate::mahjong::{Flag, Kind, Position, Situation, WinBy};
use crate::reply::{Reply, Text, Tone};
use crate::solver::{Fu, Limit, NoScore, Payment, Score, WaitValue};
use crate::view::{View, rows};

impl View {
    pub fn score(&self, position: &Position, score: &Score) -> Reply {
        let (hand, style, situation) = (position.hand(), position.style(), position.situation());
        let mut reply = Reply::new(Tone::Good, self.headline(score));
        reply.line(Text::code(style.hand(hand)));
        reply.line(match score.payment {
            Payment::Ron(points) => say!(self, "pays-ron", points = points),
            Payment::DealerTsumo { each } => say!(self, "pays-all", each = each),
            Payment::Tsumo { dealer, others } => {
                say!(self, "pays-tsumo", dealer = dealer, others = others)
            }
        });
        let yaku = score.yaku.iter().map(|yaku| {
            let worth = match score.is_yakuman() {
                true => say!(self, "limit-yakuman", times = yaku.han / 13),
                false => say!(self, "han", han = yaku.han),
            };
            Text::dotted([say!(self, format!("yaku-{}", yaku.key)), worth])
        });
        reply.section(say!(self, "yaku-heading"), yaku);
        if !score.is_yakuman() {
            let items = score.fu_items.iter().map(|&(source, fu)| self.fu_item(source, fu, style));
            let sum: u8 = score.fu_items.iter().map(|(_, fu)| fu).sum();
            let rounded =
                (sum != score.fu).then(|| say!(self, "fu-rounded", sum = sum, fu = score.fu));
            reply.section(say!(self, "fu-heading"), items.chain(rounded));
        }
        reply.paragraph([say!(
            self,
            "read-as",
            reading = Text::code(score.reading.write(hand, style))
        )]);
        reply.notes.push(self.assumptions(situation, Some(situation.win_by)));
        reply.picture =
            self.picture([vec![rows::hand(hand)], rows::readings(hand, &[score.reading])].concat());
        reply
    }

    fn headline(&self, score: &Score) -> Text {
        let times = if let Some(Limit::Yakuman(times)) = score.limit { times } else { 1 };
        let limit = score
            .limit
            .map(|limit| say!(self, format!("limit-{}", limit.into_str()), times = times));
        let size =
            (!score.is_yakuman()).then(|| say!(self, "han-fu", han = score.han, fu = score.fu));
        Text::dotted(
            [say!(self, "points", points = score.payment.total())]
                .into_iter()
                .chain(limit)
                .chain(size),
        )
    }

    fn fu_item(&self, source: Fu, fu: u8, style: Style) -> Text {
        let tile = source.kind().map(|kind| self.tile(kind, style)).unwrap_or_default();
        Text::dotted([
            say!(self, format!("fu-{}", source.key()), tile = tile),
            say!(self, "fu", fu = fu),
        ])
    }

    pub fn add_wait_values(&self, reply: &mut Reply, position: &Position, values: &[WaitValue]) {
        let (style, situation) = (position.style(), position.situation());
        let points = |score: &Option<Score>| match score {
            Some(score) => Text::plain(score.payment.total().to_string()),
            None => say!(self, "no-yaku"),
        };
        let worth = |WaitValue { ron, tsumo, .. }: &WaitValue| match (ron, tsumo) {
            (None, None) => say!(self, "no-yaku"),
            _ => say!(self, "wait-value", ron = points(ron), tsumo = points(tsumo)),
        };
        // Neighbouring waits of equal worth share a line.
        let line = |equals: &[WaitValue]| {
            let tiles = self.tiles(equals.iter().map(|it| it.kind).collect(), style);
            Text::dotted([tiles.strong(), worth(&equals[0])])
        };
        reply.section(
            say!(self, "values-heading"),
            values.chunk_by(|a, b| worth(a) == worth(b)).map(line),
        );
        if !values.is_empty() {
            reply.notes.push(self.assumptions(situation, None));
        }
    }

    pub fn add_win_value(
        &self,
        reply: &mut Reply,
        position: &Position,
        value: &Result<Score, NoScore>,
    ) {
        let situation = position.situation();
        let value = value.as_ref().map_or_else(|_| say!(self, "no-yaku"), |it| self.headline(it));
        reply.section(say!(self, "values-heading"), [value]);
        reply.notes.push(self.assumptions(situation, Some(situation.win_by)));
    }

    fn assumptions(&self, situation: &Situation, win_by: Option<WinBy>) -> Text {
        let word = |flag: Flag| say!(self, format!("word-{}", flag.into_str()));
        let wind = |kind| self.tile(kind, Style::SUITED);
        let dora = |id, kinds: &[Kind]| {
            (!kinds.is_empty()).then(|| say!(self, id, tiles = Style::SUITED.tiles(kinds.to_vec())))
        };
        let mut parts: Vec<Text> = Vec::new();
        parts.extend(win_by.map(|by| word(if by == WinBy::Ron { Flag::Ron } else { Flag::Tsumo })));
        parts.extend((!situation.is_riichi()).then(|| say!(self, "assume-no-riichi")));
        parts.extend(
            situation.flags().filter(|it| !matches!(it, Flag::Ron | Flag::Tsumo)).map(word),
        );
        parts.push(say!(self, "assume-seat", wind = wind(situation.seat.kind())));
        parts.push(say!(self, "assume-round", wind = wind(situation.round.kind())));
        parts.extend(dora("assume-dora", &situation.dora));
        parts.extend(dora("assume-ura", &situation.ura));
        parts.extend(
            (situation.honba > 0).then(|| say!(self, "assume-honba", honba = situation.honba)),
        );
        say!(self, "assumptions", list = self.list(parts))
    }
}

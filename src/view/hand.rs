//! The answer to "what does this hand wait on?".

use super::{Mistake, View, rows};
use crate::mahjong::notation::{Query, Style};
use crate::mahjong::{Hand, KindSet, Situation};
use crate::reply::{Reply, Text, Tone};
use crate::solver::{self, Analysis, Core, Reading, Ready, WaitKind};

impl View {
    pub fn waits(&self, query: &Query) -> Result<Reply, Mistake> {
        let Query { hand, words, style } = query;
        let situation = Situation::new(words, hand)
            .map_err(|it| Mistake::Contradiction(query.written(), it))?;
        // Bare digits are usually a puzzle about shape, where points would be noise.
        let values = Some(&situation).filter(|_| *style == Style::Suited || !words.is_empty());
        let values = values.filter(|_| hand.missing_groups() == 0);
        let mut reply = match Analysis::of(hand, *style) {
            Analysis::Ready(ready) => self.ready(hand, *style, &ready, values),
            Analysis::NotReady { shanten, accepts, dead } => {
                self.not_ready(hand, *style, shanten, accepts, &dead)
            }
            Analysis::Win(readings) => self.win(hand, *style, &readings, values),
            Analysis::Discard(discards) => return Ok(self.discard_table(hand, *style, &discards)),
        };
        reply.notes.extend(self.short_hand_note(hand));
        if hand.missing_groups() > 0 && !words.is_empty() {
            reply.notes.push(say!(self, "values-need-whole-hand"));
        }
        Ok(reply)
    }

    fn ready(&self, hand: &Hand, style: Style, ready: &Ready, values: Option<&Situation>) -> Reply {
        let mut reply = Reply::new(Tone::Good, self.waits_title(hand, style, ready.waits));
        reply.line(Text::code(style.hand(hand)));
        reply.line(self.counted(hand, style, ready.waits));
        let none_left: KindSet = ready.waits.iter().filter(|&kind| hand.left(kind) == 0).collect();
        if !none_left.is_empty() {
            reply.line(say!(self, "none-left", tiles = self.tiles(none_left, style)));
        }
        self.add_readings(&mut reply, hand, style, &ready.readings);
        reply.paragraph(self.core(hand, style));
        if let Some(situation) = values {
            self.add_wait_values(
                &mut reply,
                &solver::wait_values(hand, situation),
                style,
                situation,
            );
        }
        reply.picture = self.picture(rows::ready(hand, ready));
        reply
    }

    fn not_ready(
        &self,
        hand: &Hand,
        style: Style,
        shanten: i8,
        accepts: KindSet,
        dead: &[Reading],
    ) -> Reply {
        let mut reply = Reply::new(Tone::Neutral, say!(self, "not-ready-title", shanten = shanten));
        reply.line(Text::code(style.hand(hand)));
        if !dead.is_empty() {
            reply.line(say!(self, "only-dead-waits"));
        }
        let heading =
            say!(self, "accepts-heading", kinds = accepts.len(), left = hand.total_left(accepts));
        reply.section(heading, [self.counted(hand, style, accepts)]);
        self.add_readings(&mut reply, hand, style, dead);
        let shown = &dead[..dead.len().min(rows::MOST_READINGS / 2)];
        reply.picture = self.picture(rows::waiting(hand, accepts, shown));
        reply
    }

    fn win(
        &self,
        hand: &Hand,
        style: Style,
        readings: &[Reading],
        values: Option<&Situation>,
    ) -> Reply {
        let mut reply = Reply::new(Tone::Good, say!(self, "win-title"));
        reply.line(Text::code(style.hand(hand)));
        self.add_readings(&mut reply, hand, style, readings);
        match values.filter(|_| hand.drawn().is_some()) {
            Some(situation) => self.add_win_value(&mut reply, hand, situation),
            None => reply.notes.push(say!(self, "win-hint")),
        }
        let shown = &readings[..readings.len().min(rows::MOST_READINGS)];
        reply.picture =
            self.picture([vec![rows::hand(hand)], rows::readings(hand, shown)].concat());
        reply
    }

    pub(super) fn waits_title(&self, hand: &Hand, style: Style, waits: KindSet) -> Text {
        say!(self, "waits-title", tiles = self.tiles(waits, style), left = hand.total_left(waits))
    }

    /// Each kind with how many are left.
    fn counted(&self, hand: &Hand, style: Style, kinds: KindSet) -> Text {
        // A no-break space keeps a count on the line of its tile.
        let count = |kind| Text::plain(format!("\u{a0}×{}", hand.left(kind)));
        Text::dotted(kinds.iter().map(|kind| self.tile(kind, style).strong() + count(kind)))
    }

    pub(super) fn add_readings(
        &self,
        reply: &mut Reply,
        hand: &Hand,
        style: Style,
        readings: &[Reading],
    ) {
        let heading = say!(self, "readings-heading", count = readings.len());
        reply.section(heading, readings.iter().map(|it| self.reading(hand, style, it)));
        if readings.iter().any(|it| !(it.needs() & hand.dead_kinds()).is_empty()) {
            reply.notes.push(say!(self, "dead-note"));
        }
    }

    fn reading(&self, hand: &Hand, style: Style, reading: &Reading) -> Text {
        let need = |kind| match self.tile(kind, style) {
            tile if hand.dead_kinds().contains(kind) => say!(self, "dead-wait", tile = tile),
            tile => tile.strong(),
        };
        let name = reading.form().shape_key().or(reading.wait_kind().map(WaitKind::key));
        let split =
            [Text::code(reading.write(hand, style)), self.list(reading.needs().iter().map(need))];
        Text::dotted([Text::join(split, " → "), self.shape_name(name)])
    }

    /// Why the hand waits as it does.
    pub(super) fn core(&self, hand: &Hand, style: Style) -> Option<Text> {
        let Core { tiles, shape } = Core::of(hand)?;
        let name = self.shape_name(shape.keys());
        Some(match tiles.len() == hand.concealed().len() {
            true => say!(self, "core-whole", shape = name),
            false => say!(self, "core", tiles = Text::code(style.tiles(tiles)), shape = name),
        })
    }

    pub(super) fn short_hand_note(&self, hand: &Hand) -> Option<Text> {
        (hand.missing_groups() > 0)
            .then(|| say!(self, "short-hand", groups = hand.missing_groups()))
    }
}

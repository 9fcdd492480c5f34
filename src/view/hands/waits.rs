//! The answer to "what does this hand wait on?".

use crate::mahjong::notation::Style;
use crate::mahjong::{Hand, KindSet, Position};
use crate::picture::Row;
use crate::reply::{Reply, Text, Tone};
use crate::solver::{Finding, Nearest, NoScore, Reading, Ready, Report, WaitKind, WaitView, Worth};
use crate::view::{View, rows};

impl View {
    pub fn report(&self, Report { position, finding }: &Report) -> Reply {
        let hand = position.hand();
        let mut reply = match finding {
            Finding::Ready(ready) => self.ready(position, ready),
            Finding::NotReady { shanten, accepts, dead, nearest } => {
                self.not_ready(position, *shanten, *accepts, dead, nearest.as_ref())
            }
            Finding::Win { readings, value } => self.win(position, readings, value.as_ref()),
            Finding::Discard { shanten, discards, advice: Some(advice) } => {
                return self.advice(position, *shanten < 0, discards, advice);
            }
            Finding::Discard { discards, .. } => return self.all_discards(position, discards),
        };
        reply.notes.extend(self.short_hand_note(hand));
        let unused = match finding {
            Finding::NotReady { .. } => self.said(position.words()),
            _ if hand.missing_groups() > 0 => {
                let wants_values =
                    position.words().values || !self.said(position.words()).is_empty();
                reply.notes.extend(wants_values.then(|| say!(self, "values-need-whole-hand")));
                Vec::new()
            }
            _ => self.draws(position.words()).into_iter().collect(),
        };
        reply.notes.extend(self.unused(unused));
        reply
    }

    fn ready(&self, position: &Position, ready: &Ready) -> Reply {
        let (hand, style) = (position.hand(), position.style());
        let mut reply = Reply::new(Tone::Good, self.waits_title(position, ready.waits));
        reply.line(self.echo(position));
        reply.line(self.counted(position, ready.waits));
        reply.lines.extend(self.warnings(position, ready));
        reply.section(say!(self, "views-heading"), self.views(position, &ready.views));
        self.add_readings(&mut reply, hand, style, &ready.readings);
        self.add_wait_values(&mut reply, position, ready);
        reply.attached = self.picture(rows::viewed(position, &ready.views, true));
        reply.buttons.extend(
            self.details_button(position, ready)
                .filter(|_| ready.views.iter().any(WaitView::is_large)),
        );
        reply
    }

    /// What stands between a ready hand and its win.
    pub fn warnings(&self, position: &Position, ready: &Ready) -> impl Iterator<Item = Text> {
        let used_up: KindSet =
            ready.waits.iter().filter(|&kind| position.hand().left(kind) == 0).collect();
        let is_hopeless = position.total_left(ready.waits) == 0 && used_up != ready.waits;
        let in_sight = if is_hopeless { ready.waits } else { KindSet::default() };
        let warnings = [
            ("furiten-because", ready.furiten),
            ("none-left", used_up),
            ("all-in-sight", in_sight),
        ];
        let warnings = warnings.into_iter().filter(|(_, kinds)| !kinds.is_empty());
        warnings.map(|(id, kinds)| say!(self, id, tiles = self.tiles(kinds, position.style())))
    }

    fn not_ready(
        &self,
        position: &Position,
        shanten: i8,
        accepts: KindSet,
        dead: &[Reading],
        nearest: Option<&Nearest>,
    ) -> Reply {
        let (hand, style) = (position.hand(), position.style());
        let mut reply = Reply::new(Tone::Neutral, say!(self, "not-ready-title", shanten = shanten));
        reply.line(self.echo(position));
        if !dead.is_empty() {
            reply.line(say!(self, "only-dead-waits"));
        }
        reply.lines.extend(nearest.map(|it| self.nearest(it, style)));
        let heading = say!(
            self,
            "accepts-heading",
            kinds = accepts.len(),
            left = position.total_left(accepts)
        );
        reply.section(heading, [self.counted(position, accepts)]);
        self.add_readings(&mut reply, hand, style, dead);
        let below = nearest.into_iter().flat_map(|it| [Row::Rule, rows::nearest(it)]).collect();
        reply.attached = self.picture(rows::wanting(position, accepts, below));
        reply
    }

    fn win(
        &self,
        position: &Position,
        readings: &[Reading],
        value: Option<&Result<Worth, NoScore>>,
    ) -> Reply {
        let (hand, style) = (position.hand(), position.style());
        let mut reply = Reply::new(Tone::Good, say!(self, "win-title"));
        reply.line(self.echo(position));
        self.add_readings(&mut reply, hand, style, readings);
        match value {
            Some(value) => self.add_win_value(&mut reply, position, value),
            None => reply.notes.push(say!(self, "win-hint")),
        }
        let shown = &readings[..readings.len().min(rows::MOST_READINGS)];
        reply.attached = self.picture(
            [rows::at_table(position, KindSet::default()), rows::readings(hand, shown)].concat(),
        );
        reply
    }

    pub fn waits_title(&self, position: &Position, waits: KindSet) -> Text {
        say!(
            self,
            "waits-title",
            tiles = self.tiles(waits, position.style()),
            left = position.total_left(waits)
        )
    }

    /// Each kind with how many are left.
    pub fn counted(&self, position: &Position, kinds: KindSet) -> Text {
        let style = position.style();
        // A no-break space keeps a count on the line of its tile.
        let count = |kind| Text::plain(format!("\u{a0}×{}", position.left(kind)));
        Text::dotted(kinds.iter().map(|kind| self.tile(kind, style).strong() + count(kind)))
    }

    pub fn add_readings(&self, reply: &mut Reply, hand: &Hand, style: Style, readings: &[Reading]) {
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
        let split = [
            Text::code(reading.write(hand, self.script(style))),
            self.list(reading.needs().iter().map(need)),
        ];
        Text::dotted([Text::join(split, " → "), self.shape_name(name)])
    }

    pub fn short_hand_note(&self, hand: &Hand) -> Option<Text> {
        (hand.missing_groups() > 0)
            .then(|| say!(self, "short-hand", groups = hand.missing_groups()))
    }
}

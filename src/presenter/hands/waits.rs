//! The answer to "what does this hand wait on?".

use crate::mahjong::notation::Style;
use crate::mahjong::{Hand, KindSet, Position};
use crate::picture::Row;
use crate::presenter::{Presenter, rows};
use crate::reply::{Reply, Text, Tone};
use crate::solver::{
    NotReadyReport, Reading, ReadyReport, Report, WaitKind, WaitView, WaitsReport, WinReport,
};

/// Bare digits with no words are usually a puzzle about shape, where points would be noise.
fn is_about_shape_alone(position: &Position) -> bool {
    position.style() == Style::BARE && position.words().is_empty()
}

impl Presenter {
    pub fn report(&self, report: &Report) -> Reply {
        match report {
            Report::Waits(report) => self.waits(report),
            Report::Win(report) => self.win(report),
            Report::Cut(report) => self.advice(report),
        }
    }

    pub fn waits(&self, report: &WaitsReport) -> Reply {
        match report {
            WaitsReport::Ready(report) => self.ready(report),
            WaitsReport::NotReady(report) => self.not_ready(report),
        }
    }

    /// Adds the small print for a ready or complete hand: any groups that were left out, or else
    /// the words that had no effect.
    fn add_notes(&self, reply: &mut Reply, position: &Position) {
        let words = position.words();
        match self.short_hand_note(position.hand()) {
            Some(note) => {
                reply.notes.push(note);
                let wants_values = words.values || !self.said(words).is_empty();
                reply.notes.extend(wants_values.then(|| say!(self, "values-need-whole-hand")));
            }
            None => reply.notes.extend(self.unused(self.draws(words).into_iter().collect())),
        }
    }

    pub(super) fn ready(&self, ready: &ReadyReport) -> Reply {
        let position = &ready.position;
        let (hand, style) = (position.hand(), position.style());
        let mut reply = Reply::new(Tone::Good, self.waits_title(position, ready.waits));
        reply.line(self.echo(position));
        reply.line(self.counted(position, ready.waits));
        reply.lines.extend(self.warnings(ready));
        reply.section(say!(self, "views-heading"), self.views(position, &ready.views));
        self.add_readings(&mut reply, hand, style, &ready.readings);
        if !is_about_shape_alone(position) {
            self.add_wait_values(&mut reply, ready);
        }
        self.add_notes(&mut reply, position);
        reply.attached = self.picture(rows::viewed(position, &ready.views, true));
        reply.buttons.extend(
            self.details_button(ready).filter(|_| ready.views.iter().any(WaitView::is_large)),
        );
        reply
    }

    /// Warns of furiten, and of waits that have no tiles left.
    pub fn warnings(&self, ready: &ReadyReport) -> impl Iterator<Item = Text> {
        let position = &ready.position;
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

    fn not_ready(&self, report: &NotReadyReport) -> Reply {
        let &NotReadyReport {
            ref position,
            shanten,
            accepts,
            dead_readings: ref dead,
            ref nearest,
        } = report;
        let (hand, style) = (position.hand(), position.style());
        let mut reply = Reply::new(Tone::Neutral, say!(self, "not-ready-title", shanten = shanten));
        reply.line(self.echo(position));
        if !dead.is_empty() {
            reply.line(say!(self, "only-dead-waits"));
        }
        reply.line(self.nearest(nearest, style));
        let heading = say!(
            self,
            "accepts-heading",
            kinds = accepts.len(),
            left = position.total_left(accepts)
        );
        reply.section(heading, [self.counted(position, accepts)]);
        self.add_readings(&mut reply, hand, style, dead);
        reply.notes.extend(self.short_hand_note(hand));
        reply.notes.extend(self.unused(self.said(position.words())));
        let below = vec![Row::Rule, rows::nearest(nearest)];
        reply.attached = self.picture(rows::wanting(position, accepts, below));
        reply
    }

    fn win(&self, WinReport { position, readings, worth }: &WinReport) -> Reply {
        let (hand, style) = (position.hand(), position.style());
        let mut reply = Reply::new(Tone::Good, say!(self, "win-title"));
        reply.line(self.echo(position));
        self.add_readings(&mut reply, hand, style, readings);
        if is_about_shape_alone(position) || hand.missing_groups() > 0 {
            reply.notes.push(say!(self, "win-hint"));
        } else {
            self.add_win_value(&mut reply, position, worth);
        }
        self.add_notes(&mut reply, position);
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

    /// Lists `kinds`, each with how many copies are left.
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

//! Lists a hand's readings, each on one line of a phone.

use crate::mahjong::notation::Style;
use crate::mahjong::{Hand, Kind, Suit, Tile};
use crate::presenter::Presenter;
use crate::reply::{Span, Text};
use crate::solver::{Form, Reading, WaitKind};

/// The width of an embed's text on a common phone, in points.
pub(in crate::presenter) const LINE_WIDTH: usize = 284;

/// How much a line says. The list takes the first at which all its lines fit.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Brevity {
    Full,
    FewSuitLetters,
    NoWaitName,
    NoEmoji,
}

/// Roughly how many points wide a phone draws the text.
pub(in crate::presenter) fn width(text: &Text) -> usize {
    text.spans().iter().map(span_width).sum()
}

/// The width of an ASCII character in each style, in tenths of a point.
const CODE_TENTHS: usize = 72;
const PLAIN_TENTHS: usize = 76;
const TILE_NAME_TENTHS: usize = 82;

fn span_width(span: &Span) -> usize {
    match span {
        Span::Code(code) => string_width(code, CODE_TENTHS) + 6,
        Span::Tile { name, .. } => string_width(name, TILE_NAME_TENTHS) + 19,
        other => string_width(&Text::from(other.clone()).to_string(), PLAIN_TENTHS),
    }
}

fn string_width(text: &str, ascii_tenths: usize) -> usize {
    let is_monospaced = ascii_tenths == CODE_TENTHS;
    let mut tenths = 0;
    for character in text.chars() {
        tenths += match character {
            ' ' | ',' | '·' if !is_monospaced => 38,
            _ if character.is_ascii() => ascii_tenths,
            _ => 140,
        };
    }
    tenths / 10
}

fn suit_of(set: &[Tile]) -> Option<Suit> {
    set.first().map(|tile| tile.kind().suit())
}

impl Presenter {
    pub fn reading_lines(&self, hand: &Hand, style: Style, readings: &[Reading]) -> Vec<Text> {
        let mut lines = Vec::new();
        for brevity in
            [Brevity::Full, Brevity::FewSuitLetters, Brevity::NoWaitName, Brevity::NoEmoji]
        {
            lines = readings.iter().map(|it| self.reading(hand, style, it, brevity)).collect();
            if lines.iter().all(|line| width(line) <= LINE_WIDTH) {
                break;
            }
        }
        lines
    }

    /// The small print for readings that wait on a fifth copy.
    pub fn dead_note(&self, hand: &Hand, readings: &[Reading]) -> Option<Text> {
        let dead = hand.dead_kinds();
        if readings.iter().all(|reading| (reading.needs() & dead).is_empty()) {
            return None;
        }
        Some(say!(self, "dead-note"))
    }

    fn reading(&self, hand: &Hand, style: Style, reading: &Reading, brevity: Brevity) -> Text {
        if reading.form() == Form::ThirteenOrphans {
            let needs = Text::code(self.script(style).tiles(reading.needs().iter()));
            return Text::join([self.shape_name(reading.form().shape_key()), needs], " → ");
        }
        let (split, style) = match brevity {
            Brevity::Full => (reading.write(hand, self.script(style)), style),
            _ => (self.brief_split(hand, reading), Style::shortest_for(hand.concealed().to_vec())),
        };
        let needs =
            self.list(reading.needs().iter().map(|kind| self.need(hand, kind, style, brevity)));
        let line = Text::join([Text::code(split), needs], " → ");
        if brevity >= Brevity::NoWaitName {
            return line;
        }
        let name = reading.form().shape_key().or(reading.wait_kind().map(WaitKind::key));
        Text::dotted([line, self.shape_name(name)])
    }

    /// One kind that completes a reading.
    fn need(&self, hand: &Hand, kind: Kind, style: Style, brevity: Brevity) -> Text {
        let tile = self.tile(kind, style);
        if hand.dead_kinds().contains(kind) {
            say!(self, "dead-wait", tile = tile.spelled())
        } else if brevity == Brevity::NoEmoji {
            tile.spelled().strong()
        } else {
            tile.strong()
        }
    }

    /// The split without its melds, and with a suit letter only before a change of suit.
    fn brief_split(&self, hand: &Hand, reading: &Reading) -> String {
        let layout = reading.layout(hand);
        let finished = layout.finished.len();
        let mut sets = layout.finished;
        if !layout.waiting.is_empty() {
            sets.push(layout.waiting);
        }
        let is_one_suit = Style::shortest_for(hand.concealed().to_vec()) == Style::BARE;
        let mut split = String::new();
        for (at, set) in sets.iter().enumerate() {
            let suit = suit_of(set);
            let next_suit = sets.get(at + 1).and_then(|next| suit_of(next));
            // Honours keep their letter, since `(11)` would be read as a number.
            let is_repeated = suit == next_suit && suit != Some(Suit::Honour);
            let is_bare = is_one_suit || is_repeated;
            let style = self.script(if is_bare { Style::BARE } else { Style::SUITED });
            let tiles = style.tiles(set.iter().copied());
            if at < finished {
                split += &format!("({tiles})");
            } else {
                split += &format!("[{tiles}]");
            }
        }
        split
    }
}

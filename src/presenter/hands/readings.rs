//! Lists a hand's readings, each on one line of a phone.

use crate::mahjong::notation::Style;
use crate::mahjong::{Hand, Suit, Tile};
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
    let of = |text: &str, narrow: usize| -> usize {
        let tenths = |character: char| match character {
            ' ' | ',' | '·' if narrow > 72 => 38,
            _ if character.is_ascii() => narrow,
            _ => 140,
        };
        text.chars().map(tenths).sum::<usize>() / 10
    };
    let span = |span: &Span| match span {
        Span::Code(code) => of(code, 72) + 6,
        Span::Tile { name, .. } => of(name, 82) + 19,
        other => of(&Text::from(other.clone()).to_string(), 76),
    };
    text.spans().iter().map(span).sum()
}

impl Presenter {
    pub fn reading_lines(&self, hand: &Hand, style: Style, readings: &[Reading]) -> Vec<Text> {
        let lines = |brevity| -> Vec<Text> {
            readings.iter().map(|reading| self.reading(hand, style, reading, brevity)).collect()
        };
        let longer = [Brevity::Full, Brevity::FewSuitLetters, Brevity::NoWaitName].into_iter();
        let fits = |lines: &Vec<Text>| lines.iter().all(|line| width(line) <= LINE_WIDTH);
        longer.map(lines).find(fits).unwrap_or_else(|| lines(Brevity::NoEmoji))
    }

    /// The small print for readings that wait on a fifth copy.
    pub fn dead_note(&self, hand: &Hand, readings: &[Reading]) -> Option<Text> {
        let is_dead = |reading: &Reading| !(reading.needs() & hand.dead_kinds()).is_empty();
        readings.iter().any(is_dead).then(|| say!(self, "dead-note"))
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
        let need = |kind| match self.tile(kind, style) {
            tile if hand.dead_kinds().contains(kind) => {
                say!(self, "dead-wait", tile = tile.spelled())
            }
            tile if brevity == Brevity::NoEmoji => tile.spelled().strong(),
            tile => tile.strong(),
        };
        let needs = self.list(reading.needs().iter().map(need));
        let name = reading.form().shape_key().or(reading.wait_kind().map(WaitKind::key));
        let name = self.shape_name(name.filter(|_| brevity < Brevity::NoWaitName));
        Text::dotted([Text::join([Text::code(split), needs], " → "), name])
    }

    /// The split without its melds, and with a suit letter only before a change of suit.
    fn brief_split(&self, hand: &Hand, reading: &Reading) -> String {
        let layout = reading.layout(hand);
        let finished = layout.finished.iter().map(|set| ('(', set, ')'));
        let waiting = Some(('[', &layout.waiting, ']')).filter(|_| !layout.waiting.is_empty());
        let sets: Vec<(char, &Vec<Tile>, char)> = finished.chain(waiting).collect();
        let suit_at = |at: usize| Some(sets.get(at)?.1.first()?.kind().suit());
        let is_one_suit = Style::shortest_for(hand.concealed().to_vec()) == Style::BARE;
        let mut split = String::new();
        for (at, &(open, tiles, close)) in sets.iter().enumerate() {
            // Honours keep their letter, since `(11)` would be read as a number.
            let is_repeated = suit_at(at) == suit_at(at + 1) && suit_at(at) != Some(Suit::Honour);
            let is_bare = is_one_suit || is_repeated;
            let style = self.script(if is_bare { Style::BARE } else { Style::SUITED });
            split += &format!("{open}{}{close}", style.tiles(tiles.iter().copied()));
        }
        split
    }
}

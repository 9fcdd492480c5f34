//! The answer to "what should I cut?".

use crate::mahjong::notation::Style;
use crate::mahjong::{KindSet, Position};
use crate::picture::Row;
use crate::reply::{Reply, Text, Tone};
use crate::solver::Discard;
use crate::view::{View, rows};

const MOST_DRAWN: usize = 3;

impl View {
    /// `discards` are best first.
    pub fn discards(&self, position: &Position, shanten: i8, discards: &[Discard]) -> Reply {
        let (hand, style) = (position.hand(), position.style());
        let rank = |it: &Discard| (it.shanten, it.left, it.is_furiten());
        let best = discards.chunk_by(|a, b| rank(a) == rank(b)).next().unwrap_or_default();
        let best = self.tiles(best.iter().map(|it| it.kind).collect(), style);
        let mut reply = Reply::new(Tone::Neutral, say!(self, "discard-title", tiles = best));
        reply.line(Text::code(style.hand(hand)));
        if shanten < 0 {
            reply.line(say!(self, "already-complete"));
        }
        let mut drawn = Vec::new();
        for equals in discards.chunk_by(|a, b| a.shanten == b.shanten) {
            let heading = say!(self, "discard-heading", shanten = equals[0].shanten);
            reply.section(heading, equals.iter().map(|it| self.discard(it, style)));
            if drawn.is_empty() {
                drawn.extend(equals.iter().take(MOST_DRAWN).map(rows::discard));
            }
        }
        reply.notes.push(say!(self, "discard-note"));
        reply.notes.extend(self.short_hand_note(hand));
        reply.picture = self.picture([vec![rows::hand(hand), Row::Rule], drawn].concat());
        reply
    }

    fn discard(&self, discard: &Discard, style: Style) -> Text {
        let numbers: KindSet =
            discard.accepts.iter().filter(|kind| kind.suit().is_numbered()).collect();
        let line = say!(
            self,
            "discard",
            tile = self.tile(discard.kind, style),
            accepts = Text::join(
                [
                    Text::code(style.tiles(numbers.iter())),
                    self.tiles(discard.accepts - numbers, style)
                ],
                " "
            ),
            left = discard.left,
        );
        Text::dotted([line].into_iter().chain(discard.is_furiten().then(|| say!(self, "furiten"))))
    }
}

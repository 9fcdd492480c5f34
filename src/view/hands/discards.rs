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
        let rank = |it: &Discard| (it.shanten, it.left, it.furiten.is_empty());
        let best = discards.chunk_by(|a, b| rank(a) == rank(b)).next().unwrap_or_default();
        let best = self
            .list(best.iter().map(|it| say!(self, "cut-tile", tile = self.tile(it.kind, style))));
        let mut reply = Reply::new(Tone::Neutral, say!(self, "discard-title", tiles = best));
        reply.line(self.echo(position));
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
        reply.notes.extend(self.unused(self.said(position.words())));
        reply.notes.extend(self.short_hand_note(hand));
        reply.picture = self.picture(
            [rows::at_table(position, KindSet::default()), vec![Row::Rule], drawn].concat(),
        );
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
        let furiten = say!(self, "furiten", tiles = self.tiles(discard.furiten, style));
        Text::dotted([line].into_iter().chain((!discard.furiten.is_empty()).then_some(furiten)))
    }
}

//! Shows cuts ranked by their expected points.

use super::discards::MOST_SHOWN;
use crate::mahjong::notation::Style;
use crate::mahjong::{KindSet, Position, Words};
use crate::picture::Row;
use crate::presenter::{Presenter, rows};
use crate::reply::{Reply, Text};
use crate::solver::{Chances, Edge, Faster, Prospect, Ranking, WaitValue};

fn percent(share: f32) -> u32 {
    (share * 100.).round() as u32
}

impl Presenter {
    /// Adds the best cuts by expected points to the reply, and returns a picture row for each.
    pub fn add_ranking(
        &self,
        reply: &mut Reply,
        position: &Position,
        Ranking { draws, prospects, faster, widening }: &Ranking,
    ) -> Vec<Row> {
        let (best, style) = (&prospects[0], position.style());
        let last = faster.map_or(0, |it| it.place).max(MOST_SHOWN - 1);
        let shown: Vec<&Prospect> =
            prospects.iter().take(MOST_SHOWN - 1).chain(prospects.get(last)).collect();
        reply.lines.extend(faster.map(|it| self.trade(prospects, it, style)));
        if best.chances.win == 0. && best.chances.ready > 0. && position.hand().is_open() {
            reply.line(say!(self, "no-win-in-reach"));
        }
        let heading = say!(self, "discard-heading", shanten = best.discard.shanten);
        reply.section(heading, shown.iter().flat_map(|it| self.prospect(it, style)));
        if !best.values.is_empty() {
            let values = self.wait_values(&best.values, !best.discard.furiten.is_empty(), style);
            let heading =
                say!(self, "cut-values-heading", tile = self.tile(best.discard.kind, style));
            reply.section(heading, values.into_iter().chain(self.widening(*widening, style)));
        }
        if best.good_wait.is_some() {
            reply.notes.push(say!(self, "good-wait-note", tiles = Prospect::GOOD_WAIT));
        }
        reply.notes.push(say!(self, "chances-note", draws = *draws));
        reply.notes.push(self.table_assumptions(position));
        reply.notes.extend(self.unused(self.said(&unused_words(position.words(), best))));
        shown.iter().map(|it| rows::prospect(it, best.chances.value)).collect()
    }

    pub fn widening(&self, kinds: KindSet, style: Style) -> Option<Text> {
        (!kinds.is_empty()).then(|| say!(self, "widening", tiles = self.many_tiles(kinds, style)))
    }

    /// Explains why the fastest cut wins more often, and why the best cut is still worth more.
    fn trade(&self, prospects: &[Prospect], faster: Faster, style: Style) -> Text {
        let edge = |edge| match edge {
            Edge::Wider => say!(self, "edge-wider"),
            Edge::BetterWait => say!(self, "edge-better-wait"),
            Edge::Dora => say!(self, "edge-dora"),
            Edge::Yaku(yaku) => say!(self, "edge-yaku", yaku = self.yaku(yaku)),
            Edge::BiggerWins => say!(self, "edge-bigger-wins"),
        };
        say!(
            self,
            "faster-cut",
            fastest = self.tile(prospects[faster.place].discard.kind, style),
            speed = edge(faster.why_faster),
            best = self.tile(prospects[0].discard.kind, style),
            worth = edge(faster.why_poorer),
        )
    }

    pub fn chances(&self, Chances { win, value, .. }: Chances) -> Text {
        say!(self, "chances", points = value.round() as u32, win = percent(win))
    }

    fn prospect(&self, prospect: &Prospect, style: Style) -> [Text; 2] {
        let Prospect { discard, chances, good_wait, values } = prospect;
        let mut figures = vec![self.chances(*chances)];
        figures.extend(good_wait.map(|it| say!(self, "good-wait", share = percent(it))));
        let is_hopeless = |it: &&WaitValue| it.ron.is_err() && it.with_riichi.is_none();
        let no_yaku: KindSet = values.iter().filter(is_hopeless).map(|it| it.kind).collect();
        if !no_yaku.is_empty() {
            figures.push(say!(self, "no-yaku-on", tiles = self.tiles(no_yaku, style)));
        }
        [self.discard(discard, style), Text::plain("└ ") + Text::dotted(figures)]
    }
}

/// Keeps the words that affect none of the figures shown. If the best cut leaves the hand ready,
/// its wait values use every word, so none is kept.
fn unused_words(words: &Words, best: &Prospect) -> Words {
    match best.values.is_empty() {
        true => Words { seat: None, round: None, dora: Vec::new(), draws: None, ..words.clone() },
        false => Words::default(),
    }
}

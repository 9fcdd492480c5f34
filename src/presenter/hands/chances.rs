//! Cuts ranked by what they are expected to win.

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
    /// Draws the first cuts with their figures, and lists the tiles that each would then want.
    pub fn add_ranking(&self, reply: &mut Reply, position: &Position, ranking: &Ranking) {
        let Ranking { draws, prospects, faster, .. } = ranking;
        let (best, style) = (&prospects[0], position.style());
        let last = faster.map_or(0, |faster| faster.place).max(MOST_SHOWN - 1);
        let shown: Vec<&Prospect> =
            prospects.iter().take(MOST_SHOWN - 1).chain(prospects.get(last)).collect();

        let mut rows = rows::at_table(position, KindSet::default());
        rows.push(Row::Rule);
        rows.extend(
            shown.iter().map(|cut| rows::prospect(position.hand(), cut, best.chances.value)),
        );
        reply.attached = self.picture(rows);
        reply.description.extend(shown.iter().map(|cut| {
            Text::dotted([self.cut_tile(position, cut.discard.kind), self.chances(cut.chances)])
        }));

        reply.lines.extend(faster.map(|faster| self.trade(position, prospects, faster)));
        if best.chances.win == 0. && best.chances.ready > 0. && position.hand().is_open() {
            reply.line(say!(self, "no-win-in-reach"));
        }
        reply.line(say!(self, "discard-heading", shanten = best.discard.shanten).strong());
        reply.lines.extend(shown.iter().map(|cut| self.discard(position, &cut.discard)));
        if !best.values.is_empty() {
            reply.line(self.value_line(&best.values, !best.discard.furiten.is_empty(), style));
        }
        reply.notes.push(say!(self, "chances-brief", draws = *draws));
        reply.notes.extend(self.unused(self.said(&unused_words(position.words(), best))));
    }

    /// Lists every ranked cut with its figures, the values after the best, and what the figures assume.
    pub fn add_whole_ranking(&self, reply: &mut Reply, position: &Position, ranking: &Ranking) {
        let (best, style) = (&ranking.prospects[0], position.style());
        let heading = say!(self, "discard-heading", shanten = best.discard.shanten);
        reply.section(
            heading,
            ranking.prospects.iter().flat_map(|cut| self.prospect(position, cut)),
        );
        let values = self.wait_values(&best.values, !best.discard.furiten.is_empty(), style);
        let heading =
            say!(self, "cut-values-heading", tile = self.cut_tile(position, best.discard.kind));
        reply.section(heading, values.into_iter().chain(self.widening(ranking.widening, style)));
        if best.good_wait.is_some() {
            reply.notes.push(say!(self, "good-wait-note", tiles = Prospect::GOOD_WAIT));
        }
        reply.notes.push(say!(self, "chances-note", draws = ranking.draws));
        reply.notes.push(self.table_assumptions(position));
    }

    pub fn widening(&self, kinds: KindSet, style: Style) -> Option<Text> {
        (!kinds.is_empty()).then(|| say!(self, "widening", tiles = self.many_tiles(kinds, style)))
    }

    /// What the fastest cut gains, and what it gives up.
    fn trade(&self, position: &Position, prospects: &[Prospect], faster: Faster) -> Text {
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
            fastest = self.cut_tile(position, prospects[faster.place].discard.kind),
            speed = edge(faster.why_faster),
            best = self.cut_tile(position, prospects[0].discard.kind),
            worth = edge(faster.why_poorer),
        )
    }

    pub fn chances(&self, Chances { win, value, .. }: Chances) -> Text {
        say!(self, "chances", points = value.round() as u32, win = percent(win))
    }

    fn prospect(&self, position: &Position, prospect: &Prospect) -> [Text; 2] {
        let Prospect { discard, chances, good_wait, values } = prospect;
        let mut figures = vec![self.chances(*chances)];
        figures.extend(good_wait.map(|share| say!(self, "good-wait", share = percent(share))));
        let is_hopeless = |wait: &&WaitValue| wait.ron.is_err() && wait.with_riichi.is_none();
        let no_yaku: KindSet = values.iter().filter(is_hopeless).map(|wait| wait.kind).collect();
        if !no_yaku.is_empty() {
            figures.push(say!(self, "no-yaku-on", tiles = self.tiles(no_yaku, position.style())));
        }
        [self.discard(position, discard), Text::plain("└ ") + Text::dotted(figures)]
    }
}

/// The words that change none of the figures. A ready hand's values use every word.
fn unused_words(words: &Words, best: &Prospect) -> Words {
    match best.values.is_empty() {
        true => Words { seat: None, round: None, dora: Vec::new(), draws: None, ..words.clone() },
        false => Words::default(),
    }
}

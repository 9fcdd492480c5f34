//! Cuts ranked by their points on average, and the reason for the first.

use super::discards::MOST_SHOWN;
use crate::mahjong::notation::Style;
use crate::mahjong::{Kind, KindSet, Position};
use crate::picture::Row;
use crate::presenter::{Presenter, rows};
use crate::reply::{Reply, Text};
use crate::solver::{Chances, Edge, Forecast, Ranking, Reason};

/// The full list leaves out the cuts after this many, so that it fits a screen.
const MOST_LISTED: usize = 6;

impl Presenter {
    /// Says why the first cut is best, draws the first few with their figures, and lists the tiles
    /// that each would then want.
    pub fn add_ranking(&self, reply: &mut Reply, position: &Position, ranking: &Ranking) {
        let Ranking { draws, prospects, reason, .. } = ranking;
        let best = &prospects[0];
        let shown = &prospects[..prospects.len().min(MOST_SHOWN)];
        let most = shown.iter().map(|cut| cut.chances.value).fold(0., f32::max);

        let mut rows = rows::at_table(position, KindSet::default());
        rows.push(Row::Rule);
        for cut in shown {
            rows.push(rows::prospect(position.hand(), cut, most));
            let tile = self.cut_tile(position, cut.discard.kind);
            reply.description.push(Text::dotted([tile, self.chances(cut.chances)]));
        }
        reply.attached = self.picture(rows);

        if shown.iter().all(|cut| cut.chances.win == 0.) {
            reply.line(say!(self, "no-win-in-reach"));
        }
        if most > 0. {
            reply.line(match reason {
                Some(reason) => self.reason(position, best.discard.kind, *reason),
                None => say!(self, "only-cut"),
            });
        }
        for equals in shown.chunk_by(|a, b| a.discard.shanten == b.discard.shanten) {
            reply.line(say!(self, "discard-heading", shanten = equals[0].discard.shanten).strong());
            for cut in equals {
                reply.line(self.discard(position, &cut.discard));
                if cut.discard == best.discard && !cut.values.is_empty() {
                    let is_furiten = !cut.discard.furiten.is_empty();
                    reply.line(self.value_line(&cut.values, is_furiten, position.style()));
                }
            }
        }
        reply.notes.push(say!(self, "chances-brief", draws = *draws));
        reply.notes.extend(self.ending_note(best.chances));
        if let Some(note) = self.draw_payment_note(position) {
            reply.notes.push(note);
        }
    }

    /// Lists the ranked cuts with their figures, and what those assume. Returns the cuts it listed.
    pub fn add_whole_ranking(
        &self,
        reply: &mut Reply,
        position: &Position,
        ranking: &Ranking,
    ) -> KindSet {
        let listed = &ranking.prospects[..ranking.prospects.len().min(MOST_LISTED)];
        let mut lines = Vec::new();
        for cut in listed {
            lines.push(self.discard(position, &cut.discard));
            lines.push(Text::plain("└ ") + self.chances(cut.chances));
        }
        reply.paragraph(lines);
        reply.paragraph(self.widening(ranking.widening, position.style()));
        reply.notes.push(say!(self, "chances-note", draws = ranking.draws));
        reply.notes.extend(self.ending_note(listed[0].chances));
        if let Some(note) = self.draw_payment_note(position) {
            reply.notes.push(note);
        }
        reply.notes.push(self.table_assumptions(position));
        listed.iter().map(|cut| cut.discard.kind).collect()
    }

    /// Says what a win counts for beyond its own points.
    pub fn ending_note(&self, chances: Chances) -> Option<Text> {
        if chances.win == 0. {
            return None;
        }
        Some(say!(
            self,
            "ending-note",
            points = nearest_hundred(chances.value_of_ending / chances.win)
        ))
    }

    /// Says what being ready at a draw counts for, where the figures count it.
    pub fn draw_payment_note(&self, position: &Position) -> Option<Text> {
        match position.draw_payment() {
            0 => None,
            points => Some(say!(self, "draw-payment-note", points = points)),
        }
    }

    pub fn widening(&self, kinds: KindSet, style: Style) -> Option<Text> {
        if kinds.is_empty() {
            return None;
        }
        Some(say!(self, "widening", tiles = self.many_tiles(kinds, style)))
    }

    /// One sentence that compares the best cut with its nearest rival.
    pub fn reason(&self, position: &Position, best: Kind, reason: Reason) -> Text {
        let best = self.cut_tile(position, best).spelled();
        let rival = self.cut_tile(position, reason.rival).spelled();
        let edge = match reason.edge {
            Edge::None => return say!(self, "reason-none", best = best, rival = rival),
            Edge::Maxim(maxim) => {
                let maxim = say!(self, format!("maxim-{}", maxim.into_str()));
                return say!(self, "reason-maxim", best = best, rival = rival, maxim = maxim);
            }
            Edge::Closer => say!(self, "edge-closer"),
            Edge::MoreTiles(ours, theirs) => {
                say!(self, "edge-more-tiles", ours = ours, theirs = theirs)
            }
            Edge::BetterWait => say!(self, "edge-better-wait"),
            Edge::NoFuriten => say!(self, "edge-no-furiten"),
            Edge::CanCall => say!(self, "edge-can-call"),
            Edge::CanGrow => say!(self, "edge-can-grow"),
            Edge::Dora => say!(self, "edge-dora"),
            Edge::Yaku(yaku) => say!(self, "edge-yaku", yaku = self.yaku(yaku)),
            Edge::BiggerWins => say!(self, "edge-bigger-wins"),
            Edge::ReadyAtTheDraw => say!(self, "edge-ready-at-the-draw"),
        };
        let id = if reason.steps_back { "reason-step-back" } else { "reason" };
        say!(self, id, best = best, rival = rival, edge = edge)
    }

    pub fn chances(&self, Chances { win, value, .. }: Chances) -> Text {
        say!(self, "chances", points = value.round() as i64, win = percent(win))
    }

    pub fn forecast(&self, Forecast { worth, win, deal_in }: Forecast) -> Text {
        let points = format!("{:+}", (worth / 10.).round() as i64 * 10).replace('-', "−");
        if deal_in > 0. {
            say!(self, "forecast", points = points, win = percent(win), lose = percent(deal_in))
        } else {
            say!(self, "forecast-without-risk", points = points, win = percent(win))
        }
    }
}

pub(super) fn nearest_hundred(points: f32) -> u32 {
    (points / 100.).round() as u32 * 100
}

pub(super) fn percent(chance: f32) -> u32 {
    (100. * chance).round() as u32
}

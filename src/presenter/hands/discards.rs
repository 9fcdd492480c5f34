//! The answer to "what should I cut?".

use crate::inquiry::Question;
use crate::mahjong::notation::Style;
use crate::mahjong::{KindSet, Position};
use crate::picture::Row;
use crate::presenter::{Presenter, rows};
use crate::reply::{Button, Reply, Text, Tone};
use crate::solver::{Advice, CutReport, Discard, Ordinary, Ranking, ReadyReport, Unranked};

/// More cuts would not fit a phone's screen. The rest are a button away.
pub(super) const MOST_SHOWN: usize = 3;

impl Presenter {
    pub fn advice(&self, report: &CutReport) -> Reply {
        let position = &report.position;
        let mut reply = Reply::new(Tone::Neutral, self.advice_title(position, &report.advice));
        reply.lead.extend(report.is_complete.then(|| say!(self, "already-complete")));
        reply.lead.push(self.echo(position));
        self.add_advice(&mut reply, report);
        reply.buttons.extend(self.cuts_button(position));
        reply.buttons.extend(match report.discards[0].shanten {
            0 => self.dama_button(position),
            _ => self.routes_button(position),
        });
        reply
    }

    pub fn advice_title(&self, position: &Position, advice: &Advice) -> Text {
        let cut = |kind| say!(self, "cut-tile", tile = self.cut_tile(position, kind));
        let tiles = self.list(advice.best.iter().map(cut));
        if let Ok(Ranking { reason: Some(reason), prospects, .. }) = &advice.ranking
            && reason.is_close
            && prospects[0].chances.value > 0.
        {
            return say!(
                self,
                "discard-title-close",
                best = cut(advice.order[0]),
                rival = cut(reason.rival)
            );
        }
        match &advice.ordinary {
            Some(ordinary) => {
                say!(self, "discard-title-for", forms = self.forms(ordinary), tiles = tiles)
            }
            None => say!(self, "discard-title", tiles = tiles),
        }
    }

    /// Adds the first cuts and their picture.
    pub fn add_advice(&self, reply: &mut Reply, report: &CutReport) {
        let CutReport { position, advice, .. } = report;
        match &advice.ranking {
            Ok(ranking) => self.add_ranking(reply, position, ranking),
            Err(Unranked::ShortHand) => self.add_widest(reply, report),
            Err(_) => self.add_spare_tiles(reply, report),
        }
        reply
            .lines
            .extend(advice.ordinary.as_ref().map(|cuts| self.ordinary(cuts, position.style())));
        if let Err(reason) = advice.ranking {
            reply.notes.push(self.unranked(reason));
            reply.notes.extend(self.unused(self.said(position.words())));
        }
    }

    pub fn cuts_button(&self, position: &Position) -> Option<Button> {
        self.follow_up_button("button-cuts", Question::AllCuts, position)
    }

    /// Draws the first cuts by tiles left, for a short hand.
    fn add_widest(&self, reply: &mut Reply, report: &CutReport) {
        let CutReport { position, discards, advice, .. } = report;
        let closest = discards.iter().take_while(|cut| cut.shanten == discards[0].shanten);
        let mut shown: Vec<&Discard> = closest.collect();
        shown.sort_by_key(|cut| !advice.best.contains(cut.kind));
        shown.truncate(MOST_SHOWN);
        let mut rows = rows::at_table(position, KindSet::default());
        rows.push(Row::Rule);
        rows.extend(shown.iter().map(|cut| rows::discard(position.hand(), cut)));
        reply.attached = self.picture(rows);
        reply.description.extend(shown.iter().map(|cut| self.discard(position, cut)));
        reply.line(say!(self, "discard-heading", shanten = discards[0].shanten));
    }

    /// Names the tiles that a hand far from ready can do without, and why.
    fn add_spare_tiles(&self, reply: &mut Reply, report: &CutReport) {
        let CutReport { position, discards, advice, .. } = report;
        let all = advice.spare.iter().fold(KindSet::default(), |all, &(_, kinds)| all | kinds);
        reply.attached = self.picture(rows::with_cuts_flagged(position, all));
        reply.line(say!(self, "discard-heading", shanten = discards[0].shanten).strong());
        for &(reason, kinds) in &advice.spare {
            let tiles = self.list(kinds.iter().map(|kind| self.cut_tile(position, kind)));
            reply.line(say!(self, format!("spare-{}", reason.into_str()), tiles = tiles));
        }
    }

    fn unranked(&self, reason: Unranked) -> Text {
        match reason {
            Unranked::ShortHand => say!(self, "unranked-short"),
            Unranked::TooFar => say!(self, "unranked-far"),
            Unranked::OverBudget => say!(self, "unranked-budget"),
        }
    }

    /// A ready hand with nothing to cut yet, and the draws that would call for a change.
    pub fn before_the_draw(&self, report: &ReadyReport, widening: KindSet) -> Reply {
        let mut reply = self.ready(report);
        reply.lines.extend(self.widening(widening, report.position.style()));
        reply.notes = vec![say!(self, "nothing-to-cut")];
        reply
    }

    /// Every cut, those that lose a step included, and all that the figures assume.
    pub fn all_cuts(&self, report: &CutReport) -> Reply {
        let CutReport { position, discards, advice, .. } = report;
        let mut reply = Reply::new(Tone::Neutral, say!(self, "all-discards-title"));
        reply.line(self.echo(position));
        let ranking = advice.ranking.as_ref();
        let listed =
            ranking.map(|it| self.add_whole_ranking(&mut reply, position, it)).unwrap_or_default();
        let rest: Vec<Discard> =
            discards.iter().filter(|cut| !listed.contains(cut.kind)).copied().collect();
        for equals in rest.chunk_by(|a, b| a.shanten == b.shanten) {
            let heading = say!(self, "discard-heading", shanten = equals[0].shanten);
            let left = |cut: &Discard| {
                let left = say!(self, "cut-leaves", left = cut.left);
                Text::join([self.cut_tile(position, cut.kind).spelled().strong(), left], "\u{a0}")
            };
            reply.section(heading, [Text::dotted(equals.iter().map(left))]);
        }
        reply
    }

    fn forms(&self, ordinary: &Ordinary) -> Text {
        let names = ordinary.instead_of.iter().map(|form| self.shape_name(form.shape_key()));
        Text::join(names, &self.label("or-separator"))
    }

    fn ordinary(&self, ordinary: &Ordinary, style: Style) -> Text {
        let tiles = self.tiles(ordinary.cuts, style);
        say!(self, "ordinary-cut", tiles = tiles, shanten = ordinary.shanten)
    }

    /// A cut, the tiles that would then help, and any furiten.
    pub fn discard(&self, position: &Position, discard: &Discard) -> Text {
        let style = position.style();
        let line = say!(
            self,
            "discard",
            tile = self.cut_tile(position, discard.kind),
            accepts = self.many_tiles(discard.accepts, style),
            left = discard.left,
        );
        let furiten = say!(self, "furiten", tiles = self.tiles(discard.furiten, style));
        Text::dotted([line].into_iter().chain((!discard.furiten.is_empty()).then_some(furiten)))
    }

    /// Tiles by name while they are few, and in mpsz once a list of their names would be long.
    pub fn many_tiles(&self, kinds: KindSet, style: Style) -> Text {
        match kinds.len() {
            ..=2 => self.tiles(kinds, style),
            _ => Text::code(self.script(style).tiles(kinds.iter())),
        }
    }
}

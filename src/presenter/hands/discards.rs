//! The answer to "what should I cut?".

use crate::inquiry::Question;
use crate::mahjong::notation::Style;
use crate::mahjong::{Kind, KindSet, Position};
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
        if report.is_complete {
            reply.lead.push(say!(self, "already-complete"));
        }
        reply.lead.push(self.echo(position));
        self.add_advice(&mut reply, report);
        if let Some(button) = self.cuts_button(position) {
            reply.buttons.push(button);
        }
        let next_question = match report.discards[0].shanten {
            0 => self.dama_button(position),
            _ => self.routes_button(position),
        };
        if let Some(button) = next_question {
            reply.buttons.push(button);
        }
        reply
    }

    pub fn advice_title(&self, position: &Position, advice: &Advice) -> Text {
        if let Ok(Ranking { reason: Some(reason), prospects, .. }) = &advice.ranking
            && reason.is_close
            && prospects[0].chances.value > 0.
        {
            let best = self.cutting(position, advice.order[0]);
            let rival = self.cutting(position, reason.rival);
            return say!(self, "discard-title-close", best = best, rival = rival);
        }
        let tiles = self.list(advice.best.iter().map(|kind| self.cutting(position, kind)));
        match &advice.ordinary {
            Some(ordinary) => {
                say!(self, "discard-title-for", forms = self.forms(ordinary), tiles = tiles)
            }
            None => say!(self, "discard-title", tiles = tiles),
        }
    }

    fn cutting(&self, position: &Position, kind: Kind) -> Text {
        say!(self, "cut-tile", tile = self.cut_tile(position, kind))
    }

    /// Adds the first cuts and their picture.
    pub fn add_advice(&self, reply: &mut Reply, report: &CutReport) {
        let CutReport { position, advice, .. } = report;
        match &advice.ranking {
            Ok(ranking) => self.add_ranking(reply, position, ranking),
            Err(Unranked::ShortHand) => self.add_widest(reply, report),
            Err(_) => self.add_spare_tiles(reply, report),
        }
        if let Some(cuts) = &advice.ordinary {
            reply.line(self.ordinary(cuts, position.style()));
        }
        if let Err(reason) = advice.ranking {
            reply.notes.push(self.unranked(reason));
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
        for cut in shown {
            rows.push(rows::discard(position.hand(), cut));
            reply.description.push(self.discard(position, cut));
        }
        reply.attached = self.picture(rows);
        reply.line(say!(self, "discard-heading", shanten = discards[0].shanten));
    }

    /// Names the tiles that a hand far from ready can do without, and why.
    fn add_spare_tiles(&self, reply: &mut Reply, report: &CutReport) {
        let CutReport { position, discards, advice, .. } = report;
        let mut spare = KindSet::default();
        reply.line(say!(self, "discard-heading", shanten = discards[0].shanten).strong());
        for &(reason, kinds) in &advice.spare {
            spare = spare | kinds;
            let tiles = self.list(kinds.iter().map(|kind| self.cut_tile(position, kind)));
            reply.line(say!(self, format!("spare-{}", reason.into_str()), tiles = tiles));
        }
        reply.attached = self.picture(rows::with_cuts_flagged(position, spare));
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
        if let Some(line) = self.widening(widening, report.position.style()) {
            reply.line(line);
        }
        reply.notes = vec![say!(self, "nothing-to-cut")];
        reply
    }

    /// Every cut, those that lose a step included, and all that the figures assume.
    pub fn all_cuts(&self, report: &CutReport) -> Reply {
        let CutReport { position, discards, advice, .. } = report;
        let mut reply = Reply::new(Tone::Neutral, say!(self, "all-discards-title"));
        reply.line(self.echo(position));
        let listed = match &advice.ranking {
            Ok(ranking) => self.add_whole_ranking(&mut reply, position, ranking),
            Err(_) => KindSet::default(),
        };
        let rest: Vec<Discard> =
            discards.iter().filter(|cut| !listed.contains(cut.kind)).copied().collect();
        for equals in rest.chunk_by(|a, b| a.shanten == b.shanten) {
            let heading = say!(self, "discard-heading", shanten = equals[0].shanten);
            let mut cuts = Vec::new();
            for cut in equals {
                let tile = self.cut_tile(position, cut.kind).spelled().strong();
                let left = say!(self, "cut-leaves", left = cut.left);
                cuts.push(Text::join([tile, left], "\u{a0}"));
            }
            reply.section(heading, [Text::dotted(cuts)]);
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
        if discard.furiten.is_empty() {
            return line;
        }
        Text::dotted([line, say!(self, "furiten", tiles = self.tiles(discard.furiten, style))])
    }

    /// Tiles by name while they are few, and in mpsz once a list of their names would be long.
    pub fn many_tiles(&self, kinds: KindSet, style: Style) -> Text {
        match kinds.len() {
            ..=2 => self.tiles(kinds, style),
            _ => Text::code(self.script(style).tiles(kinds.iter())),
        }
    }
}

//! The answer to "what should I cut?".

use crate::command::Action;
use crate::mahjong::notation::Style;
use crate::mahjong::{KindSet, Position};
use crate::picture::Row;
use crate::presenter::{Presenter, rows};
use crate::reply::{Button, Reply, Text, Tone};
use crate::solver::{Advice, CutReport, Discard, Ordinary, ReadyReport, Unranked};

/// The most cuts that a reply shows, so that it fits a phone's screen. A button lists them all.
pub(super) const MOST_SHOWN: usize = 4;

impl Presenter {
    pub fn advice(&self, report: &CutReport) -> Reply {
        let CutReport { position, is_complete, discards, advice } = report;
        let mut reply = Reply::new(Tone::Neutral, self.advice_title(position, advice));
        reply.line(self.echo(position));
        reply.lines.extend(is_complete.then(|| say!(self, "already-complete")));
        if self.add_advice(&mut reply, report) < discards.len() {
            reply.buttons.push(self.cuts_button(position));
        }
        reply
    }

    pub fn advice_title(&self, position: &Position, advice: &Advice) -> Text {
        let tiles = self.cuts(advice.best, position.style());
        match &advice.ordinary {
            Some(ordinary) => {
                say!(self, "discard-title-for", forms = self.forms(ordinary), tiles = tiles)
            }
            None => say!(self, "discard-title", tiles = tiles),
        }
    }

    /// Adds the best cuts and their picture to the reply, and returns how many cuts are shown.
    pub fn add_advice(&self, reply: &mut Reply, report: &CutReport) -> usize {
        let CutReport { position, discards, advice: Advice { best, ranking, ordinary }, .. } =
            report;
        reply.lines.extend(ordinary.as_ref().map(|it| self.ordinary(it, position.style())));
        let drawn = match ranking {
            Ok(ranking) => self.add_ranking(reply, position, ranking),
            Err(reason) => self.add_widest(reply, position, discards, *best, *reason),
        };
        let (table, shown) = (rows::at_table(position, KindSet::default()), drawn.len());
        reply.attached = self.picture([table, vec![Row::Rule], drawn].concat());
        shown
    }

    pub fn cuts_button(&self, position: &Position) -> Button {
        Button { label: self.label("button-cuts"), action: Action::Cuts(position.sketch()) }
    }

    /// Adds the cuts that accept the most tiles, for a hand whose cuts could not be ranked by
    /// expected points. Returns a picture row for each.
    fn add_widest(
        &self,
        reply: &mut Reply,
        position: &Position,
        discards: &[Discard],
        best: KindSet,
        reason: Unranked,
    ) -> Vec<Row> {
        let closest = discards.iter().take_while(|it| it.shanten == discards[0].shanten);
        let mut shown: Vec<&Discard> = closest.collect();
        shown.sort_by_key(|it| !best.contains(it.kind));
        shown.truncate(MOST_SHOWN);
        let heading = say!(self, "discard-heading", shanten = discards[0].shanten);
        reply.section(heading, shown.iter().map(|it| self.discard(it, position.style())));
        reply.notes.push(match reason {
            Unranked::ShortHand => say!(self, "unranked-short"),
            Unranked::TooFar => say!(self, "unranked-far"),
            Unranked::OverBudget => say!(self, "unranked-budget"),
        });
        reply.notes.extend(self.unused(self.said(position.words())));
        reply.notes.extend(self.short_hand_note(position.hand()));
        shown.into_iter().map(rows::discard).collect()
    }

    /// Answers a cut question about a ready hand that has yet to draw: shows its waits, and the
    /// draws in `widening` that would widen them.
    pub fn before_the_draw(&self, report: &ReadyReport, widening: KindSet) -> Reply {
        let mut reply = self.ready(report);
        reply.lines.extend(self.widening(widening, report.position.style()));
        reply.notes.push(say!(self, "nothing-to-cut"));
        reply
    }

    /// Lists every cut by the tiles that it accepts, including cuts that raise the shanten.
    pub fn all_discards(&self, position: &Position, discards: &[Discard]) -> Reply {
        let style = position.style();
        let mut reply = Reply::new(Tone::Neutral, say!(self, "all-discards-title"));
        reply.line(Text::code(self.script(style).hand(position.hand())));
        for equals in discards.chunk_by(|a, b| a.shanten == b.shanten) {
            let heading = say!(self, "discard-heading", shanten = equals[0].shanten);
            reply.section(heading, equals.iter().map(|it| self.discard(it, style)));
        }
        reply.private()
    }

    fn cuts(&self, kinds: KindSet, style: Style) -> Text {
        self.list(kinds.iter().map(|it| say!(self, "cut-tile", tile = self.tile(it, style))))
    }

    fn forms(&self, ordinary: &Ordinary) -> Text {
        let names = ordinary.instead_of.iter().map(|it| self.shape_name(it.shape_key()));
        Text::join(names, &self.label("or-separator"))
    }

    fn ordinary(&self, ordinary: &Ordinary, style: Style) -> Text {
        let tiles = self.tiles(ordinary.cuts, style);
        say!(self, "ordinary-cut", tiles = tiles, shanten = ordinary.shanten)
    }

    pub fn discard(&self, discard: &Discard, style: Style) -> Text {
        let line = say!(
            self,
            "discard",
            tile = self.tile(discard.kind, style),
            accepts = self.many_tiles(discard.accepts, style),
            left = discard.left,
        );
        let furiten = say!(self, "furiten", tiles = self.tiles(discard.furiten, style));
        Text::dotted([line].into_iter().chain((!discard.furiten.is_empty()).then_some(furiten)))
    }

    /// Lists up to three kinds one by one. With more, the number tiles are shortened to mpsz.
    pub fn many_tiles(&self, kinds: KindSet, style: Style) -> Text {
        if kinds.len() <= 3 {
            return self.tiles(kinds, style);
        }
        let numbers: KindSet = kinds.iter().filter(|kind| kind.suit().is_numbered()).collect();
        Text::join(
            [Text::code(style.tiles(numbers.iter())), self.tiles(kinds - numbers, style)],
            " ",
        )
    }
}

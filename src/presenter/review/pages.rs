//! The page for one moment of a game. `moment` starts a page with its title and table, and a
//! method for each occasion finishes it.

use crate::command::Action;
use crate::id::SessionId;
use crate::mahjong::notation::Style;
use crate::mahjong::{Flag, Kind, KindSet, Tile, WinBy};
use crate::presenter::{Presenter, rows};
use crate::replay::{
    Chapter, Concern, DealIn, End, Moment, Occasion, Remark, Replay, RoundName, Seat, Wait,
};
use crate::reply::{Reply, Text, Tone};
use crate::solver::{CutReport, DamaReport, Hindsight, PushOrFold, WaitsReport};

impl Presenter {
    pub fn empty_chapter(&self, chapter: Chapter) -> Reply {
        let id = if chapter == Chapter::Waits { "review-never-ready" } else { "review-no-moments" };
        Reply::notice(Tone::Neutral, say!(self, id))
    }

    /// Draws every river, and flags the tile that was played.
    pub fn moment(&self, replay: &Replay, round: RoundName, moment: &Moment) -> Reply {
        let position = &moment.position;
        let turn = say!(self, "review-turn", turn = moment.turn);
        let title = Text::dotted([self.player(replay, moment.seat), self.round_name(round), turn]);
        let (tone, played) = match moment.occasion {
            Occasion::Wait(_) => (Tone::Neutral, KindSet::default()),
            Occasion::Remark(Remark { played: tile, .. })
            | Occasion::DealIn(DealIn { tile, .. }) => (Tone::Question, tile.kind().into()),
        };
        let mut reply = Reply::new(tone, title);
        let mut lead = vec![Text::code(self.script(Style::SUITED).hand(position.hand()))];
        if position.situation().is_riichi() {
            lead.push(self.flag(Flag::Riichi));
        }
        reply.lead.push(Text::dotted(lead));
        let table = rows::among(
            moment.opponents.iter().map(rows::opponent).collect(),
            position,
            KindSet::default(),
        );
        reply.attached = self.picture(rows::flagging(table, position, played));
        reply
            .description
            .push(Text::code(self.script(Style::SUITED).table(position.words()).trim_start()));
        reply.notes.push(say!(self, "review-table-note"));
        reply
    }

    pub fn wait_page(
        &self,
        mut page: Reply,
        replay: &Replay,
        wait: &Wait,
        report: &WaitsReport,
    ) -> Reply {
        let WaitsReport::Ready(ready) = report else { return page };
        page.lead.insert(0, self.waits_title(&ready.position, ready.waits).spelled().strong());
        page.line(self.end(replay, &wait.end));
        for concern in &wait.concerns {
            page.line(self.concern(concern));
        }
        self.add_value_line(&mut page, ready);
        page
    }

    pub fn deal_in_page(
        &self,
        mut page: Reply,
        replay: &Replay,
        deal_in: &DealIn,
        weighed: &PushOrFold,
    ) -> Reply {
        let name = self.player(replay, deal_in.to);
        let tile = self.named(deal_in.tile);
        let mut verdict = vec![say!(self, "review-dealt-in", tile = tile, name = name.clone())];
        if let Some(points) = deal_in.points {
            verdict.push(say!(self, "points", points = points));
        }
        page.lead.insert(0, Text::dotted(verdict));

        let Some(played) = weighed.of(deal_in.tile.kind()) else { return page };
        if weighed.cuts.position.situation().is_riichi() {
            if let Some(risk) = weighed.danger.risk(played.kind) {
                page.line(say!(
                    self,
                    "review-risk-then",
                    tile = self.named(deal_in.tile),
                    risk = self.risk(risk)
                ));
            }
            page.line(say!(self, "review-no-choice"));
            return page;
        }
        let hindsight = weighed.hindsight(played);
        let best = weighed.best().kind;
        page.line(match &deal_in.remark {
            Some(remark) => self.verdict(remark),
            None => say!(
                self,
                format!("hindsight-{}", hindsight.into_str()),
                better = self.tile(best, Style::SUITED)
            ),
        });
        let rival = match hindsight {
            _ if deal_in.remark.is_some() => deal_in.remark.and_then(|remark| remark.better),
            Hindsight::HadABetterCut => Some(best),
            Hindsight::WasARightPush => weighed.fold.map(|fold| fold.kind),
            Hindsight::WasSafest | Hindsight::NobodyLookedReady | Hindsight::WasARightFold => None,
        };
        self.add_weighed_cuts(&mut page, weighed, played.kind, rival);
        page
    }

    fn add_weighed_cuts(
        &self,
        page: &mut Reply,
        weighed: &PushOrFold,
        played: Kind,
        rival: Option<Kind>,
    ) {
        for cut in [played].into_iter().chain(rival).filter_map(|kind| weighed.of(kind)) {
            self.add_weighed_cut(page, weighed, cut);
        }
    }

    fn verdict(&self, remark: &Remark) -> Text {
        let better = remark.better.map(|kind| self.tile(kind, Style::SUITED)).unwrap_or_default();
        say!(
            self,
            format!("remark-{}", remark.lapse.into_str()),
            played = self.named(remark.played),
            better = better
        )
    }

    pub fn cut_remark_page(&self, mut page: Reply, remark: &Remark, report: &CutReport) -> Reply {
        page.lead.insert(0, self.verdict(remark));
        let Some(better) = remark.better.and_then(|kind| report.prospect(kind)) else {
            return page;
        };
        if let Some(reason) = remark.reason {
            page.line(self.reason(&report.position, better.discard.kind, reason));
        }
        for kind in [better.discard.kind, remark.played.kind()] {
            if let Some(cut) = report.discards.iter().find(|cut| cut.kind == kind) {
                page.line(self.discard(&report.position, cut));
            }
            if let Some(cut) = report.prospect(kind) {
                page.line(self.chances(cut.chances));
            }
        }
        page
    }

    pub fn risk_remark_page(
        &self,
        mut page: Reply,
        remark: &Remark,
        weighed: &PushOrFold,
    ) -> Reply {
        page.lead.insert(0, self.verdict(remark));
        self.add_weighed_cuts(&mut page, weighed, remark.played.kind(), remark.better);
        page
    }

    pub fn riichi_remark_page(
        &self,
        mut page: Reply,
        remark: &Remark,
        report: Option<&DamaReport>,
    ) -> Reply {
        page.lead.insert(0, self.verdict(remark));
        if let Some(report) = report {
            page.lines.extend(self.riichi_and_dama(report));
        }
        page
    }

    fn concern(&self, concern: &Concern) -> Text {
        match *concern {
            Concern::Furiten => say!(self, "review-furiten"),
            Concern::NoYaku => say!(self, "review-no-yaku"),
            Concern::NoneLeft => say!(self, "review-none-left"),
            Concern::LetGo(tile, WinBy::Ron) => {
                say!(self, "review-let-go", tile = self.named(tile))
            }
            Concern::LetGo(tile, WinBy::Tsumo) => {
                say!(self, "review-threw-away", tile = self.named(tile))
            }
        }
    }

    fn named(&self, tile: Tile) -> Text {
        self.tile(tile.kind(), Style::SUITED)
    }

    /// Says how a wait ended, with the points if it won.
    fn end(&self, replay: &Replay, end: &End) -> Text {
        match *end {
            End::Won { tile, by, points, ref luck } => {
                let points = match (points.paid(), points.ours) {
                    (None, _) => Text::default(),
                    (Some(paid), _) if !points.differ() => say!(self, "points", points = paid),
                    (Some(paid), Some(ours)) => {
                        say!(self, "points-differ", paid = paid, ours = ours)
                    }
                    (Some(paid), None) => say!(self, "points-unknown-yaku", paid = paid),
                };
                Text::dotted([
                    say!(self, "end-won", way = self.way(by), tile = self.named(tile)),
                    self.list(luck.iter().map(|&yaku| self.yaku(yaku))),
                    points,
                ])
            }
            End::Changed => say!(self, "end-changed"),
            End::Riichi => say!(self, "end-riichi"),
            End::Broken => say!(self, "end-broken"),
            End::DealtIn(winner) => say!(self, "end-dealt-in", name = self.player(replay, winner)),
            End::WonBy(winner) => say!(self, "end-won-by", name = self.player(replay, winner)),
            End::Drawn => say!(self, "end-drawn"),
        }
    }

    /// Adds the buttons that turn the pages of a chapter, and one that opens the other chapter.
    pub fn with_page_controls(
        &self,
        reply: Reply,
        review: SessionId,
        seat: Seat,
        chapter: Chapter,
        page: u32,
        pages: u32,
    ) -> Reply {
        match chapter {
            Chapter::KeyMoments => self
                .paged(reply.private(), page, pages, |to| Action::MomentPage(review, seat, to))
                .with_button(self.label("button-all-waits"), Action::WaitPage(review, seat, 1)),
            Chapter::Waits => self
                .paged(reply.private(), page, pages, |to| Action::WaitPage(review, seat, to))
                .with_button(self.label("button-key-moments"), Action::MomentPage(review, seat, 1)),
        }
    }
}

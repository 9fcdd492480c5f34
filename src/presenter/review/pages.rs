//! The page for one moment of a game. `moment` starts a page with its title and table, and a
//! method for each occasion finishes it.

use crate::command::Action;
use crate::id::SessionId;
use crate::mahjong::notation::Style;
use crate::mahjong::{Flag, Kind, KindSet, Position, Tile, WinBy};
use crate::presenter::{Presenter, rows};
use crate::replay::{
    Chapter, Concern, DealIn, End, Moment, Occasion, Remark, Replay, RoundName, Seat, Wait,
};
use crate::reply::{Reply, Text, Tone};
use crate::solver::{CutReport, DamaReport, DangerReport, WaitsReport};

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
        let riichi = position.situation().is_riichi().then(|| self.flag(Flag::Riichi));
        let hand = Text::code(self.script(Style::SUITED).hand(position.hand()));
        reply.lead.push(Text::dotted([hand, riichi.unwrap_or_default()]));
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
        page.lines.extend(self.concerns(wait));
        self.add_value_line(&mut page, ready);
        page
    }

    pub fn deal_in_page(
        &self,
        mut page: Reply,
        replay: &Replay,
        position: &Position,
        deal_in: &DealIn,
        danger: &DangerReport,
    ) -> Reply {
        let (tile, name) = (self.named(deal_in.tile), self.player(replay, deal_in.to));
        let points = deal_in.points.map(|points| say!(self, "points", points = points));
        let verdict = say!(self, "review-dealt-in", tile = tile, name = name.clone());
        page.lead.insert(0, Text::dotted([verdict].into_iter().chain(points)));
        let is_read = deal_in.riichi_hand.is_some();
        page.lines.extend(
            self.risk_line("review-risk-then", deal_in.tile.kind(), danger).filter(|_| is_read),
        );
        page.lines.extend((!is_read).then(|| say!(self, "review-no-riichi", name = name)));
        page.lines.extend(if position.situation().is_riichi() {
            Some(say!(self, "review-no-choice"))
        } else if is_read {
            self.risk_line("review-safest-held", danger.risks[0].kind, danger)
        } else if deal_in.genbutsu_held.is_empty() {
            Some(say!(self, "review-no-genbutsu"))
        } else {
            Some(say!(
                self,
                "review-genbutsu-held",
                tiles = self.tiles(deal_in.genbutsu_held, Style::SUITED)
            ))
        });
        page
    }

    fn risk_line(&self, id: &str, kind: Kind, danger: &DangerReport) -> Option<Text> {
        Some(say!(
            self,
            id,
            tile = self.tile(kind, Style::SUITED),
            risk = self.risk(danger.risk(kind)?)
        ))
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
        page.lines
            .extend(remark.reason.map(|reason| self.reason(&report.position, better, reason)));
        for kind in [better.discard.kind, remark.played.kind()] {
            let discard = report.discards.iter().find(|cut| cut.kind == kind);
            page.lines.extend(discard.map(|cut| self.discard(&report.position, cut)));
            page.lines.extend(report.prospect(kind).map(|cut| self.chances(cut.chances)));
        }
        page
    }

    pub fn risk_remark_page(
        &self,
        mut page: Reply,
        remark: &Remark,
        danger: &DangerReport,
    ) -> Reply {
        page.lead.insert(0, self.verdict(remark));
        let kinds = [remark.played.kind()].into_iter().chain(remark.better);
        page.lines.extend(kinds.filter_map(|kind| self.risk_line("review-risk", kind, danger)));
        page
    }

    pub fn riichi_remark_page(
        &self,
        mut page: Reply,
        remark: &Remark,
        report: Option<&DamaReport>,
    ) -> Reply {
        page.lead.insert(0, self.verdict(remark));
        page.lines.extend(report.into_iter().flat_map(|report| self.riichi_and_dama(report)));
        page
    }

    fn concerns(&self, wait: &Wait) -> Vec<Text> {
        let concern = |concern: &Concern| match *concern {
            Concern::Furiten => say!(self, "review-furiten"),
            Concern::NoYaku => say!(self, "review-no-yaku"),
            Concern::NoneLeft => say!(self, "review-none-left"),
            Concern::LetGo(tile, WinBy::Ron) => {
                say!(self, "review-let-go", tile = self.named(tile))
            }
            Concern::LetGo(tile, WinBy::Tsumo) => {
                say!(self, "review-threw-away", tile = self.named(tile))
            }
        };
        wait.concerns.iter().map(concern).collect()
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
        let moment = |page| Action::MomentPage(review, seat, page);
        let wait = |page| Action::WaitPage(review, seat, page);
        match chapter {
            Chapter::KeyMoments => self
                .paged(reply.private(), page, pages, moment)
                .with_button(self.label("button-all-waits"), wait(1)),
            Chapter::Waits => self
                .paged(reply.private(), page, pages, wait)
                .with_button(self.label("button-key-moments"), moment(1)),
        }
    }
}

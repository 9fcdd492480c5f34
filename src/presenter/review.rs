//! The review of a game: its summary, and a page for each of a player's moments.

use super::Presenter;
use crate::command::Action;
use crate::id::SessionId;
use crate::mahjong::notation::Style;
use crate::mahjong::{Flag, Tile, WinBy};
use crate::replay::{
    Concern, End, Fault, Flaw, MOST_ROUNDS, Moment, Occasion, Replay, RoundName, Seat, Wait,
};
use crate::reply::{Button, Menu, Reply, Text, Tone};
use crate::solver::{Report, WaitsReport};

impl Presenter {
    pub fn review_summary(&self, replay: &Replay) -> Reply {
        let mut reply =
            Reply::new(Tone::Neutral, say!(self, "review-title", rounds = replay.rounds.len()));
        for seat in 0..replay.names.len() {
            let moments = || replay.moments_of(seat).map(|(_, moment)| moment);
            let waits = moments().filter(|it| matches!(it.occasion, Occasion::Wait(_))).count();
            let wins = replay
                .rounds
                .iter()
                .flat_map(|round| &round.wins)
                .filter(|win| win.seat == seat)
                .count();
            let line = say!(
                self,
                "review-player",
                name = self.player(replay, seat),
                waits = waits,
                wins = wins
            );
            let looks = moments().filter(|it| it.is_worth_a_look()).count();
            let looks = (looks > 0).then(|| say!(self, "review-looks", count = looks));
            reply.line(Text::dotted([line, looks.unwrap_or_default()]));
        }
        reply
            .paragraph(replay.fault.map(|it| say!(self, "review-partial", fault = self.fault(it))));
        reply.notes.push(say!(self, "review-note"));
        reply
    }

    pub fn with_player_menu(&self, mut reply: Reply, review: SessionId, replay: &Replay) -> Reply {
        let option = |seat: Seat| (self.player(replay, seat), seat.to_string());
        reply.menu = Some(Menu {
            prompt: self.label("review-prompt"),
            options: (0..replay.names.len()).map(option).collect(),
            takes_many: false,
            action: Action::PickPlayer(review),
        });
        reply
    }

    pub fn quiz_button(&self, review: SessionId, is_guest: bool) -> Button {
        let label =
            self.label(if is_guest { "button-practise-these" } else { "button-quiz-these" });
        Button { label, action: Action::QuizReview(review) }
    }

    fn player(&self, replay: &Replay, seat: Seat) -> Text {
        match replay.names.get(seat).filter(|name| !name.trim().is_empty()) {
            Some(name) => Text::plain(name),
            None => say!(self, "review-unnamed", number = seat + 1),
        }
    }

    pub fn round_name(&self, RoundName { wind, dealer, honba }: RoundName) -> Text {
        let wind = self.tile(wind.kind(), Style::SUITED).spelled();
        say!(self, "round-name", wind = wind, number = dealer + 1, honba = honba)
    }

    pub(super) fn fault(&self, Fault { flaw, number, name }: Fault) -> Text {
        let unnamed = || say!(self, "round-numbered", number = number);
        let round = name.map_or_else(unnamed, |it| self.round_name(it));
        match flaw {
            Flaw::CutOff => say!(self, "log-cut-off", round = round),
            Flaw::Impossible => say!(self, "log-impossible", round = round),
            Flaw::HiddenTiles => say!(self, "log-hides-tiles", round = round),
            Flaw::OneTooMany => say!(self, "log-too-long", limit = MOST_ROUNDS, round = round),
        }
    }

    pub fn never_ready(&self) -> Reply {
        Reply::notice(Tone::Neutral, say!(self, "review-never-ready"))
    }

    /// The page for one moment. `report` must be the solver's report on the moment's position.
    pub fn moment(
        &self,
        replay: &Replay,
        round: RoundName,
        moment: &Moment,
        report: &Report,
    ) -> Reply {
        let position = &moment.position;
        let turn = say!(self, "review-turn", turn = moment.turn);
        let title = Text::dotted([self.player(replay, moment.seat), self.round_name(round), turn]);
        let mut reply = Reply::new(
            if moment.is_worth_a_look() { Tone::Question } else { Tone::Neutral },
            title,
        );
        let riichi = position.situation().is_riichi().then(|| self.flag(Flag::Riichi));
        let hand = Text::code(self.script(Style::SUITED).hand(position.hand()));
        reply.lead.push(Text::dotted([hand, riichi.unwrap_or_default()]));
        reply.lines.extend(moment.is_under_fire.then(|| say!(self, "review-under-fire")));
        match (&moment.occasion, report) {
            (Occasion::Wait(wait), Report::Waits(WaitsReport::Ready(ready))) => {
                reply.lead.insert(0, self.waits_title(position, ready.waits).spelled().strong());
                reply.line(self.end(replay, &wait.end));
                reply.paragraph(self.concerns(wait));
                self.add_value_line(&mut reply, ready);
                self.draw_views(&mut reply, ready);
            }
            (&Occasion::Cut { cut, better, is_still_ready }, Report::Cut(report)) => {
                let [cut_tile, better] = [cut, better].map(|it| self.tile(it, Style::SUITED));
                let id = if is_still_ready { "review-narrower" } else { "review-not-ready" };
                reply.lead.insert(0, say!(self, id, cut = cut_tile, better = better));
                self.add_advice(&mut reply, report);
            }
            _ => {}
        }
        reply.notes.extend(self.table_note(position));
        reply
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

    /// Adds the buttons that turn a review's pages. `looks` has an entry for each page, which is
    /// true if the page is worth a second look.
    pub fn with_page_controls(
        &self,
        reply: Reply,
        review: SessionId,
        seat: Seat,
        page: u32,
        looks: &[bool],
    ) -> Reply {
        let turn = |page| Action::ReviewPage(review, seat, page);
        let reply = self.paged(reply.private(), page, looks.len() as u32, turn);
        // The next page already has a button, and Discord refuses two buttons with the same id.
        match (1..).zip(looks).find(|&(number, &look)| look && number > page) {
            Some((next, _)) if next > page + 1 => {
                reply.with_button(self.label("button-next-look"), turn(next))
            }
            _ => reply,
        }
    }
}

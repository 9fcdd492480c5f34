//! The opening of a review: each player's placing and key moments.

use jiff::civil::Date;

use crate::command::Action;
use crate::id::SessionId;
use crate::mahjong::notation::Style;
use crate::presenter::Presenter;
use crate::replay::{Chapter, Fault, Flaw, MOST_ROUNDS, Moment, Occasion, Replay, RoundName, Seat};
use crate::reply::{Button, Menu, Reply, Text, Tone};

/// A log of many games could list more moments than a message holds.
const MOST_LISTED: usize = 6;

impl Presenter {
    /// With a `focus`, that player's moments are spelled out, and the others get their placings alone.
    pub fn review_summary(&self, replay: &Replay, focus: Option<Seat>) -> Reply {
        let mut reply =
            Reply::new(Tone::Neutral, say!(self, "review-title", rounds = replay.rounds.len()));
        for ((seat, score), place) in replay.placings().into_iter().zip(1_u32..) {
            let name = self.player(replay, seat);
            reply.line(match score {
                Some(score) => say!(
                    self,
                    "review-placing",
                    place = place,
                    name = name,
                    score = i64::from(score)
                ),
                None => name.strong(),
            });
            let pages = replay.pages(seat, Chapter::KeyMoments).into_iter();
            let moments = self
                .first(MOST_LISTED, pages.map(|(round, moment)| self.brief_moment(round, moment)));
            match focus {
                Some(focus) if focus == seat => reply.lines.extend(moments),
                None if !moments.is_empty() => reply.line(Text::dotted(moments)),
                _ => {}
            }
        }
        if let Some(fault) = replay.fault {
            reply.paragraph([say!(self, "review-partial", fault = self.fault(fault))]);
        }
        reply.notes.push(say!(self, "review-note"));
        reply
    }

    fn brief_moment(&self, round: RoundName, moment: &Moment) -> Text {
        let (sign, points) = match &moment.occasion {
            Occasion::DealIn(deal_in) => ("💥", deal_in.points.map(|points| format!("−{points}"))),
            Occasion::Wait(_) | Occasion::Remark(_) => ("🔍", None),
        };
        let round =
            say!(self, "round-brief", wind = round.wind.kind().rank(), number = round.dealer + 1);
        // No-break spaces keep each moment on one line.
        Text::join([Text::plain(sign), round, Text::plain(points.unwrap_or_default())], "\u{a0}")
    }

    /// Adds the menu of players, and a button for the one in `focus`.
    pub fn with_player_controls(
        &self,
        mut reply: Reply,
        review: SessionId,
        replay: &Replay,
        focus: Option<Seat>,
    ) -> Reply {
        let mut options = Vec::new();
        for seat in 0..replay.names.len() {
            options.push((self.player(replay, seat), seat.to_string()));
        }
        reply.menus.push(Menu {
            prompt: self.label("review-prompt"),
            options,
            takes_many: false,
            action: Action::PickPlayer(review),
        });
        if let Some(seat) = focus {
            let label = say!(self, "button-open-player", name = self.player(replay, seat));
            reply = reply.with_button(label.to_string(), Action::OpenPlayer(review, seat));
        }
        reply
    }

    pub fn review_deck_name(&self, day: Date) -> String {
        say!(self, "review-deck", day = day.to_string()).to_string()
    }

    pub fn quiz_button(&self, review: SessionId, is_guest: bool) -> Button {
        let label =
            self.label(if is_guest { "button-practise-these" } else { "button-quiz-these" });
        Button { label, action: Action::QuizReview(review) }
    }

    pub(super) fn player(&self, replay: &Replay, seat: Seat) -> Text {
        match replay.names.get(seat) {
            Some(name) if !name.trim().is_empty() => Text::plain(name),
            _ => say!(self, "review-unnamed", number = seat + 1),
        }
    }

    pub fn round_name(&self, RoundName { wind, dealer, honba }: RoundName) -> Text {
        let wind = self.tile(wind.kind(), Style::SUITED).spelled();
        say!(self, "round-name", wind = wind, number = dealer + 1, honba = honba)
    }

    pub fn fault(&self, Fault { flaw, number, name }: Fault) -> Text {
        let round = match name {
            Some(name) => self.round_name(name),
            None => say!(self, "round-numbered", number = number),
        };
        match flaw {
            Flaw::CutOff => say!(self, "log-cut-off", round = round),
            Flaw::Impossible => say!(self, "log-impossible", round = round),
            Flaw::Garbled => say!(self, "log-garbled", round = round),
            Flaw::HiddenTiles => say!(self, "log-hides-tiles", round = round),
            Flaw::OneTooMany => say!(self, "log-too-long", limit = MOST_ROUNDS, round = round),
        }
    }
}

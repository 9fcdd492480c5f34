//! The answer to "what do I need in the last round?".

use crate::inquiry::Inquiry;
use crate::mahjong::notation::Style;
use crate::mahjong::{Flag, KindSet, Wind};
use crate::presenter::{Presenter, rows};
use crate::reply::{Reply, Text, Tone};
use crate::solver::{Goal, Help, NeedReport, POINTS_OF_A_PLACE, Value, Way};

const STICK: i32 = 1000;
/// More lines than this for one place would not fit a phone's screen.
const MOST_LEVELS_OF_HELP: usize = 3;

impl Presenter {
    pub fn needs(&self, report: &NeedReport, inquiry: &Inquiry) -> Reply {
        let NeedReport { standings, situation, goals, .. } = report;
        let own = standings.score(situation.seat);
        let place = standings.place(situation.seat);
        let title = say!(self, "need-title", place = self.place(place), points = i64::from(own));
        let mut reply = self.need_reply(title, report, inquiry);
        if goals.is_empty() {
            reply.line(say!(self, "need-nothing"));
        }
        for goal in goals {
            let heading = say!(
                self,
                "need-goal",
                place = self.place(goal.place),
                gap = i64::from(standings.score(goal.rival) - own),
                rival = self.wind(goal.rival)
            );
            reply.section(heading, self.goal_lines(goal, report, None));
        }
        if standings.first_dealer.is_none() {
            reply.notes.push(say!(self, "need-ties-are-short"));
        } else if inquiry.words.round_number.is_none() {
            reply.notes.push(say!(self, "need-last-hand"));
        }
        if situation.is_riichi() && situation.sticks == 0 {
            let mut after = standings.clone();
            after.scores[situation.seat as usize] -= STICK;
            let place = self.place(after.place(situation.seat));
            reply.paragraph([say!(
                self,
                "need-after-stick",
                place = place,
                points = i64::from(own - STICK)
            )]);
        }
        reply
    }

    /// Says, in a reply with advice, that a win is weighed by its place, and what the next one takes.
    pub fn add_places(&self, reply: &mut Reply, report: &NeedReport) {
        let place = self.place(report.standings.place(report.situation.seat));
        let mut rons = Vec::new();
        let mut tsumo = None;
        for &(way, least) in report.goals.iter().take(1).flat_map(|goal| &goal.least) {
            let points = least.map(|value| value.points);
            if way == Way::Tsumo { tsumo = points } else { rons.extend(points) }
        }
        reply.lead.insert(
            0,
            match (report.goals.first(), rons.iter().min(), tsumo) {
                (None, ..) => say!(self, "places-first"),
                (Some(goal), Some(&ron), Some(tsumo)) => {
                    say!(
                        self,
                        "places-next",
                        place = place,
                        next = self.place(goal.place),
                        ron = ron,
                        tsumo = tsumo
                    )
                }
                (Some(_), ..) => say!(self, "places-out-of-reach", place = place),
            },
        );
        reply.notes.push(say!(self, "places-note", points = POINTS_OF_A_PLACE as u32));
    }

    /// `against_the_dealer` is the least tsumo if the player ahead is the dealer.
    pub fn needs_for_a_gap(
        &self,
        report: &NeedReport,
        against_the_dealer: Option<&Value>,
        inquiry: &Inquiry,
    ) -> Reply {
        let gap = inquiry.words.behind.unwrap_or_default();
        let mut reply = self.need_reply(say!(self, "need-gap-title", gap = gap), report, inquiry);
        for goal in &report.goals {
            reply.lines.extend(self.goal_lines(goal, report, Some(goal.rival)));
        }
        if let Some(value) = against_the_dealer {
            reply.paragraph([say!(self, "need-against-the-dealer", win = self.least_tsumo(value))]);
        }
        let note = if inquiry.words.seat.is_none() {
            "need-gap-as-non-dealer"
        } else {
            "need-ties-are-short"
        };
        reply.notes.push(say!(self, note));
        reply
    }

    fn need_reply(&self, title: Text, report: &NeedReport, inquiry: &Inquiry) -> Reply {
        let mut reply = Reply::new(Tone::Good, title);
        reply.lead.push(Text::code(inquiry.notation()));
        if let Some(position) = &report.position {
            reply.attached = self.picture(rows::at_table(position, KindSet::default()));
        }
        if report.situation.honba > 0 || report.situation.sticks > 0 {
            reply.notes.push(say!(self, "need-extras-counted"));
        }
        let is_open = report.position.as_ref().is_some_and(|it| it.hand().is_open());
        if report.situation.is_riichi() {
            reply.notes.push(say!(self, "need-own-stick"));
        } else if !is_open {
            let mut in_riichi = inquiry.clone();
            in_riichi.words.flags.push(Flag::Riichi);
            reply.buttons.extend(self.inquiry_button("button-if-i-riichi", &in_riichi));
        }
        reply
    }

    /// `only_rival` is the one player whose score is known, where only a gap was given.
    fn goal_lines(&self, goal: &Goal, report: &NeedReport, only_rival: Option<Wind>) -> Vec<Text> {
        let mut lines = Vec::new();
        let mut rons: Vec<(Option<Value>, Vec<Wind>)> = Vec::new();
        for &(way, least) in &goal.least {
            match (way, least) {
                (Way::Tsumo, Some(value)) => lines.push(self.least_tsumo(&value)),
                (Way::Tsumo, None) => lines.push(say!(self, "need-no-tsumo")),
                (Way::RonFrom(seat), _) => match rons.iter_mut().find(|ron| ron.0 == least) {
                    Some((_, seats)) => seats.push(seat),
                    None => rons.push((least, vec![seat])),
                },
            }
        }
        rons.sort_by_key(|(least, _)| least.map_or(u32::MAX, |value| value.points));
        for (least, seats) in rons {
            let from = self.discarders(&seats, report, only_rival);
            lines.push(match least {
                Some(value) => {
                    say!(
                        self,
                        "need-ron",
                        points = value.points,
                        from = from,
                        size = self.size(&value)
                    )
                }
                None => say!(self, "need-no-ron", from = from),
            });
        }
        if report.position.is_some() {
            lines.extend(self.route_lines(goal, report, only_rival));
        }
        lines
    }

    fn least_tsumo(&self, value: &Value) -> Text {
        say!(self, "need-tsumo", points = value.points, size = self.size(value))
    }

    fn route_lines(&self, goal: &Goal, report: &NeedReport, only_rival: Option<Wind>) -> Vec<Text> {
        let mut lines = Vec::new();
        match goal.routes.first() {
            Some((Help::Riichi { ura: 0 }, ..)) => lines.push(say!(self, "route-not-as-it-is")),
            Some((Help::Riichi { .. }, ..)) => lines.push(say!(self, "route-not-without-ura")),
            _ => {}
        }
        for level in goal.routes.chunk_by(|a, b| a.0 == b.0).take(MOST_LEVELS_OF_HELP) {
            let mut wins = Vec::new();
            let mut rons: Vec<(KindSet, Vec<Wind>)> = Vec::new();
            for &(_, way, waits) in level {
                let Way::RonFrom(seat) = way else {
                    wins.push(say!(self, "route-tsumo", tiles = self.tiles(waits, Style::SUITED)));
                    continue;
                };
                match rons.iter_mut().find(|ron| ron.0 == waits) {
                    Some((_, seats)) => seats.push(seat),
                    None => rons.push((waits, vec![seat])),
                }
            }
            for (waits, seats) in rons {
                let from = self.discarders(&seats, report, only_rival);
                wins.push(say!(
                    self,
                    "route-ron",
                    tiles = self.tiles(waits, Style::SUITED),
                    from = from
                ));
            }
            let wins = Text::dotted(wins);
            lines.push(match level[0].0 {
                Help::None => say!(self, "route-as-it-is", wins = wins),
                Help::Riichi { ura: 0 } => say!(self, "route-with-riichi", wins = wins),
                Help::Riichi { ura } => say!(self, "route-with-ura", ura = ura, wins = wins),
            });
        }
        if lines.is_empty() {
            lines.push(say!(self, "route-none"));
        }
        lines
    }

    fn discarders(&self, seats: &[Wind], report: &NeedReport, only_rival: Option<Wind>) -> Text {
        if seats.len() + 1 == report.standings.seats().len() {
            return say!(self, "from-anyone");
        }
        match only_rival {
            Some(rival) if seats.contains(&rival) => say!(self, "from-them"),
            Some(_) => say!(self, "from-another"),
            None => {
                let seats = self.list(seats.iter().map(|&seat| self.wind(seat)));
                say!(self, "from-seats", seats = seats)
            }
        }
    }

    fn wind(&self, seat: Wind) -> Text {
        say!(self, "player-by-wind", wind = self.tile(seat.kind(), Style::SUITED).spelled())
    }

    pub fn place(&self, place: usize) -> Text {
        say!(self, "ordinal-place", place = place)
    }

    pub fn uneven_scores(&self, total: i32, expected: i32, inquiry: &Inquiry) -> Reply {
        let title =
            say!(self, "need-uneven", total = i64::from(total), expected = i64::from(expected));
        let mut reply = Reply::new(Tone::Doubt, title);
        reply.lead.push(say!(self, "need-uneven-hint"));
        self.add_what_was_read(&mut reply, inquiry);
        let missing = expected - total;
        if missing % STICK == 0
            && let Ok(more @ 1..=9) = u8::try_from(missing / STICK)
        {
            let mut with_sticks = inquiry.clone();
            with_sticks.words.sticks = Some(inquiry.words.sticks.unwrap_or(0) + more);
            reply.buttons.extend(self.inquiry_button("button-sticks-on-the-table", &with_sticks));
        }
        reply
    }

    pub fn whose_score(&self, players: usize, inquiry: &Inquiry) -> Reply {
        let mut reply = Reply::new(Tone::Doubt, say!(self, "need-whose"));
        self.add_what_was_read(&mut reply, inquiry);
        self.add_picker(
            &mut reply,
            "pick-seat",
            self.winds("seat", &Wind::ALL[..players]),
            inquiry,
        );
        reply
    }
}

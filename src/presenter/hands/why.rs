//! The answer to "why can't I win?" and "why isn't this pinfu?". The title is the verdict.

use crate::command::Action;
use crate::mahjong::notation::Style;
use crate::mahjong::{KindSet, WinBy};
use crate::presenter::{Presenter, rows};
use crate::reply::{Reply, Text, Tone};
use crate::solver::{Miss, Obstacle, Outcome, Presence, WhyReport};

impl Presenter {
    pub fn why_not(&self, report: &WhyReport) -> Reply {
        let tone = if report.is_as_hoped() { Tone::Good } else { Tone::Neutral };
        let mut reply = Reply::new(tone, self.why_title(report));
        reply.lead.push(self.echo(&report.position));
        self.add_why(&mut reply, report);
        let win_by = report.position.situation().win_by;
        if report.is_as_hoped() && win_by == WinBy::Ron && report.asked.is_none() {
            reply.line(say!(self, "why-refused-anyway"));
        }
        if let Some(note) = self.brief_assumptions(&report.position, Some(win_by)) {
            reply.notes.push(note);
        }
        let (term, name) = match (report.asked, &report.outcome) {
            (Some((key, Presence::Lacks(_))), _) => (key, self.named_yaku(key)),
            (_, Outcome::Furiten(_)) => ("furiten", self.term_name("furiten")),
            (_, Outcome::NoYaku(_)) => ("yaku", self.term_name("yaku")),
            _ => return reply,
        };
        reply.with_button(
            say!(self, "button-what-is", term = name).to_string(),
            Action::Run(format!("help {term}")),
        )
    }

    pub fn why_title(&self, report: &WhyReport) -> Text {
        let style = report.position.style();
        let tile = self.tile(report.tile, style);
        let on = if report.depends_on_tile {
            say!(self, "why-on", tile = tile.clone())
        } else {
            Text::default()
        };
        match (report.asked, &report.outcome) {
            (Some((key, Presence::Lacks(_))), _) => {
                say!(self, "why-title-lacks", yaku = self.named_yaku(key), on = on)
            }
            (_, Outcome::Furiten(kinds)) => {
                say!(self, "why-title-furiten", tiles = self.tiles(*kinds, style))
            }
            (Some((key, Presence::Has)), _) => {
                say!(self, "why-title-has", yaku = self.named_yaku(key), on = on)
            }
            (_, Outcome::NotAWait) => say!(self, "why-title-not-a-wait", tile = tile),
            (_, Outcome::NoYaku(_)) => say!(self, "why-title-no-yaku", on = on),
            (_, Outcome::Wins(_)) if report.depends_on_tile => {
                say!(self, "why-title-wins", tiles = tile)
            }
            (_, Outcome::Wins(_)) => {
                say!(self, "why-title-wins", tiles = self.tiles(report.waits, style))
            }
        }
    }

    /// Adds the reason, and a picture in which the tiles at fault are flagged.
    pub fn add_why(&self, reply: &mut Reply, report: &WhyReport) {
        let position = &report.position;
        let style = position.style();
        let miss = match (report.asked, &report.outcome) {
            (Some((_, Presence::Lacks(miss))), _) => miss,
            (_, Outcome::NoYaku(remedies)) => remedies.nearest,
            _ => None,
        };
        let at_fault = match miss {
            Some(miss) if miss.obstacle != Obstacle::Lacks => miss.tiles,
            _ => KindSet::default(),
        };
        reply.attached = self.picture(rows::pointing_at(position, report.waits, at_fault));
        match report.asked {
            Some((_, Presence::Lacks(Some(miss)))) => reply.line(self.obstacle(miss, style)),
            Some((key, Presence::Lacks(None))) => reply.line(self.term_text(key)),
            _ => {}
        }
        self.add_outcome(reply, report);
    }

    /// Adds what the hand wins, or what keeps it from winning.
    fn add_outcome(&self, reply: &mut Reply, report: &WhyReport) {
        let position = &report.position;
        let style = position.style();
        let waits = say!(self, "why-waits", tiles = self.tiles(report.waits, style));
        match &report.outcome {
            Outcome::NotAWait if report.waits.is_empty() => reply.line(say!(self, "why-not-ready")),
            Outcome::NotAWait => reply.line(waits),
            Outcome::Furiten(_) => {
                reply.line(waits);
                reply.line(say!(self, "why-furiten"));
            }
            Outcome::NoYaku(remedies) => {
                if report.asked.is_some() {
                    reply.line(say!(self, "why-no-other-yaku"));
                } else if let Some(miss) = remedies.nearest {
                    reply.line(self.nearest_miss(miss, style));
                }
                reply.line(self.remedies(remedies, style));
            }
            Outcome::Wins(score) => {
                let win_by = position.situation().win_by;
                let points = self.payments(score.value.payment).strong();
                reply.line(Text::dotted([self.way(win_by), points, self.summary(score)]));
                if win_by == WinBy::Tsumo && !position.furiten(report.waits).is_empty() {
                    reply.line(say!(self, "why-furiten"));
                }
            }
        }
    }

    pub fn nearest_miss(&self, miss: Miss, style: Style) -> Text {
        let yaku =
            if miss.yaku.is_yakuhai() { self.named_yaku("yakuhai") } else { self.yaku(miss.yaku) };
        say!(self, "nearest-miss", yaku = yaku, obstacle = self.obstacle(miss, style))
    }

    fn obstacle(&self, Miss { obstacle, tiles, .. }: Miss, style: Style) -> Text {
        let wait = if let Obstacle::Wait(wait) = obstacle {
            self.shape_name([wait.key()])
        } else {
            Text::default()
        };
        say!(
            self,
            format!("obstacle-{}", obstacle.into_str()),
            tiles = self.few_tiles(tiles, style),
            wait = wait
        )
    }
}

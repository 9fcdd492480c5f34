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
        let may_ron = report.is_as_hoped() && report.position.situation().win_by == WinBy::Ron;
        reply
            .lines
            .extend((may_ron && report.asked.is_none()).then(|| say!(self, "why-refused-anyway")));
        reply.notes.extend(
            self.brief_assumptions(&report.position, Some(report.position.situation().win_by)),
        );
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
        let on = Some(say!(self, "why-on", tile = tile.clone()))
            .filter(|_| report.depends_on_tile)
            .unwrap_or_default();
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
        let (position, style) = (&report.position, report.position.style());
        let miss = match (report.asked, &report.outcome) {
            (Some((_, Presence::Lacks(miss))), _) => miss,
            (_, Outcome::NoYaku(remedies)) => remedies.nearest,
            _ => None,
        };
        let at_fault = miss.filter(|miss| miss.obstacle != Obstacle::Lacks).map(|miss| miss.tiles);
        reply.attached =
            self.picture(rows::pointing_at(position, report.waits, at_fault.unwrap_or_default()));
        if let Some((key, Presence::Lacks(miss))) = report.asked {
            reply.line(miss.map_or_else(|| self.term_text(key), |miss| self.obstacle(miss, style)));
        }
        let waits = say!(self, "why-waits", tiles = self.tiles(report.waits, style));
        reply.lines.extend(match &report.outcome {
            Outcome::NotAWait if report.waits == KindSet::default() => {
                vec![say!(self, "why-not-ready")]
            }
            Outcome::NotAWait => vec![waits],
            Outcome::Furiten(_) => vec![waits, say!(self, "why-furiten")],
            Outcome::NoYaku(remedies) if report.asked.is_some() => {
                vec![say!(self, "why-no-other-yaku"), self.remedies(remedies, style)]
            }
            Outcome::NoYaku(remedies) => {
                let nearest = remedies.nearest.map(|miss| self.nearest_miss(miss, style));
                nearest.into_iter().chain([self.remedies(remedies, style)]).collect()
            }
            Outcome::Wins(score) => {
                let way = self.way(position.situation().win_by);
                let is_tsumo_only = position.situation().win_by == WinBy::Tsumo
                    && !position.furiten(report.waits).is_empty();
                let lines = [Text::dotted([
                    way,
                    self.payments(score.value.payment).strong(),
                    self.summary(score),
                ])];
                lines.into_iter().chain(is_tsumo_only.then(|| say!(self, "why-furiten"))).collect()
            }
        });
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

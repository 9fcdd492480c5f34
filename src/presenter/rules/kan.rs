//! The answer to "can I kan this?", for a player in riichi.

use crate::mahjong::KindSet;
use crate::mahjong::notation::Style;
use crate::picture::Row;
use crate::presenter::{Presenter, rows};
use crate::reply::{Reply, Text, Tone};
use crate::solver::{Kan, KanBar, KanReport};

impl Presenter {
    pub fn kan_in_riichi(&self, report: &KanReport) -> Reply {
        let position = &report.position;
        let style = position.style();
        let verdicts = report.kans.iter().map(|kan| self.kan_verdict(kan, style));
        let is_allowed = report.kans.iter().all(|kan| kan.bar.is_none());
        let mut reply =
            Reply::new(if is_allowed { Tone::Good } else { Tone::Neutral }, Text::dotted(verdicts));
        reply.lead.push(self.echo(position));

        let mut picture = vec![rows::hand(position.hand())];
        if !report.waits.is_empty() {
            reply.line(say!(self, "kan-before", tiles = self.tiles(report.waits, style)));
            picture.push(rows::waits(report.waits, KindSet::default()));
        }
        for kan in &report.kans {
            reply.line(self.after_a_kan(kan, style));
            if let Some(bar) = kan.bar {
                reply.line(say!(self, format!("kan-bar-{}", bar.into_str())));
            }
            picture.extend([Row::Rule, rows::hand(&kan.after)]);
            if !report.waits.is_empty() {
                picture.push(rows::waits(kan.waits, report.waits - kan.waits));
            }
        }
        if report.kans.iter().any(|kan| kan.bar == Some(KanBar::GroupsChange)) {
            reply.notes.push(say!(self, "kan-allowed-online"));
        }
        reply.attached = self.picture(picture);
        reply
    }

    fn kan_verdict(&self, kan: &Kan, style: Style) -> Text {
        let id = if kan.bar.is_none() { "kan-allowed" } else { "kan-barred" };
        say!(self, id, tile = self.tile(kan.kind, style))
    }

    fn after_a_kan(&self, kan: &Kan, style: Style) -> Text {
        let tile = self.tile(kan.kind, style);
        if kan.waits.is_empty() {
            say!(self, "kan-after-not-ready", tile = tile)
        } else {
            say!(self, "kan-after", tile = tile, tiles = self.tiles(kan.waits, style))
        }
    }
}

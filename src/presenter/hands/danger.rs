//! The answer to "is this tile safe?".

use super::chances::percent;
use crate::command::{Action, InquiryId};
use crate::inquiry::{Inquiry, Question};
use crate::mahjong::notation::Style;
use crate::mahjong::{Kind, KindSet};
use crate::picture::Row;
use crate::presenter::{Presenter, rows};
use crate::reply::{Menu, Reply, Text, Tone};
use crate::solver::{DangerReport, Plan, Profile, Risk, Suspect, Why};

/// More waits than this would not fit a phone's screen. The rest are the least likely.
const MOST_SUSPECTS: usize = 6;

impl Presenter {
    /// The title is about the tile that was `asked` about, or else about the safest.
    pub fn danger(&self, report: &DangerReport, asked: Option<Kind>) -> Reply {
        let title = match asked.and_then(|kind| report.risk(kind)) {
            Some(risk) => self.tile_and_risk(risk),
            None => self.danger_title(report),
        };
        let mut reply = Reply::new(Tone::Neutral, title);
        reply.lead.push(Text::code(report.scene.written(self.script(Style::SUITED))));
        self.add_danger(&mut reply, report);
        reply.menus.extend(self.suspects_menu(report));
        reply
    }

    pub fn danger_title(&self, report: &DangerReport) -> Text {
        match &report.risks[..] {
            [only] => self.tile_and_risk(only),
            risks => {
                let tiles = self.few_tiles(report.safest(), Style::SUITED);
                let has_one_reason =
                    risks[..report.safest().len()].iter().all(|risk| risk.why == risks[0].why);
                let risk = if has_one_reason {
                    self.risk(&risks[0])
                } else {
                    Text::plain(format!("{}%", risks[0].percent()))
                };
                Text::dotted([say!(self, "safest-title", tiles = tiles), risk])
            }
        }
    }

    /// Draws the rivers and the tiles by risk, and lists the tiles under their reasons.
    pub fn add_danger(&self, reply: &mut Reply, report: &DangerReport) {
        self.draw_danger(reply, report);
        if let [only] = &report.risks[..] {
            reply.line(say!(self, format!("about-why-{}", only.why.into_str())));
            return;
        }
        let mut reasons: Vec<Why> = Vec::new();
        for risk in &report.risks {
            if !reasons.contains(&risk.why) {
                reasons.push(risk.why);
            }
        }
        for why in reasons {
            if let Some(line) = self.tiles_that_are(why, report) {
                reply.line(line);
            }
        }
    }

    /// Draws the rivers and the tiles by risk, and says what is made of each player who is not in riichi.
    pub(super) fn draw_danger(&self, reply: &mut Reply, report: &DangerReport) {
        let table = report.scene.table();
        let mut rows = Vec::new();
        if let Some(wall) = rows::dead_wall(table) {
            rows.push(wall);
        }
        rows.extend(rows::threats(table));
        rows.push(Row::Rule);
        rows.extend(rows::by_risk(report));
        reply.attached = self.picture(rows);

        let mut figures = Vec::new();
        for risk in &report.risks {
            let percent = Text::plain(format!("\u{a0}{}%", risk.percent()));
            figures.push(self.tile(risk.kind, Style::SUITED) + percent);
        }
        reply.description.push(Text::dotted(figures).spelled());
        for profile in &report.profiles {
            if !profile.is_in_riichi || profile.plan == Plan::ThirteenOrphans {
                reply.line(self.profile(profile));
            }
        }
        reply.notes.push(say!(
            self,
            if table.opponents.is_empty() { "danger-note" } else { "danger-note-opponent" }
        ));
    }

    fn profile(&self, profile: &Profile) -> Text {
        let mut parts = Vec::new();
        if !profile.is_in_riichi {
            parts.push(say!(
                self,
                "profile-ready",
                calls = profile.calls,
                percent = percent(profile.ready)
            ));
        }
        match profile.plan {
            Plan::Unknown => {}
            Plan::Flush(suit) => parts.push(say!(self, format!("plan-flush-{}", suit.letter()))),
            plan => parts.push(say!(self, format!("plan-{}", plan.into_str()))),
        }
        if !profile.has_a_river {
            parts.push(say!(self, "profile-no-river"));
        }
        Text::dotted(parts)
    }

    fn tiles_that_are(&self, why: Why, report: &DangerReport) -> Option<Text> {
        let risks: Vec<&Risk> = report.risks.iter().filter(|risk| risk.why == why).collect();
        let least = risks.first()?.percent();
        let most = risks.last()?.percent();
        let range = if least == most { format!("{least}%") } else { format!("{least}–{most}%") };
        let tiles = self.many_tiles(risks.iter().map(|risk| risk.kind).collect(), Style::SUITED);
        Some(Text::dotted([tiles.strong(), Text::plain(range), self.why(why)]))
    }

    fn tile_and_risk(&self, risk: &Risk) -> Text {
        Text::dotted([self.tile(risk.kind, Style::SUITED), self.risk(risk)])
    }

    fn why(&self, why: Why) -> Text {
        say!(self, format!("why-{}", why.into_str()))
    }

    /// One tile's chance, and its reason.
    pub fn risk(&self, risk: &Risk) -> Text {
        say!(self, "risk", percent = risk.percent(), why = self.why(risk.why))
    }

    /// Offers the riskiest tiles that can deal in at all, as many as a menu holds.
    pub(super) fn suspects_menu(&self, report: &DangerReport) -> Option<Menu> {
        let risky =
            report.risks.iter().rev().filter(|risk| risk.chance > 0.).take(Menu::MOST_OPTIONS);
        let kinds: KindSet = risky.map(|risk| risk.kind).collect();
        if kinds.is_empty() {
            return None;
        }
        let id = InquiryId::of(&Inquiry::of_scene(Question::Suspects, &report.scene))?;
        let mut options = Vec::new();
        for kind in kinds.iter() {
            options.push((self.tile(kind, Style::SUITED), format!("cut={kind}")));
        }
        Some(Menu {
            prompt: self.label("suspects-menu"),
            options,
            takes_many: false,
            action: Action::Ask(id),
        })
    }

    /// The waits that one tile could still deal in to.
    pub fn suspects(&self, risk: &Risk, suspects: &[(&Suspect, f32)]) -> Reply {
        let mut reply = Reply::new(Tone::Neutral, self.tile_and_risk(risk));
        reply.lead.push(say!(self, format!("about-why-{}", risk.why.into_str())));
        let mut rows = Vec::new();
        for (suspect, chance) in suspects.iter().take(MOST_SUSPECTS) {
            rows.push(rows::suspect(suspect, risk.kind));
            let tiles = Text::code(self.script(Style::SUITED).tiles(suspect.tiles.iter().copied()));
            let shape = self.shape_name([suspect.family.into_str()]);
            let percent = Text::plain(format!("{:.1}%", 100. * chance));
            reply.line(Text::dotted([tiles, shape, percent]));
        }
        if !rows.is_empty() {
            reply.attached = self.picture(rows);
        }
        reply
    }
}

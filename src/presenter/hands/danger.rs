//! The answer to "is this tile safe?", and to "what should I cut?" against a riichi.

use crate::command::{Action, InquiryId};
use crate::inquiry::{Inquiry, Question};
use crate::mahjong::notation::Style;
use crate::mahjong::{Kind, KindSet};
use crate::picture::{Item, Row, Size, Tint};
use crate::presenter::{Presenter, rows};
use crate::reply::{Menu, Reply, Text, Tone};
use crate::solver::{DangerReport, PushOrFold, Risk, Suspect, Why};

/// More waits than this would not fit a phone's screen. The rest are the least likely.
const MOST_SUSPECTS: usize = 6;

impl Presenter {
    /// The title is about the tile that was `asked` about, or else about the safest.
    pub fn danger(&self, report: &DangerReport, asked: Option<Kind>) -> Reply {
        let asked = asked.and_then(|kind| report.risk(kind));
        let mut reply = Reply::new(
            Tone::Neutral,
            asked.map_or_else(|| self.danger_title(report), |risk| self.tile_and_risk(risk)),
        );
        reply.lead.push(Text::code(report.scene.written(self.script(Style::SUITED))));
        self.add_danger(&mut reply, report);
        reply.menu = self.suspects_menu(report);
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
        let mut reasons: Vec<Why> = Vec::new();
        for risk in &report.risks {
            reasons.extend(Some(risk.why).filter(|why| !reasons.contains(why)));
        }
        match reasons[..] {
            [why] if report.risks.len() == 1 => {
                reply.line(say!(self, format!("about-why-{}", why.into_str())))
            }
            _ => reply
                .lines
                .extend(reasons.into_iter().filter_map(|why| self.tiles_that_are(why, report))),
        }
    }

    fn draw_danger(&self, reply: &mut Reply, report: &DangerReport) {
        let table = report.scene.table();
        let rivers =
            rows::dead_wall(table).into_iter().chain(rows::threats(table)).chain([Row::Rule]);
        reply.attached = self.picture(rivers.chain(rows::by_risk(report)).collect());
        let figure = |risk: &Risk| {
            self.tile(risk.kind, Style::SUITED) + Text::plain(format!("\u{a0}{}%", risk.percent()))
        };
        reply.description.push(Text::dotted(report.risks.iter().map(figure)).spelled());
        reply.notes.push(say!(self, "danger-note"));
    }

    fn tiles_that_are(&self, why: Why, report: &DangerReport) -> Option<Text> {
        let risks = || report.risks.iter().filter(|risk| risk.why == why);
        let (least, most) = (risks().next()?.percent(), risks().next_back()?.percent());
        let range = if least == most { format!("{least}%") } else { format!("{least}–{most}%") };
        let tiles = self.many_tiles(risks().map(|risk| risk.kind).collect(), Style::SUITED);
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
    fn suspects_menu(&self, report: &DangerReport) -> Option<Menu> {
        let risky =
            report.risks.iter().rev().filter(|risk| risk.chance > 0.).take(Menu::MOST_OPTIONS);
        let kinds: KindSet = risky.map(|risk| risk.kind).collect();
        let option = |kind| (self.tile(kind, Style::SUITED), format!("cut={kind}"));
        let id = InquiryId::of(&Inquiry::of_scene(Question::Suspects, &report.scene))
            .filter(|_| !kinds.is_empty())?;
        Some(Menu {
            prompt: self.label("suspects-menu"),
            options: kinds.iter().map(option).collect(),
            takes_many: false,
            action: Action::Ask(id),
        })
    }

    /// The waits that one tile could still deal in to.
    pub fn suspects(&self, risk: &Risk) -> Reply {
        let mut reply = Reply::new(Tone::Neutral, self.tile_and_risk(risk));
        reply.lead.push(say!(self, format!("about-why-{}", risk.why.into_str())));
        let shown = &risk.suspects[..risk.suspects.len().min(MOST_SUSPECTS)];
        let row = |(suspect, _): &(&Suspect, f32)| {
            let tiles = suspect.tiles.iter().map(|&kind| Item::Tile(kind.into(), Tint::Plain));
            let tint = |kind: Kind| if kind == risk.kind { Tint::Flagged } else { Tint::Lit };
            let waits = suspect.waits.iter().map(|kind| Item::Tile(kind.into(), tint(kind)));
            Row::Tiles(Size::Small, tiles.chain([Item::Arrow]).chain(waits).collect())
        };
        if !shown.is_empty() {
            reply.attached = self.picture(shown.iter().map(row).collect());
        }
        reply.lines.extend(shown.iter().map(|(suspect, chance)| {
            let tiles = Text::code(self.script(Style::SUITED).tiles(suspect.tiles.iter().copied()));
            Text::dotted([
                tiles,
                self.shape_name([suspect.family.into_str()]),
                Text::plain(format!("{:.1}%", 100. * chance)),
            ])
        }));
        reply
    }

    pub fn push_or_fold(&self, report: &PushOrFold) -> Reply {
        let &PushOrFold { ref cuts, ref danger, push, fold } = report;
        let [pushed, folded] = [push, fold].map(|kind| self.cut_tile(&cuts.position, kind));
        let title = match push == fold {
            true => say!(self, "push-and-fold-title", tile = pushed),
            false => say!(self, "push-or-fold-title", push = pushed, fold = folded),
        };
        let mut reply = Reply::new(Tone::Neutral, title);
        let is_far = cuts.discards[0].shanten >= 2 && push != fold;
        reply.lead.extend(is_far.then(|| say!(self, "too-far-to-push")));
        reply.lead.push(self.echo(&cuts.position));
        self.draw_danger(&mut reply, danger);
        let options = [("option-push", push), ("option-fold", fold)];
        for (id, kind) in options.into_iter().take(if push == fold { 1 } else { 2 }) {
            let option = say!(self, id, tile = self.cut_tile(&cuts.position, kind));
            reply.line(Text::dotted(
                [option.strong()].into_iter().chain(danger.risk(kind).map(|risk| self.risk(risk))),
            ));
            let discard = cuts.discards.iter().find(|cut| cut.kind == kind);
            reply.lines.extend(discard.map(|cut| say!(self, "steps-away", shanten = cut.shanten)));
            reply.lines.extend(cuts.prospect(kind).map(|cut| self.chances(cut.chances)));
        }
        reply.menu = self.suspects_menu(danger);
        reply.buttons.extend(self.cuts_button(&cuts.position));
        reply
    }
}

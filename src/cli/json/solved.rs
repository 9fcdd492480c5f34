//! The JSON that `machi solve` prints for a position.

use serde::Serialize;

use super::tiles::{AsRead, Counted, KindNames, mpsz};
use crate::mahjong::{Hand, Kind, Position};
use crate::solver::{self, CutReport, DangerReport, Form, Status, Summary, WaitKind};
use crate::study;

#[derive(Serialize)]
pub(crate) struct Solved<'a> {
    #[serde(flatten)]
    as_read: AsRead<'a>,
    status: &'static str,
    shanten: i8,
    waits: Counted<'a>,
    readings: Vec<Reading>,
    #[serde(flatten)]
    details: Details<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    advice: Option<Vec<Advised>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    verdict: Option<Verdict>,
    #[serde(skip_serializing_if = "Option::is_none")]
    danger: Option<Vec<Risk>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    opponents: Vec<Opponent>,
    #[serde(skip_serializing_if = "Option::is_none")]
    warning: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    not_counted: Vec<&'static str>,
}

impl<'a> Solved<'a> {
    pub fn new(
        input: &'a str,
        position: &'a Position,
        summary: &Summary,
        chances: &[(Kind, solver::Chances)],
        warning: Option<String>,
    ) -> Self {
        let status = match summary.status {
            Status::Ready { .. } => "tenpai",
            Status::NotReady { .. } => "noten",
            Status::Complete => "win",
            Status::MustCut { .. } => "discard",
        };
        Self {
            as_read: AsRead::new(input, position.hand()),
            status,
            shanten: summary.shanten,
            waits: Counted(position, summary.waits),
            readings: summary.readings.iter().map(|it| Reading::new(position, it)).collect(),
            details: Details::new(position, &summary.status, chances),
            advice: None,
            verdict: None,
            danger: None,
            opponents: Vec::new(),
            warning,
            not_counted: Vec::new(),
        }
    }

    pub fn add_not_counted(&mut self, keys: Vec<&'static str>) {
        self.not_counted = keys;
    }

    pub fn add_advice(&mut self, report: &CutReport) {
        let order = report.advice.order.iter();
        self.advice = Some(order.filter_map(|&kind| Advised::new(report, kind)).collect());
    }

    pub fn add_danger(&mut self, report: &DangerReport) {
        self.danger = Some(report.risks.iter().map(Risk::new).collect());
        for profile in report.profiles.iter().filter(|profile| !profile.is_in_riichi) {
            self.opponents.push(Opponent { ready: profile.ready, plan: profile.plan.into_str() });
        }
    }

    pub fn add_verdict(&mut self, verdict: Option<study::Verdict>) {
        self.verdict = verdict.map(|study::Verdict { choice, tile }| Verdict {
            choice: choice.into_str(),
            tile: tile.map(|tile| tile.to_string()),
        });
    }
}

#[derive(Serialize)]
struct Verdict {
    choice: &'static str,
    tile: Option<String>,
}

#[derive(Serialize)]
struct Opponent {
    ready: f32,
    plan: &'static str,
}

#[derive(Serialize)]
struct Risk {
    tile: &'static str,
    chance: f32,
    why: &'static str,
}

impl Risk {
    fn new(risk: &solver::Risk) -> Self {
        Self { tile: risk.kind.name(), chance: risk.chance, why: risk.why.into_str() }
    }
}

/// The keys that depend on the hand's status.
#[derive(Serialize)]
#[serde(untagged)]
enum Details<'a> {
    Tenpai { views: Vec<WaitView>, furiten: bool, core: Core },
    Noten { accepts: Counted<'a> },
    Discard { discards: Vec<Discard<'a>> },
    Win {},
}

impl<'a> Details<'a> {
    fn new(position: &'a Position, status: &Status, chances: &[(Kind, solver::Chances)]) -> Self {
        match status {
            Status::Ready { core, views, is_furiten } => Self::Tenpai {
                views: views.iter().map(|it| WaitView::new(position.hand(), it)).collect(),
                furiten: *is_furiten,
                core: Core { tiles: mpsz(&core.tiles), shape: core.shape.key() },
            },
            Status::NotReady { accepts } => Self::Noten { accepts: Counted(position, *accepts) },
            Status::MustCut { discards } => Self::Discard {
                discards: discards.iter().map(|it| Discard::new(position, it, chances)).collect(),
            },
            Status::Complete => Self::Win {},
        }
    }
}

#[derive(Serialize)]
struct Reading {
    form: &'static str,
    text: String,
    wait: Option<&'static str>,
    waits: KindNames,
    dead: KindNames,
}

impl Reading {
    fn new(position: &Position, reading: &solver::Reading) -> Self {
        let dead = position.hand().dead_kinds();
        Self {
            form: form(reading.form()),
            text: reading.write(position.hand(), position.style()),
            wait: reading.wait_kind().map(WaitKind::key),
            waits: KindNames(reading.needs() - dead),
            dead: KindNames(reading.needs() & dead),
        }
    }
}

#[derive(Serialize)]
struct WaitView {
    form: &'static str,
    set_aside: Vec<String>,
    tiles: String,
    waits: KindNames,
    shape: &'static str,
}

impl WaitView {
    fn new(hand: &Hand, view: &solver::WaitView) -> Self {
        let (set_aside, tiles) = view.layout(hand);
        Self {
            form: form(view.shape.form()),
            set_aside: set_aside.iter().map(|group| mpsz(group)).collect(),
            tiles: mpsz(&tiles),
            waits: KindNames(view.waits),
            shape: view.shape.key(),
        }
    }
}

#[derive(Serialize)]
struct Advised {
    tile: String,
    shanten: i8,
    points: Option<f32>,
    win: Option<f32>,
}

impl Advised {
    fn new(report: &CutReport, kind: Kind) -> Option<Self> {
        let chances = report.prospect(kind).map(|prospect| prospect.chances);
        Some(Self {
            tile: report.position.hand().tile_to_cut(kind).to_string(),
            shanten: report.discards.iter().find(|cut| cut.kind == kind)?.shanten,
            points: chances.map(|chances| chances.value),
            win: chances.map(|chances| chances.win),
        })
    }
}

#[derive(Serialize)]
struct Core {
    tiles: String,
    shape: String,
}

#[derive(Serialize)]
struct Discard<'a> {
    tile: &'static str,
    shanten: i8,
    accepts: Counted<'a>,
    #[serde(flatten)]
    chances: Option<Chances>,
}

#[derive(Serialize)]
struct Chances {
    ready: f32,
    win: f32,
    value: f32,
}

impl<'a> Discard<'a> {
    fn new(
        position: &'a Position,
        discard: &solver::Discard,
        chances: &[(Kind, solver::Chances)],
    ) -> Self {
        let own = chances.iter().find(|(kind, _)| *kind == discard.kind);
        Self {
            tile: discard.kind.name(),
            shanten: discard.shanten,
            accepts: Counted(position, discard.accepts),
            chances: own.map(|&(_, solver::Chances { ready, win, value, .. })| Chances {
                ready,
                win,
                value,
            }),
        }
    }
}

const fn form(form: Form) -> &'static str {
    match form {
        Form::Standard => "standard",
        Form::SevenPairs => "seven_pairs",
        Form::ThirteenOrphans => "thirteen_orphans",
    }
}

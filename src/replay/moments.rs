//! What a replay keeps of a round.

use super::{RoundName, Seat};
use crate::mahjong::{Kind, KindSet, Position, Tile, WinBy};
use crate::solver::{self, CutReport, Prospect, Yaku};

#[derive(Debug)]
pub(crate) struct Round {
    pub name: RoundName,
    pub players: usize,
    /// In the order of play.
    pub moments: Vec<Moment>,
    pub wins: Vec<Win>,
    /// The turn whose cut makes the best question, and how clear its answer is.
    pub clearest_cut: Option<(f32, Position)>,
}

#[derive(Debug)]
pub(crate) struct Win {
    pub seat: Seat,
    pub position: Position,
    pub points: WinPoints,
}

/// What a hand was worth, without honba and sticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct WinPoints {
    /// Missing for a yaku that our rules do not know.
    pub ours: Option<u32>,
    /// Missing if the log does not say.
    pub logged: Option<u32>,
}

impl WinPoints {
    /// What was really paid. The log knows its own rules best.
    pub fn paid(self) -> Option<u32> {
        self.logged.or(self.ours)
    }

    pub fn differ(self) -> bool {
        self.paid() != self.ours
    }
}

/// One of a player's discards.
#[derive(Debug)]
pub(crate) struct Moment {
    pub seat: Seat,
    /// Counted from 1.
    pub turn: usize,
    /// As they saw it: after the discard for a wait, and before it for a cut.
    pub position: Position,
    /// Whether someone else was in riichi, which may explain any choice.
    pub is_under_fire: bool,
    pub occasion: Occasion,
}

#[derive(Debug)]
pub(crate) enum Occasion {
    /// It left them on a new wait, or declared riichi.
    Wait(Wait),
    /// It gave up a ready hand, or a clearly better wait.
    Cut { cut: Kind, better: Kind, is_still_ready: bool },
}

#[derive(Debug)]
pub(crate) struct Wait {
    pub concerns: Vec<Concern>,
    pub end: End,
}

/// What makes a wait worth a second look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Concern {
    Furiten,
    /// On some of its tiles, there is no yaku for a ron.
    NoYaku,
    NoneLeft,
    /// The first tile that would have won, and was not taken.
    LetGo(Tile, WinBy),
}

/// What became of a wait.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum End {
    Won {
        tile: Tile,
        by: WinBy,
        points: WinPoints,
        /// The yaku that the wait alone did not promise.
        luck: Vec<Yaku>,
    },
    Changed,
    Riichi,
    Broken,
    DealtIn(Seat),
    WonBy(Seat),
    Drawn,
}

impl Win {
    pub(super) fn new(seat: Seat, position: Position, logged: Option<u32>) -> Self {
        let worth = solver::worth(&position).ok();
        let ours = worth.and_then(|worth| Some(worth.scores().pop()?.value.points));
        Self { seat, position, points: WinPoints { ours, logged } }
    }
}

impl End {
    pub(super) fn won(Win { position, points, .. }: &Win, tile: Tile) -> Self {
        const LUCK: [Yaku; 6] = [
            Yaku::Ippatsu,
            Yaku::Chankan,
            Yaku::Rinshan,
            Yaku::Haitei,
            Yaku::Houtei,
            Yaku::UraDora,
        ];
        let worth = solver::worth(position).ok();
        let score = worth.as_ref().and_then(|it| it.scores().pop());
        Self::Won {
            tile,
            by: position.situation().win_by,
            points: *points,
            luck: LUCK
                .into_iter()
                .filter(|&yaku| score.is_some_and(|score| score.has(yaku)))
                .collect(),
        }
    }
}

impl Moment {
    pub fn is_worth_a_look(&self) -> bool {
        !matches!(&self.occasion, Occasion::Wait(wait) if wait.concerns.is_empty())
    }
}

impl Wait {
    pub(super) fn new(position: &Position, kinds: KindSet) -> Self {
        let lacks_yaku = |kind| {
            let won = position.hand().drawing(kind);
            won.is_some_and(|it| !solver::has_yaku(&it, position.situation(), position.rules()))
        };
        let concerns = [
            (!position.furiten(kinds).is_empty(), Concern::Furiten),
            (kinds.iter().any(lacks_yaku), Concern::NoYaku),
            (position.total_left(kinds) == 0, Concern::NoneLeft),
        ];
        let concerns = concerns.into_iter().filter_map(|(holds, it)| holds.then_some(it)).collect();
        Self { concerns, end: End::Drawn }
    }
}

impl Occasion {
    /// What there is to say of cutting `cut`, where some cut leaves the hand ready.
    ///
    /// `is_barred` picks out the cuts that the call just made forbids.
    pub(super) fn of_cut(
        report: &CutReport,
        cut: Kind,
        is_barred: impl Fn(Kind) -> bool,
    ) -> Option<Self> {
        /// A clearly better wait wins this much more often, and is worth no less.
        const CLEARLY_MORE: f32 = 1.5;
        if report.is_complete || report.discards[0].shanten > 0 {
            return None;
        }
        let prospects = &report.advice.ranking.as_ref().ok()?.prospects;
        let chosen = prospects.iter().find(|it| it.discard.kind == cut).map(|it| it.chances);
        let is_better = |Prospect { discard, chances, .. }: &&Prospect| {
            let beats = |it: solver::Chances| {
                chances.win >= CLEARLY_MORE * it.win && chances.value >= it.value
            };
            chances.win > 0.
                && discard.furiten.is_empty()
                && !is_barred(discard.kind)
                && chosen.is_none_or(beats)
        };
        let better = prospects.first().filter(is_better)?.discard.kind;
        Some(Self::Cut { cut, better, is_still_ready: chosen.is_some() })
    }
}

//! The parts of a round that a replay keeps: its waits, doubtful cuts and wins.

use super::{RoundName, Seat};
use crate::mahjong::{Kind, KindSet, Position, Tile, WinBy};
use crate::solver::{self, CutReport, Prospect, Yaku};

#[derive(Debug)]
pub(crate) struct Round {
    pub name: RoundName,
    pub players: usize,
    /// The moments of all players, in the order of play.
    pub moments: Vec<Moment>,
    pub wins: Vec<Win>,
    /// How clear the best cut is, and the position, for the turn that makes the best cut problem.
    pub clearest_cut: Option<(f32, Position)>,
}

#[derive(Debug)]
pub(crate) struct Win {
    pub seat: Seat,
    pub position: Position,
    pub points: WinPoints,
}

/// A winning hand's points, without honba and sticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct WinPoints {
    /// The points by our solver. `None` if it cannot score the win, as with a yaku that it lacks.
    pub ours: Option<u32>,
    /// The points according to the log, if it gives them.
    pub logged: Option<u32>,
}

impl WinPoints {
    /// The points really paid: the log's figure if it has one, since the site knows its own rules.
    pub fn paid(self) -> Option<u32> {
        self.logged.or(self.ours)
    }

    pub fn differ(self) -> bool {
        self.paid() != self.ours
    }
}

/// A discard that gets a page in the review.
#[derive(Debug)]
pub(crate) struct Moment {
    pub seat: Seat,
    /// The discard's place among the player's own in this round, counted from 1.
    pub turn: usize,
    /// The position that the player saw: after the discard for a wait, and before it for a cut.
    pub position: Position,
    /// Whether another player was in riichi, in which case a poor cut may have been defence.
    pub is_under_fire: bool,
    pub occasion: Occasion,
}

#[derive(Debug)]
pub(crate) enum Occasion {
    /// The discard left the player on a new wait, or declared riichi.
    Wait(Wait),
    /// The discard gave up a ready hand, or a clearly better wait.
    Cut { cut: Kind, better: Kind, is_still_ready: bool },
}

#[derive(Debug)]
pub(crate) struct Wait {
    pub concerns: Vec<Concern>,
    pub end: End,
}

/// A reason why a wait is worth a second look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Concern {
    Furiten,
    /// At least one of the winning tiles gives no yaku for a ron.
    NoYaku,
    NoneLeft,
    /// The player passed up a win. Only the first such tile of a wait is kept.
    LetGo(Tile, WinBy),
}

/// How a wait ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum End {
    Won {
        tile: Tile,
        by: WinBy,
        points: WinPoints,
        /// The yaku that came by luck, such as ippatsu, haitei or ura dora.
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
            won.is_some_and(|hand| !solver::has_yaku(&hand, position.situation(), position.rules()))
        };
        let concerns = [
            (!position.furiten(kinds).is_empty(), Concern::Furiten),
            (kinds.iter().any(lacks_yaku), Concern::NoYaku),
            (position.total_left(kinds) == 0, Concern::NoneLeft),
        ];
        let concerns =
            concerns.into_iter().filter_map(|(holds, concern)| holds.then_some(concern)).collect();
        Self { concerns, end: End::Drawn }
    }
}

impl Occasion {
    /// Judges the player's `cut` in a hand that some cut leaves ready. Returns `None` unless the
    /// solver's best cut is clearly better.
    ///
    /// `is_barred` says whether the call just made forbids cutting a kind (kuikae).
    pub(super) fn of_cut(
        report: &CutReport,
        cut: Kind,
        is_barred: impl Fn(Kind) -> bool,
    ) -> Option<Self> {
        /// A clearly better wait wins at least this many times as often, and is worth no less.
        const CLEARLY_MORE: f32 = 1.5;
        if report.is_complete || report.discards[0].shanten > 0 {
            return None;
        }
        let prospects = &report.advice.ranking.as_ref().ok()?.prospects;
        let chosen = prospects.iter().find(|it| it.discard.kind == cut).map(|it| it.chances);
        let is_better = |Prospect { discard, chances, .. }: &&Prospect| {
            let beats = |played: solver::Chances| {
                chances.win >= CLEARLY_MORE * played.win && chances.value >= played.value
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

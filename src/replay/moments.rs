//! The parts of a round that a replay keeps: its waits, remarks, deal-ins and wins.

use super::{Remark, RoundName, Seat};
use crate::mahjong::{Hand, Kind, KindSet, Meld, Position, Tile, WinBy, Wind};
use crate::solver::{self, Yaku};

#[derive(Debug)]
pub(crate) struct Round {
    pub name: RoundName,
    pub players: usize,
    /// The moments of all players, in the order of play.
    pub moments: Vec<Moment>,
    pub wins: Vec<Win>,
    /// Each player's score once the round is over. Empty if the log gives no scores.
    pub scores: Vec<i32>,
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
    /// The position that the player saw: after the discard for a wait, and otherwise before it.
    pub position: Position,
    /// The other players, in turn order from this one.
    pub opponents: Vec<Opponent>,
    pub occasion: Occasion,
}

/// What one player could see of another.
#[derive(Debug)]
pub(crate) struct Opponent {
    pub wind: Wind,
    pub river: Vec<Tile>,
    /// The index of the riichi tile in `river`.
    pub riichi_at: Option<usize>,
    pub melds: Vec<Meld>,
}

#[derive(Debug)]
pub(crate) enum Occasion {
    /// The discard left the player on a new wait, or declared riichi.
    Wait(Wait),
    Remark(Remark),
    DealIn(DealIn),
}

#[derive(Debug)]
pub(crate) struct DealIn {
    pub tile: Tile,
    pub to: Seat,
    /// What the player paid for the hand, which is less than its points if another was liable.
    pub points: Option<u32>,
    /// The winner's hand before the tile came, if they were in riichi.
    pub riichi_hand: Option<Hand>,
    /// The kinds that a call just before forbade cutting.
    pub barred: KindSet,
    pub remark: Option<Remark>,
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
        let mut luck = Vec::new();
        if let Ok(worth) = solver::worth(position)
            && let Some(score) = worth.scores().pop()
        {
            luck = LUCK.into_iter().filter(|&yaku| score.has(yaku)).collect();
        }
        Self::Won { tile, by: position.situation().win_by, points: *points, luck }
    }
}

impl Moment {
    pub(super) const fn is_deal_in(&self) -> bool {
        matches!(self.occasion, Occasion::DealIn(_))
    }

    pub const fn remark(&self) -> Option<Remark> {
        match self.occasion {
            Occasion::Wait(_) => None,
            Occasion::Remark(remark) => Some(remark),
            Occasion::DealIn(DealIn { remark, .. }) => remark,
        }
    }

    /// Roughly how many points were at stake, by which moments are ranked. An uneventful wait has none.
    pub fn stake(&self) -> u32 {
        /// A judged figure for a wait with a concern, and ten times that for a win let go.
        const CONCERN: u32 = 300;
        match &self.occasion {
            Occasion::DealIn(deal_in) => deal_in.points.unwrap_or(0),
            // A remark is about points on average, which are a fraction of a hand's.
            Occasion::Remark(remark) => 5 * remark.loss,
            // A wait that won has nothing to teach, whatever was doubtful about it.
            Occasion::Wait(Wait { end: End::Won { .. }, .. }) => 0,
            Occasion::Wait(Wait { concerns, .. }) => {
                let mut stake = 0;
                for concern in concerns {
                    stake += if let Concern::LetGo(..) = concern { 10 * CONCERN } else { CONCERN };
                }
                stake
            }
        }
    }
}

impl Wait {
    pub(super) fn new(position: &Position, kinds: KindSet) -> Self {
        let mut concerns = Vec::new();
        if !position.furiten(kinds).is_empty() {
            concerns.push(Concern::Furiten);
        }
        if kinds.iter().any(|kind| lacks_yaku(position, kind)) {
            concerns.push(Concern::NoYaku);
        }
        if position.total_left(kinds) == 0 {
            concerns.push(Concern::NoneLeft);
        }
        Self { concerns, end: End::Drawn }
    }

    /// Records that a win was passed up, unless an earlier one is recorded.
    pub(super) fn note_let_go(&mut self, tile: Tile, by: WinBy) {
        if !self.concerns.iter().any(|concern| matches!(concern, Concern::LetGo(..))) {
            self.concerns.push(Concern::LetGo(tile, by));
        }
    }
}

fn lacks_yaku(position: &Position, winning: Kind) -> bool {
    let Some(hand) = position.hand().drawing(winning) else { return false };
    !solver::has_yaku(&hand, position.situation(), position.rules())
}

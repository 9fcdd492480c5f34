//! What every format of log is read into. None of it has been checked yet.

use super::Flaw;
use crate::mahjong::{Call, Tile, Variation, Wind};

/// A player, by the log's own index: 0 deals first.
pub(crate) type Seat = usize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Site {
    #[default]
    Tenhou,
    MahjongSoul,
}

#[derive(Default)]
pub(super) struct Header {
    pub names: Vec<String>,
    pub site: Site,
    /// How the log says that its game differed from the site's usual rules.
    pub variations: Vec<Variation>,
}

/// Such as East 2, with one honba.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RoundName {
    pub wind: Wind,
    pub dealer: Seat,
    pub honba: u8,
}

impl RoundName {
    /// Logs count four rounds to a wind, even with three players.
    pub(super) fn numbered(number: u64, honba: u64) -> Option<Self> {
        let wind = *Wind::ALL.get(usize::try_from(number / 4).ok()?)?;
        Some(Self { wind, dealer: (number % 4) as Seat, honba: honba.try_into().ok()? })
    }
}

/// A round, or what is wrong with it and its name if that is known.
pub(super) type ReadRound = Result<RoundLog, (Flaw, Option<RoundName>)>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct RoundLog {
    pub name: RoundName,
    /// One for each player.
    pub hands: Vec<Vec<Tile>>,
    pub events: Vec<Event>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Event {
    Indicator(Tile),
    Draw(Seat, Tile),
    Discard {
        seat: Seat,
        tile: Tile,
        is_riichi: bool,
    },
    /// `own` are from the hand. Unless it is a concealed kan, the last discard goes with them.
    Meld {
        seat: Seat,
        call: Call,
        own: Vec<Tile>,
    },
    /// A tile added to a pon.
    AddedKan(Seat, Tile),
    Kita(Seat),
    /// On the last tile that was drawn, discarded or shown.
    Win {
        seat: Seat,
        ura_indicators: Vec<Tile>,
        /// What the log says that the hand was worth, without honba and sticks.
        points: Option<u32>,
    },
}

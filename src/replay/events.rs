//! The header and events that every log format is read into, before any check against the rules.

use super::scores::Scores;
use super::{Flaw, Seat};
use crate::mahjong::{Tile, Variation, Wind};
use crate::table::Event;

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
    /// The ways in which the game's rules differed from the site's usual ones, according to the
    /// log.
    pub variations: Vec<Variation>,
}

/// The name of a round, such as East 2 with one honba.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RoundName {
    pub wind: Wind,
    pub dealer: Seat,
    pub honba: u8,
}

impl RoundName {
    /// Names a round from its number in a log, counted from 0. Logs count four rounds to a wind,
    /// even with three players.
    pub(super) fn numbered(number: u64, honba: u64) -> Option<Self> {
        let wind = *Wind::ALL.get(usize::try_from(number / 4).ok()?)?;
        Some(Self { wind, dealer: (number % 4) as Seat, honba: honba.try_into().ok()? })
    }
}

/// A round as read from a log, or else its flaw and, if known, its name.
pub(super) type ReadRound = Result<RoundLog, (Flaw, Option<RoundName>)>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct RoundLog {
    pub name: RoundName,
    /// The starting hands, by seat.
    pub hands: Vec<Vec<Tile>>,
    pub events: Vec<Event>,
    pub scores: Scores,
}

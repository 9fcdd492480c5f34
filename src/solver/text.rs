//! Parses and prints the solver's public values. What a value prints as, it parses from.

use std::fmt;
use std::str::FromStr;

use super::{Form, Group, Limit, Payment, Score, WaitKind};
use crate::mahjong::notation::{self, Style};
use crate::mahjong::{Call, Meld, ParseError};

impl fmt::Display for WaitKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.key())
    }
}

impl FromStr for WaitKind {
    type Err = ParseError;

    /// Reads a name such as `ryanmen`.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        ParseError::find(text, Self::ALL, "a kind of wait")
    }
}

impl fmt::Display for Form {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.shape_key().unwrap_or("standard"))
    }
}

impl FromStr for Form {
    type Err = ParseError;

    /// Reads `standard`, `seven-pairs` or `thirteen-orphans`.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        ParseError::find(
            text,
            [Self::Standard, Self::SevenPairs, Self::ThirteenOrphans],
            "a form of hand",
        )
    }
}

impl fmt::Display for Group {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            // Anyone can build a run that passes the end of its suit, and it has no three tiles.
            Self::Run(lowest) if lowest.step(2).is_none() => write!(f, "{self:?}"),
            _ => f.write_str(&Style::SUITED.tiles(self.kinds())),
        }
    }
}

impl FromStr for Group {
    type Err = ParseError;

    /// Reads three tiles in any supported notation, such as `123m` or `中中中`.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let tiles = notation::read_tiles(text, None).map_err(ParseError::misread)?;
        match Meld::open(&tiles) {
            Some(meld) if meld.call() == Call::Chi => Ok(Self::Run(meld.tiles()[0].kind())),
            Some(meld) if meld.call() == Call::Pon => Ok(Self::Triplet(meld.tiles()[0].kind())),
            _ => Err(ParseError::not("a run or a triplet", text)),
        }
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Yakuman(times @ 2..) => write!(f, "yakuman x{times}"),
            _ => f.write_str(self.into_str()),
        }
    }
}

impl FromStr for Limit {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        if let Some(times) = text.trim().to_ascii_lowercase().strip_prefix("yakuman x")
            && let Ok(times @ 1..) = times.parse::<u8>()
        {
            return Ok(Self::Yakuman(times));
        }
        let named = [
            Self::Mangan,
            Self::Haneman,
            Self::Baiman,
            Self::Sanbaiman,
            Self::CountedYakuman,
            Self::Yakuman(1),
        ];
        ParseError::find(text, named, "a limit")
    }
}

impl fmt::Display for Payment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ron(points) => write!(f, "{points}"),
            Self::DealerTsumo { each } => write!(f, "{each} all"),
            Self::Tsumo { dealer, others } => write!(f, "{others}/{dealer}"),
        }
    }
}

impl FromStr for Payment {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        read_payment(text).ok_or_else(|| ParseError::not("a payment", text))
    }
}

fn read_payment(text: &str) -> Option<Payment> {
    if let Some(each) = text.trim().to_ascii_lowercase().strip_suffix("all") {
        return Some(Payment::DealerTsumo { each: read_points(each)? });
    }
    let Some((first, second)) = text.split_once('/') else {
        return Some(Payment::Ron(read_points(text)?));
    };
    let first = read_points(first)?;
    let second = read_points(second)?;
    // Players say the two in either order, and the dealer always pays more.
    Some(Payment::Tsumo { dealer: first.max(second), others: first.min(second) })
}

fn read_points(text: &str) -> Option<u32> {
    text.trim().parse().ok()
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.limit() {
            Some(limit) => write!(f, "{limit}, {}", self.payment()),
            None => write!(f, "{} han {} fu, {}", self.han(), self.fu(), self.payment()),
        }
    }
}

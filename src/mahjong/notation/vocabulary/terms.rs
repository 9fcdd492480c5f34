//! The meanings that a word of the notation can have.

use crate::mahjong::{Call, Flag, Suit, Wind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Term {
    Call(Call),
    Suit(Suit),
    /// An honour, by its rank.
    Honour(u8),
    Key(Key),
    Word(Word),
    LocalYaku,
}

/// Something said of the win or the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Word {
    Flag(Flag),
    Yaku(&'static str),
    Values,
    Sanma,
    Closed(bool),
    NoRiichi,
    /// A word that the notation only passes on, by its name.
    Extra(&'static str),
    NonDealer,
    Seat(Wind),
    /// The round's wind, and its number if that is given.
    Round(Wind, Option<u8>),
    Keyed(Key, Value),
}

/// The unit of a number, in a win that is given by its han and fu alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Unit {
    Han,
    Fu,
}

/// A word that takes a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub(crate) enum Key {
    Seat,
    Round,
    Dora,
    Ura,
    /// The number of red fives in the hand.
    Aka,
    Honba,
    River,
    Seen,
    Ind,
    UraInd,
    Kita,
    Sticks,
    Draws,
    /// The number of the turn, which stands for the draws that are then left.
    Turn,
    Rules,
    /// Singles out a tile that another player has just cut.
    Call,
    /// Singles out tiles that could be cut.
    Cut,
    /// Singles out a tile to make a kan of.
    Kan,
    Against,
    Passed,
    Opponent,
    Melds,
    /// The seat of the other player who was told of last.
    TheirSeat,
    Scores,
    Behind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ValueKind {
    Wind,
    Tiles,
    Count,
    Name,
    /// Melds or points, with commas between several.
    List,
}

impl Key {
    pub const fn takes(self) -> ValueKind {
        match self {
            Self::Seat | Self::Round | Self::TheirSeat => ValueKind::Wind,
            Self::Dora
            | Self::Ura
            | Self::River
            | Self::Seen
            | Self::Ind
            | Self::UraInd
            | Self::Call
            | Self::Cut
            | Self::Kan
            | Self::Opponent
            | Self::Against
            | Self::Passed => ValueKind::Tiles,
            Self::Aka | Self::Honba | Self::Kita | Self::Sticks | Self::Draws | Self::Turn => {
                ValueKind::Count
            }
            Self::Rules => ValueKind::Name,
            Self::Melds | Self::Scores | Self::Behind => ValueKind::List,
        }
    }

    /// Whether a bare number beside the key is a count, as in `dora 2` or `2 honba`.
    pub const fn is_counted(self) -> bool {
        matches!(self, Self::Dora | Self::Ura) || matches!(self.takes(), ValueKind::Count)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Value {
    Count(u8),
    /// The start and end of the value's text among the lexer's characters.
    Text(usize, usize),
}

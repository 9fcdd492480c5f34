//! The 34 kinds of tile and their suits.

use std::fmt;

/// One of the three numbered suits, or the honours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Suit {
    /// Characters, `m`.
    Man,
    /// Circles, `p`.
    Pin,
    /// Bamboo, `s`.
    Sou,
    /// Winds and dragons, `z`.
    Honour,
}

impl Suit {
    pub(crate) const ALL: [Self; 4] = [Self::Man, Self::Pin, Self::Sou, Self::Honour];
    pub(crate) const NUMBERED: [Self; 3] = [Self::Man, Self::Pin, Self::Sou];

    /// The suit's letter in mpsz notation.
    pub const fn letter(self) -> char {
        ['m', 'p', 's', 'z'][self as usize]
    }

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|suit| suit.letter() == letter)
    }

    pub(crate) const fn is_numbered(self) -> bool {
        !matches!(self, Self::Honour)
    }

    pub(crate) fn kinds(self) -> impl Iterator<Item = Kind> {
        (1..=9).filter_map(move |rank| Kind::new(self, rank))
    }
}

/// One of the 34 tile faces. A red five and a plain five are the same kind.
///
/// Kinds are ordered as in mpsz, and print as their notation.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Kind(u8);

impl Kind {
    pub(crate) const COUNT: usize = 34;
    /// How many tiles of each kind a set holds.
    pub(crate) const COPIES: u8 = 4;

    /// The kind of this rank: 1 to 9, or for honours 1 to 7 (east, south, west, north, white,
    /// green, red).
    pub const fn new(suit: Suit, rank: u8) -> Option<Self> {
        let highest = if suit.is_numbered() { 9 } else { 7 };
        if rank >= 1 && rank <= highest { Some(Self::of(suit, rank)) } else { None }
    }

    /// Like [`Self::new`], but unchecked: `rank` must exist in `suit`.
    pub(crate) const fn of(suit: Suit, rank: u8) -> Self {
        Self(suit as u8 * 9 + rank - 1)
    }

    pub(crate) const fn from_index(index: u8) -> Self {
        Self(index)
    }

    /// The kind's suit.
    pub const fn suit(self) -> Suit {
        Suit::ALL[self.0 as usize / 9]
    }

    /// The kind's digit in mpsz notation: 1 to 9, or 1 to 7 for an honour.
    pub const fn rank(self) -> u8 {
        self.0 % 9 + 1
    }

    /// The kind's index in mpsz order, from 0 to 33.
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// The kind in mpsz notation.
    pub(crate) const fn name(self) -> &'static str {
        #[rustfmt::skip]
        const NAMES: [&str; Kind::COUNT] = [
            "1m", "2m", "3m", "4m", "5m", "6m", "7m", "8m", "9m",
            "1p", "2p", "3p", "4p", "5p", "6p", "7p", "8p", "9p",
            "1s", "2s", "3s", "4s", "5s", "6s", "7s", "8s", "9s",
            "1z", "2z", "3z", "4z", "5z", "6z", "7z",
        ];
        NAMES[self.index()]
    }

    /// The kind `steps` ranks away in a run. Honours have no neighbours.
    pub(crate) fn step(self, steps: i8) -> Option<Self> {
        if steps != 0 && !self.suit().is_numbered() {
            return None;
        }
        Self::new(self.suit(), self.rank().checked_add_signed(steps)?)
    }

    /// Whether the kind is a one, a nine or an honour.
    pub(crate) const fn is_orphan(self) -> bool {
        !self.suit().is_numbered() || matches!(self.rank(), 1 | 9)
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl fmt::Debug for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

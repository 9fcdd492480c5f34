//! The waiting shapes that players have names for.

use serde::{Deserialize, Serialize};

use super::{needed_by, search};
use crate::mahjong::{Counts, Kind, KindSet, Suit};

/// A shape with a name. When two fit a hand equally well, the earlier one is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Named {
    Nobetan,
    Aryanmen,
    Sanmenchan,
    Sanmentan,
    Entotsu,
    Ryantan,
    Pentan,
    Kantan,
    Kantankan,
    Tatsumaki,
    Happoubijin,
    NineGates,
}

/// Whether a shape comes with a pair from anywhere, and whether it then waits on that pair too.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pair {
    None,
    Resting,
    Waiting,
}

struct Pattern {
    named: Named,
    key: &'static str,
    tiles: &'static str,
    waits: &'static str,
    pair: Pair,
}

const fn row(
    named: Named,
    key: &'static str,
    tiles: &'static str,
    waits: &'static str,
    pair: Pair,
) -> Pattern {
    Pattern { named, key, tiles, waits, pair }
}

const PATTERNS: [Pattern; 12] = [
    row(Named::Nobetan, "nobetan", "2345", "25", Pair::None),
    row(Named::Aryanmen, "aryanmen", "6788", "58", Pair::None),
    row(Named::Sanmenchan, "sanmenchan", "45678", "369", Pair::Resting),
    row(Named::Sanmentan, "sanmentan", "2345678", "258", Pair::None),
    row(Named::Entotsu, "entotsu", "45666", "36", Pair::Waiting),
    row(Named::Ryantan, "ryantan", "4555", "346", Pair::None),
    row(Named::Pentan, "pentan", "1222", "13", Pair::None),
    row(Named::Kantan, "kantan", "5777", "56", Pair::None),
    row(Named::Kantankan, "kantankan", "3335777", "456", Pair::None),
    row(Named::Tatsumaki, "tatsumaki", "4445666", "34567", Pair::None),
    row(Named::Happoubijin, "happoubijin", "2223456777", "12345678", Pair::None),
    row(Named::NineGates, "nine-gates", "1112345678999", "123456789", Pair::None),
];

/// Where ranks are put down: in which suit, which way round, and how far along.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Placement {
    pub suit: Suit,
    pub mirrored: bool,
    pub shift: i8,
}

impl Placement {
    fn all_in(suit: Suit) -> impl Iterator<Item = Self> {
        let shifted = move |mirrored| (-8..=8).map(move |shift| Self { suit, mirrored, shift });
        [false, true].into_iter().flat_map(shifted)
    }

    /// Where `rank` lands, unless it falls off the end of the suit.
    pub fn place(self, rank: u8) -> Option<Kind> {
        let rank = if self.mirrored { 10 - rank } else { rank };
        Kind::new(self.suit, rank.checked_add_signed(self.shift)?)
    }

    fn place_all<T: FromIterator<Kind>>(self, digits: &str) -> Option<T> {
        digits.bytes().map(|digit| self.place(digit - b'0')).collect()
    }
}

impl Named {
    pub fn all() -> impl Iterator<Item = Self> {
        PATTERNS.iter().map(|pattern| pattern.named)
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::all().find(|named| named.key() == key)
    }

    const fn pattern(self) -> &'static Pattern {
        &PATTERNS[self as usize]
    }

    pub const fn key(self) -> &'static str {
        self.pattern().key
    }

    /// The textbook form in `suit`, with a pair of east winds where it needs one.
    pub fn example(self, suit: Suit) -> Vec<Kind> {
        let Pattern { tiles, pair, .. } = self.pattern();
        let pair = if *pair == Pair::None { 0 } else { 2 };
        let ranks = tiles.bytes().map(|digit| Kind::of(suit, digit - b'0'));
        ranks.chain(std::iter::repeat_n(Kind::of(Suit::Honour, 1), pair)).collect()
    }

    /// The name of exactly these tiles, if they have one.
    pub(super) fn of(core: &Counts) -> Option<Self> {
        let waits = needed_by(&search::readings(core)) - core.at_least(Kind::COPIES);
        let size = |it: &Pattern| it.tiles.len() + if it.pair == Pair::None { 0 } else { 2 };
        let suits = || Suit::NUMBERED.into_iter().filter(|&suit| core.suit(suit).len() >= 4);
        PATTERNS.iter().filter(|pattern| size(pattern) == core.len()).find_map(|pattern| {
            let mut placements = suits().flat_map(Placement::all_in);
            let fits = placements.any(|placement| pattern.waits_in(core, placement) == Some(waits));
            fits.then_some(pattern.named)
        })
    }
}

impl Pattern {
    /// The waits that the pattern lists, if `core` is the pattern put down this way.
    fn waits_in(&self, core: &Counts, placement: Placement) -> Option<KindSet> {
        let listed: KindSet = placement.place_all(self.waits)?;
        let rest = core.without(placement.place_all::<Counts>(self.tiles)?.iter())?;
        let pair = rest.at_least(2);
        match self.pair {
            Pair::None => Some(listed),
            _ if pair.is_empty() => None,
            Pair::Resting => Some(listed),
            Pair::Waiting => (pair & listed).is_empty().then_some(listed | pair),
        }
    }
}

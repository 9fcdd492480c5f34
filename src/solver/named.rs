//! The waiting shapes that players have names for.

use strum::{EnumString, IntoStaticStr, VariantNames};

use super::{needed_by, search};
use crate::mahjong::{Counts, Kind, KindSet, Suit};

/// A shape with a name. When two fit a hand equally well, the earlier one is used.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    EnumString,
    IntoStaticStr,
    VariantNames,
)]
#[strum(serialize_all = "kebab-case", const_into_str)]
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
    tiles: &'static str,
    waits: &'static str,
    pair: Pair,
}

const fn row(named: Named, tiles: &'static str, waits: &'static str, pair: Pair) -> Pattern {
    Pattern { named, tiles, waits, pair }
}

const PATTERNS: [Pattern; 12] = [
    row(Named::Nobetan, "2345", "25", Pair::None),
    row(Named::Aryanmen, "6788", "58", Pair::None),
    row(Named::Sanmenchan, "45678", "369", Pair::Resting),
    row(Named::Sanmentan, "2345678", "258", Pair::None),
    row(Named::Entotsu, "45666", "36", Pair::Waiting),
    row(Named::Ryantan, "4555", "346", Pair::None),
    row(Named::Pentan, "1222", "13", Pair::None),
    row(Named::Kantan, "5777", "56", Pair::None),
    row(Named::Kantankan, "3335777", "456", Pair::None),
    row(Named::Tatsumaki, "4445666", "34567", Pair::None),
    row(Named::Happoubijin, "2223456777", "12345678", Pair::None),
    row(Named::NineGates, "1112345678999", "123456789", Pair::None),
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

    const fn pattern(self) -> &'static Pattern {
        &PATTERNS[self as usize]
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

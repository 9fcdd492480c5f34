//! The waiting shapes that players name or study.

use std::cell::LazyCell;
use std::fmt;
use std::str::FromStr;

use crate::mahjong::{Counts, Kind, KindSet, Ranks, Suit};
use crate::solver::{Form, needed_by, search};

/// A named waiting shape, such as nobetan, held as an index into `CATALOGUE`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Named(u8);

/// The tiles that a shape needs besides its own pattern. They may be of any suit.
#[derive(Clone, Copy, PartialEq, Eq)]
enum With {
    Nothing,
    /// A pair that waits on nothing.
    Pair,
    /// A pair that is a wait too.
    WaitingPair,
    /// A second copy of the pattern, in another suit.
    Twin,
    /// The shape is a whole hand of an irregular form, and the pattern's tiles are only an example.
    Form(Form),
}

struct Pattern {
    key: &'static str,
    tiles: &'static str,
    waits: &'static str,
    with: With,
    /// The number of tiles, those of `with` included. An irregular form has 0, so that no tiles fit
    /// it.
    size: usize,
    /// The tiles moved down to start at rank 1, as written and mirrored, for quick comparison.
    outlines: [Ranks; 2],
}

const fn row(key: &'static str, tiles: &'static str, waits: &'static str, with: With) -> Pattern {
    let outlines =
        [Ranks::of_digits(tiles, false).lowered(), Ranks::of_digits(tiles, true).lowered()];
    let size = match with {
        With::Nothing => tiles.len(),
        With::Pair | With::WaitingPair => tiles.len() + 2,
        With::Twin => 2 * tiles.len(),
        With::Form(_) => 0,
    };
    Pattern { key, tiles, waits, with, size, outlines }
}

/// A row for a seven-tile shape that reduces no further, and that players know only by its digits.
const fn digits(tiles: &'static str, waits: &'static str) -> Pattern {
    row(tiles, tiles, waits, With::Nothing)
}

/// Every named shape. When two rows fit the same tiles, the earlier row names them. A key may have
/// several rows.
const CATALOGUE: &[Pattern] = &[
    row("nobetan", "2345", "25", With::Nothing),
    row("aryanmen", "6788", "58", With::Nothing),
    row("sanmenchan", "45678", "369", With::Pair),
    row("sanmentan", "2345678", "258", With::Nothing),
    row("entotsu", "45666", "36", With::WaitingPair),
    row("ryantan", "4555", "346", With::Nothing),
    row("pentan", "1222", "13", With::Nothing),
    row("pentan", "1112", "23", With::Nothing),
    row("kantan", "5777", "56", With::Nothing),
    row("kantankan", "3335777", "456", With::Nothing),
    row("tatsumaki", "4445666", "34567", With::Nothing),
    row("happoubijin", "2223456777", "12345678", With::Nothing),
    row("nine-gates", "1112345678999", "123456789", With::Nothing),
    row("open-sandwich", "3334445", "3456", With::Nothing),
    row("kanchan-nobetan", "3335678", "458", With::Nothing),
    row("goren-toitsu", "3344556677", "3467", With::Nothing),
    row("triple-shanpon", "22334455", "25", With::WaitingPair),
    row("sanmenchan-shanpon", "23456777", "147", With::WaitingPair),
    row("double-entotsu", "22234", "25", With::Twin),
    row("ryanmen", "45", "36", With::Pair),
    row("kanchan", "46", "5", With::Pair),
    row("penchan", "12", "3", With::Pair),
    row("shanpon", "55", "5", With::WaitingPair),
    row("tanki", "5", "5", With::Nothing),
    row("nakabukure", "3445", "4", With::Nothing),
    row("seven-pairs", "1122445577889", "9", With::Form(Form::SevenPairs)),
    row("thirteen-orphans", "", "", With::Form(Form::ThirteenOrphans)),
    digits("3334455", "3456"),
    digits("3334456", "2457"),
    digits("3334556", "457"),
    digits("3334567", "24578"),
    digits("3334568", "78"),
    digits("3335567", "458"),
    digits("3344455", "345"),
    digits("3444567", "2358"),
    digits("3455567", "258"),
    digits("2345567", "258"),
    digits("3333455", "245"),
    digits("3344445", "2356"),
    digits("3444456", "2356"),
];

/// How a pattern's ranks map to real tiles: the suit, whether they are mirrored, and a shift.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Placement {
    pub suit: Suit,
    pub mirrored: bool,
    pub shift: i8,
}

impl Placement {
    /// The kind that `rank` maps to, or `None` if it falls off the end of the suit.
    pub fn place(self, rank: u8) -> Option<Kind> {
        let rank = if self.mirrored { 10 - rank } else { rank };
        Kind::new(self.suit, rank.checked_add_signed(self.shift)?)
    }

    fn place_all(self, digits: &str) -> Option<KindSet> {
        digits.bytes().map(|digit| self.place(digit - b'0')).collect()
    }
}

impl Named {
    /// Each shape once, the five basic waits first.
    pub fn all() -> impl Iterator<Item = Self> {
        let rows = (0..CATALOGUE.len() as u8).map(Self);
        let mut shapes: Vec<Self> = rows.filter(|row| Ok(*row) == row.key().parse()).collect();
        shapes.sort_by_key(|shape| !shape.is_basic());
        shapes.into_iter()
    }

    pub const fn key(self) -> &'static str {
        CATALOGUE[self.0 as usize].key
    }

    pub const fn is_basic(self) -> bool {
        matches!(CATALOGUE[self.0 as usize].tiles.len(), 1 | 2)
    }

    /// Whether the shape has no name but its digits, and so is of no use as an explanation.
    pub const fn is_digits(self) -> bool {
        self.key().as_bytes()[0].is_ascii_digit()
    }

    pub const fn form(self) -> Form {
        if let With::Form(form) = CATALOGUE[self.0 as usize].with { form } else { Form::Standard }
    }

    /// The shape's textbook tiles in `suit`, with a pair of east winds if the shape needs a pair.
    pub fn example(self, suit: Suit) -> Vec<Kind> {
        let Pattern { tiles, with, .. } = CATALOGUE[usize::from(self.0)];
        let mut kinds = match with {
            With::Pair | With::WaitingPair => vec![Kind::of(Suit::Honour, 1); 2],
            With::Twin => in_suit(tiles, if suit == Suit::Sou { Suit::Pin } else { Suit::Sou }),
            With::Form(Form::ThirteenOrphans) => {
                KindSet::ALL.iter().filter(|it| it.is_orphan()).collect()
            }
            With::Nothing | With::Form(_) => Vec::new(),
        };
        kinds.extend(in_suit(tiles, suit));
        kinds.sort();
        kinds
    }

    /// The name of exactly these tiles, if they have one.
    pub(super) fn of(tiles: &Counts) -> Option<Self> {
        Self::first_fitting(tiles, |it| !it.is_digits())
    }

    pub(super) fn of_form(form: Form) -> Option<Self> {
        (0..CATALOGUE.len() as u8).map(Self).find(|it| it.form() == form)
    }

    /// Whether the tiles are this shape, with all of its waits.
    pub fn fits(self, tiles: &Counts) -> bool {
        Self::first_fitting(tiles, |it| it.key() == self.key()).is_some()
    }

    fn first_fitting(tiles: &Counts, is_wanted: impl Fn(Self) -> bool) -> Option<Self> {
        let size = tiles.len();
        let waits =
            LazyCell::new(|| needed_by(&search::readings(tiles)) - tiles.at_least(Kind::COPIES));
        let outlines = Suit::ALL.map(|suit| tiles.suit(suit).lowered());
        for (row, pattern) in CATALOGUE.iter().enumerate() {
            if pattern.size == size
                && pattern.may_fit(&outlines)
                && is_wanted(Self(row as u8))
                && pattern.any_listing(tiles, |listed| listed == *waits)
            {
                return pattern.key.parse().ok();
            }
        }
        None
    }
}

fn in_suit(digits: &str, suit: Suit) -> Vec<Kind> {
    digits.bytes().map(|digit| Kind::of(suit, digit - b'0')).collect()
}

impl Pattern {
    /// Rules the pattern out cheaply if no suit has its outline. A pattern with a pair always
    /// passes, since the pair may lie in the same suit and change the outline.
    fn may_fit(&self, suits: &[Ranks; 4]) -> bool {
        matches!(self.with, With::Pair | With::WaitingPair)
            || self.outlines.iter().any(|outline| suits.contains(outline))
    }

    /// Whether `tiles` are some placement of the pattern whose listed waits pass `test`.
    fn any_listing(&self, tiles: &Counts, mut test: impl FnMut(KindSet) -> bool) -> bool {
        match self.with {
            With::Nothing => self.listings(*tiles).any(test),
            With::Twin => {
                let mut listed = KindSet::default();
                let mut copies = 0;
                for waits in self.listings(*tiles) {
                    listed = listed | waits;
                    copies += 1;
                }
                copies == 2 && test(listed)
            }
            With::Pair | With::WaitingPair => {
                for pair in tiles.at_least(2).iter() {
                    let waiting = if self.with == With::WaitingPair {
                        pair.into()
                    } else {
                        KindSet::default()
                    };
                    let rest = tiles.less(pair.suit(), Ranks::at(pair.rank(), 2));
                    for listed in self.listings(rest) {
                        if (listed & waiting).is_empty() && test(listed | waiting) {
                            return true;
                        }
                    }
                }
                false
            }
            With::Form(_) => false,
        }
    }

    /// The pattern's listed waits, once for each suit and orientation in which it matches `tiles`.
    fn listings(&self, tiles: Counts) -> impl Iterator<Item = KindSet> {
        let by_suit = Suit::ALL.into_iter().flat_map(move |suit| {
            let ranks = tiles.suit(suit);
            [self.listing(suit, ranks, false), self.listing(suit, ranks, true)]
        });
        by_suit.flatten()
    }

    /// The pattern's listed waits in `suit`, if it matches `ranks` in this orientation.
    fn listing(&self, suit: Suit, ranks: Ranks, mirrored: bool) -> Option<KindSet> {
        if self.outlines[usize::from(mirrored)] != ranks.lowered() {
            return None;
        }
        let digits = self.tiles.as_bytes();
        let first = if mirrored { 10 - (digits.last()? - b'0') } else { digits.first()? - b'0' };
        let shift = ranks.at_least(1).next()? as i8 - first as i8;
        Placement { suit, mirrored, shift }.place_all(self.waits)
    }
}

impl FromStr for Named {
    type Err = ();

    fn from_str(key: &str) -> Result<Self, ()> {
        CATALOGUE.iter().position(|it| it.key == key).map(|at| Self(at as u8)).ok_or(())
    }
}

impl fmt::Debug for Named {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.key())
    }
}

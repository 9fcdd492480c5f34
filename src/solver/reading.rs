//! One way to split a hand, and how it is written.

use super::group::{Group, Groups};
use super::wait_kind::WaitKind;
use crate::mahjong::notation::Style;
use crate::mahjong::{Hand, Kind, KindSet, Tile};

/// The three forms that a winning hand can take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Form {
    /// Groups and a pair.
    Standard,
    /// Seven different pairs.
    SevenPairs,
    /// Every one, nine and honour, and one of them twice.
    ThirteenOrphans,
}

impl Form {
    /// The shape key of an irregular form, which counts as a named shape. The standard form has
    /// none.
    pub(crate) const fn shape_key(self) -> Option<&'static str> {
        match self {
            Self::Standard => None,
            Self::SevenPairs => Some("seven-pairs"),
            Self::ThirteenOrphans => Some("thirteen-orphans"),
        }
    }
}

/// Up to three tiles that are written together. A pair sorts before a group of the same kind.
type Set = [Option<Kind>; 3];

/// The unfinished part of a reading, which waits for one more tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Part {
    Single(Kind),
    /// Two tiles, `gap` ranks apart: a pair, neighbours, or a run without its middle.
    Two {
        lowest: Kind,
        gap: u8,
    },
}

impl Part {
    fn set(self) -> Set {
        match self {
            Self::Single(kind) => [Some(kind), None, None],
            Self::Two { lowest, gap } => {
                [Some(lowest), Some(Kind::of(lowest.suit(), lowest.rank() + gap)), None]
            }
        }
    }

    fn needs(self) -> KindSet {
        // Indexed by gap. Each mask has a bit for each rank that completes the part, and bit 0
        // stands for the rank below the part's lowest tile.
        const NEEDED: [u64; 3] = [0b0010, 0b1001, 0b0100];
        let (lowest, gap) = match self {
            Self::Single(kind) => (kind, 0),
            Self::Two { lowest, gap } => (lowest, gap),
        };
        KindSet::of_ranks(lowest.suit(), NEEDED[usize::from(gap)] << lowest.rank() >> 2)
    }
}

/// One way to split a hand's concealed tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Reading {
    form: Form,
    groups: Groups,
    pair: Option<Kind>,
    part: Option<Part>,
    needs: KindSet,
}

/// A reading as real tiles: the finished sets in order, and the part that waits.
#[cfg(feature = "bot")]
pub(crate) struct Layout {
    pub finished: Vec<Vec<Tile>>,
    pub waiting: Vec<Tile>,
}

impl Reading {
    pub(super) fn standard(groups: Groups, pair: Option<Kind>, part: Option<Part>) -> Self {
        let needs = part.map(Part::needs).unwrap_or_default();
        Self { form: Form::Standard, groups, pair, part, needs }
    }

    pub(super) const fn with_groups(self, groups: Groups) -> Self {
        Self { groups, ..self }
    }

    pub(super) fn seven_pairs(single: Option<Kind>) -> Self {
        let waiting = Self::standard(Groups::default(), None, single.map(Part::Single));
        Self { form: Form::SevenPairs, ..waiting }
    }

    pub(super) fn thirteen_orphans(needs: KindSet) -> Self {
        Self { form: Form::ThirteenOrphans, needs, ..Self::standard(Groups::default(), None, None) }
    }

    pub(super) fn orphans() -> KindSet {
        KindSet::ALL.iter().filter(|kind| kind.is_orphan()).collect()
    }

    /// Which form of winning hand this reading is, or is heading for.
    pub const fn form(&self) -> Form {
        self.form
    }

    /// The kinds that complete this reading, dead ones included. Empty if it is complete.
    pub const fn needs(&self) -> KindSet {
        self.needs
    }

    /// How the reading waits, unless it is complete. Both irregular forms count as tanki.
    pub fn wait_kind(&self) -> Option<WaitKind> {
        if self.needs.is_empty() {
            return None;
        }
        Some(match self.part {
            Some(Part::Two { gap: 0, .. }) => WaitKind::Shanpon,
            Some(Part::Two { gap: 1, .. }) if self.needs.len() == 2 => WaitKind::Ryanmen,
            Some(Part::Two { gap: 1, .. }) => WaitKind::Penchan,
            Some(Part::Two { .. }) => WaitKind::Kanchan,
            Some(Part::Single(_)) | None => WaitKind::Tanki,
        })
    }

    /// The reading as text, such as `(123m)(11z)[45p]`. `hand` is the hand it was read from.
    pub fn text(&self, hand: &Hand) -> String {
        self.write(hand, Style::SUITED)
    }

    pub(crate) fn write(&self, hand: &Hand, style: Style) -> String {
        if self.form == Form::ThirteenOrphans {
            return style.tiles(hand.concealed().iter().copied());
        }
        let mut text = String::with_capacity(7 * "(11z)".len());
        let mut deal = hand.dealer();
        for set in self.finished_sets(hand) {
            text.push('(');
            style.push_tiles(&mut text, tiles_of(set, &mut deal));
            text.push(')');
        }
        if let Some(part) = self.part {
            text.push('[');
            style.push_tiles(&mut text, tiles_of(part.set(), &mut deal));
            text.push(']');
        }
        text + &style.melds(hand.melds())
    }

    /// The finished runs and triplets. Melds are not among them, and the irregular forms have none.
    ///
    /// ```
    /// use machi::solver::{self, Group};
    ///
    /// let reading = solver::readings(&"123m45p11z".parse()?)[0];
    /// assert_eq!(Vec::from_iter(reading.groups()), [Group::Run("1m".parse()?)]);
    /// assert_eq!(reading.pair().map(|kind| kind.to_string()), Some("1z".to_owned()));
    /// # Ok::<(), machi::mahjong::ParseHandError>(())
    /// ```
    pub fn groups(&self) -> impl Iterator<Item = Group> + use<> {
        self.groups.iter()
    }

    /// The group that `winning` makes of the waiting part. `None` if there is no such part, or if
    /// `winning` makes the pair.
    #[cfg(feature = "bot")]
    pub(super) fn completed_by(&self, winning: Kind) -> Option<Group> {
        match self.part? {
            Part::Single(_) => None,
            Part::Two { gap: 0, .. } => Some(Group::Triplet(winning)),
            Part::Two { lowest, .. } => Some(Group::Run(lowest.min(winning))),
        }
    }

    #[cfg(feature = "bot")]
    pub(super) const fn all_groups(&self) -> Groups {
        self.groups
    }

    /// The finished pair of a standard reading. A tanki wait has none yet.
    pub const fn pair(&self) -> Option<Kind> {
        self.pair
    }

    #[cfg(feature = "bot")]
    pub(crate) fn layout(&self, hand: &Hand) -> Layout {
        if self.form == Form::ThirteenOrphans {
            return Layout { finished: vec![hand.concealed().to_vec()], waiting: Vec::new() };
        }
        let mut deal = hand.dealer();
        let mut layout = Layout { finished: Vec::new(), waiting: Vec::new() };
        for set in self.finished_sets(hand) {
            layout.finished.push(tiles_of(set, &mut deal).collect());
        }
        if let Some(part) = self.part {
            layout.waiting = tiles_of(part.set(), &mut deal).collect();
        }
        layout
    }

    /// The groups and pairs, in order.
    fn finished_sets(&self, hand: &Hand) -> Vec<Set> {
        if self.form == Form::SevenPairs {
            return hand.counts().at_least(2).iter().map(pair_of).collect();
        }
        let mut sets = Vec::with_capacity(5);
        sets.extend(self.groups().map(|group| group.kinds().map(Some)));
        if let Some(kind) = self.pair {
            sets.push(pair_of(kind));
        }
        sets.sort_unstable();
        sets
    }
}

const fn pair_of(kind: Kind) -> Set {
    [Some(kind), Some(kind), None]
}

/// The set as real tiles, from a hand's [dealer](Hand::dealer).
fn tiles_of(set: Set, deal: impl FnMut(Kind) -> Tile) -> impl Iterator<Item = Tile> {
    set.into_iter().flatten().map(deal)
}

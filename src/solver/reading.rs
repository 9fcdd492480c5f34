//! One way to split a hand, and how it is written.

use super::group::{Group, Groups};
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
    /// The irregular forms are shapes in their own right.
    pub(crate) const fn shape_key(self) -> Option<&'static str> {
        match self {
            Self::Standard => None,
            Self::SevenPairs => Some("seven-pairs"),
            Self::ThirteenOrphans => Some("thirteen-orphans"),
        }
    }
}

/// What the unfinished part of a reading looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum WaitKind {
    /// Two neighbours, open at both ends: `45`.
    Ryanmen,
    /// A run without its middle: `46`.
    Kanchan,
    /// Two neighbours at the edge: `12`.
    Penchan,
    /// One of two pairs, to become a triplet.
    Shanpon,
    /// A single tile, to become the pair.
    Tanki,
}

impl WaitKind {
    pub(crate) const ALL: [Self; 5] =
        [Self::Ryanmen, Self::Kanchan, Self::Penchan, Self::Shanpon, Self::Tanki];

    pub(crate) const fn key(self) -> &'static str {
        ["ryanmen", "kanchan", "penchan", "shanpon", "tanki"][self as usize]
    }
}

/// The tiles that wait.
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
    fn kinds(self) -> Vec<Kind> {
        match self {
            Self::Single(kind) => vec![kind],
            Self::Two { lowest, gap } => vec![lowest, Kind::of(lowest.suit(), lowest.rank() + gap)],
        }
    }

    fn needs(self) -> KindSet {
        // By gap: a bit for each tile that completes the part, from one below its lowest.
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
pub(crate) struct Layout {
    pub finished: Vec<Vec<Tile>>,
    pub waiting: Vec<Tile>,
}

impl Reading {
    pub(super) fn standard(groups: Groups, pair: Option<Kind>, part: Option<Part>) -> Self {
        let needs = part.map(Part::needs).unwrap_or_default();
        Self { form: Form::Standard, groups, pair, part, needs }
    }

    pub(super) fn seven_pairs(single: Option<Kind>) -> Self {
        let waiting = Self::standard(Groups::default(), None, single.map(Part::Single));
        Self { form: Form::SevenPairs, ..waiting }
    }

    pub(super) fn thirteen_orphans(needs: KindSet) -> Self {
        Self { form: Form::ThirteenOrphans, needs, ..Self::standard(Groups::default(), None, None) }
    }

    pub(super) fn orphans() -> KindSet {
        KindSet::from_bits(u64::MAX).iter().filter(|kind| kind.is_orphan()).collect()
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
        (!self.needs.is_empty()).then(|| match self.part {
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
        let Layout { finished, waiting } = self.layout(hand);
        if self.form == Form::ThirteenOrphans {
            return style.tiles(finished.concat());
        }
        let mut text: String =
            finished.into_iter().map(|set| format!("({})", style.tiles(set))).collect();
        if !waiting.is_empty() {
            text += &format!("[{}]", style.tiles(waiting));
        }
        text + &style.melds(hand)
    }

    pub(super) fn groups(&self) -> impl Iterator<Item = Group> {
        self.groups.iter()
    }

    pub(super) const fn all_groups(&self) -> Groups {
        self.groups
    }

    pub(super) const fn pair(&self) -> Option<Kind> {
        self.pair
    }

    pub(crate) fn layout(&self, hand: &Hand) -> Layout {
        let mut sets: Vec<Vec<Kind>> = match self.form {
            Form::Standard => {
                let groups = self.groups().map(|group| group.kinds().to_vec());
                groups.chain(self.pair.map(|kind| vec![kind; 2])).collect()
            }
            Form::SevenPairs => {
                hand.counts().at_least(2).iter().map(|kind| vec![kind; 2]).collect()
            }
            Form::ThirteenOrphans => vec![hand.counts().iter().collect()],
        };
        sets.sort();

        // The hand holds its red fives first, so they land in the first sets that have a five.
        let mut unused = hand.concealed().to_vec();
        let mut deal = |kinds: Vec<Kind>| -> Vec<Tile> {
            let mut take = |kind: Kind| match unused.iter().position(|tile| tile.kind() == kind) {
                Some(at) => unused.remove(at),
                None => kind.into(),
            };
            kinds.into_iter().map(&mut take).collect()
        };
        let finished = sets.into_iter().map(&mut deal).collect();
        Layout { finished, waiting: deal(self.part.map(Part::kinds).unwrap_or_default()) }
    }
}

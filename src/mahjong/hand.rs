//! A legal hand, and the reasons why some tiles are not one.

use super::{Call, Counts, Kind, KindSet, Meld, Tile};

/// Why some tiles are not a hand.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum IllegalHand {
    #[error("there are {count} of {kind}, and a set has four")]
    Copies { kind: Kind, count: usize },
    #[error("{concealed} concealed tiles and {melds} melds are more than a hand holds")]
    TooMany { concealed: usize, melds: usize },
    #[error("{0} concealed tiles neither wait nor win")]
    Count(usize),
    #[error("{0} concealed tiles cannot draw another")]
    CannotDraw(usize),
}

/// A legal hand: concealed tiles that wait (1, 4, 7, 10 or 13) or hold one more, and melds.
///
/// Groups missing from a short hand stand for melds whose tiles are unknown.
///
/// ```
/// let hand: machi::mahjong::Hand = "一二三④⑤⑥789東東南南".parse()?;
/// assert_eq!(hand.to_string(), "123m456p789s1122z");
/// # Ok::<(), machi::mahjong::ParseHandError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Hand {
    /// The concealed tiles, sorted, with the drawn tile among them.
    concealed: Vec<Tile>,
    counts: Counts,
    melds: Vec<Meld>,
    drawn: Option<Tile>,
}

impl Hand {
    /// The number of tiles in a winning hand, with each meld counted as three.
    const FULL: usize = 14;

    /// Builds a hand from tiles in any order. `concealed` must not include the `drawn` tile.
    ///
    /// ```
    /// use machi::mahjong::{Call, Hand, Meld, Tile};
    ///
    /// let [two, three, east, red]: [Tile; 4] = ["2m".parse()?, "3m".parse()?, "1z".parse()?, "7z".parse()?];
    /// let melds = Vec::from_iter(Meld::new(Call::Pon, &[red; 3]));
    /// let hand = Hand::new(vec![east, two, three, east], melds, None)?;
    /// assert_eq!(hand.to_string(), "23m11z pon 777z");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(
        mut concealed: Vec<Tile>,
        melds: Vec<Meld>,
        drawn: Option<Tile>,
    ) -> Result<Self, IllegalHand> {
        let before_draw = concealed.len();
        if let Some(tile) = drawn {
            concealed.push(tile);
        }
        concealed.sort_unstable();

        let tiles = concealed.iter().chain(melds.iter().flat_map(Meld::tiles));
        let mut copies = [0; Kind::COUNT];
        for tile in tiles.clone() {
            copies[tile.kind().index()] += 1;
        }
        for tile in tiles {
            let count = copies[tile.kind().index()];
            if count > Kind::COPIES.into() {
                return Err(IllegalHand::Copies { kind: tile.kind(), count });
            }
        }
        if concealed.len() + 3 * melds.len() > Self::FULL {
            return Err(IllegalHand::TooMany { concealed: concealed.len(), melds: melds.len() });
        }
        if drawn.is_some() && before_draw % 3 != 1 {
            return Err(IllegalHand::CannotDraw(before_draw));
        }
        if concealed.len().is_multiple_of(3) {
            return Err(IllegalHand::Count(concealed.len()));
        }
        let counts = concealed.iter().map(|tile| tile.kind()).collect();
        Ok(Self { concealed, counts, melds, drawn })
    }

    /// A hand of plain tiles and no melds.
    #[cfg(feature = "bot")]
    pub(crate) fn from_kinds(kinds: impl IntoIterator<Item = Kind>) -> Result<Self, IllegalHand> {
        Self::new(kinds.into_iter().map(Tile::from).collect(), Vec::new(), None)
    }

    /// The concealed tiles, sorted, with the drawn tile among them.
    pub fn concealed(&self) -> &[Tile] {
        &self.concealed
    }

    /// The declared melds, in the order given.
    pub fn melds(&self) -> &[Meld] {
        &self.melds
    }

    /// The tile marked as just drawn or won on.
    pub const fn drawn(&self) -> Option<Tile> {
        self.drawn
    }

    /// How many tiles of `kind` are neither concealed here nor in a meld.
    pub fn left(&self, kind: Kind) -> u8 {
        let melded = self.melds.iter().flat_map(Meld::tiles).filter(|tile| tile.kind() == kind);
        Kind::COPIES - self.counts.get(kind) - melded.count() as u8
    }

    pub(crate) const fn counts(&self) -> &Counts {
        &self.counts
    }

    /// Every tile, concealed or in a meld.
    pub(crate) fn tiles(&self) -> impl Iterator<Item = Tile> {
        self.concealed.iter().chain(self.melds.iter().flat_map(Meld::tiles)).copied()
    }

    /// Returns a function that turns kinds back into the hand's concealed tiles, one at a time. The
    /// function hands out each red five once, before any plain five of that suit.
    pub(crate) fn dealer(&self) -> impl FnMut(Kind) -> Tile {
        let mut reds: Vec<Tile> =
            self.concealed.iter().copied().filter(|tile| tile.is_red()).collect();
        move |kind| match reds.iter().position(|red| red.kind() == kind) {
            Some(at) => reds.swap_remove(at),
            None => kind.into(),
        }
    }

    /// The concealed tiles without the drawn one.
    pub(crate) fn standing(&self) -> Vec<Tile> {
        let mut tiles = self.concealed.clone();
        if let Some(at) = tiles.iter().position(|&tile| Some(tile) == self.drawn) {
            tiles.remove(at);
        }
        tiles
    }

    /// Whether the hand must win or discard, as opposed to wait.
    pub(crate) fn has_extra_tile(&self) -> bool {
        self.concealed.len() % 3 == 2
    }

    /// How many groups are neither concealed nor given as melds.
    pub(crate) fn missing_groups(&self) -> usize {
        (Self::FULL - self.concealed.len()) / 3 - self.melds.len()
    }

    /// The tile that goes when `kind` is cut: a red five only if the hand has no plain one.
    #[cfg(feature = "bot")]
    pub(crate) fn tile_to_cut(&self, kind: Kind) -> Tile {
        self.concealed.iter().copied().rfind(|tile| tile.kind() == kind).unwrap_or(kind.into())
    }

    pub(crate) fn is_open(&self) -> bool {
        self.melds.iter().any(|meld| meld.call() != Call::Ankan)
    }

    /// The kinds of which all four copies are concealed, so that none can be a wait.
    pub fn dead_kinds(&self) -> KindSet {
        self.counts.at_least(Kind::COPIES)
    }

    /// The hand after cutting one tile of `kind`, a plain five before a red one. No tile of the
    /// result is marked as drawn.
    pub(crate) fn cutting(&self, kind: Kind) -> Option<Self> {
        let mut concealed = self.concealed.clone();
        concealed.remove(concealed.iter().rposition(|tile| tile.kind() == kind)?);
        Self::new(concealed, self.melds.clone(), None).ok()
    }

    /// The same hand, with a concealed tile of `kind` marked as the drawn tile.
    pub(crate) fn won_on(&self, kind: Kind) -> Self {
        Self {
            drawn: self.concealed.iter().copied().rfind(|tile| tile.kind() == kind),
            ..self.clone()
        }
    }

    /// The hand after drawing `kind`, or `None` if that hand would be illegal.
    pub(crate) fn drawing(&self, kind: Kind) -> Option<Self> {
        Self::new(self.concealed.clone(), self.melds.clone(), Some(kind.into())).ok()
    }
}

//! One physical tile.

use std::fmt;

use super::Kind;
#[cfg(feature = "bot")]
use super::KindSet;

/// A tile: a kind and, for a five, whether it is red.
///
/// Tiles sort in mpsz order, a red five in front of the plain fives.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tile {
    kind: Kind,
    plain: bool,
}

impl Tile {
    /// The 34 kinds, and then the red fives.
    #[cfg(feature = "bot")]
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let plain = KindSet::ALL.iter().map(Self::from);
        plain.clone().chain(plain.filter_map(Self::reddened))
    }

    /// The tile's kind, which is the same for a red five and a plain one.
    pub const fn kind(self) -> Kind {
        self.kind
    }

    /// Whether this is a red five.
    pub const fn is_red(self) -> bool {
        !self.plain
    }

    /// The red version of this tile, or `None` if the tile is not a five.
    pub(crate) fn reddened(self) -> Option<Self> {
        let is_five = self.kind.suit().is_numbered() && self.kind.rank() == 5;
        if is_five { Some(Self { plain: false, ..self }) } else { None }
    }

    /// The tile's digit in mpsz notation.
    pub(crate) fn digit(self) -> char {
        char::from(b'0' + if self.plain { self.kind.rank() } else { 0 })
    }
}

impl From<Kind> for Tile {
    fn from(kind: Kind) -> Self {
        Self { kind, plain: true }
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.digit(), self.kind.suit().letter())
    }
}

impl fmt::Debug for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

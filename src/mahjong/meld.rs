//! Groups that have been declared and lie on the table.

use super::Tile;

/// How a meld was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Call {
    /// A called run.
    Chi,
    /// A called triplet.
    Pon,
    /// An open quad.
    Kan,
    /// A concealed quad, which leaves the hand closed.
    Ankan,
}

impl Call {
    pub(super) const ALL: [Self; 4] = [Self::Chi, Self::Pon, Self::Kan, Self::Ankan];

    pub(crate) const fn word(self) -> &'static str {
        match self {
            Self::Chi => "chi",
            Self::Pon => "pon",
            Self::Kan => "kan",
            Self::Ankan => "ankan",
        }
    }

    pub(crate) fn named(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|call| call.word() == word)
    }

    pub(crate) const fn size(self) -> usize {
        match self {
            Self::Chi | Self::Pon => 3,
            Self::Kan | Self::Ankan => 4,
        }
    }
}

/// A declared run, triplet or quad.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Meld {
    call: Call,
    tiles: Vec<Tile>,
}

impl Meld {
    /// Builds a meld, or returns `None` if `tiles` are not the run, triplet or quad that `call`
    /// needs.
    pub fn new(call: Call, tiles: &[Tile]) -> Option<Self> {
        let mut tiles = tiles.to_vec();
        tiles.sort();
        let step = i8::from(call == Call::Chi);
        let fits = tiles.len() == call.size()
            && tiles.windows(2).all(|two| two[0].kind().step(step) == Some(two[1].kind()));
        if fits { Some(Self { call, tiles }) } else { None }
    }

    /// The chi, pon or open kan that `tiles` make, if any.
    pub(crate) fn open(tiles: &[Tile]) -> Option<Self> {
        [Call::Chi, Call::Pon, Call::Kan].into_iter().find_map(|call| Self::new(call, tiles))
    }

    /// How the meld was made.
    pub const fn call(&self) -> Call {
        self.call
    }

    /// The meld's three or four tiles, sorted.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }
}

//! The JSON for tiles and hands, which the commands share.

use serde::{Serialize, Serializer};

use crate::mahjong::notation::Style;
use crate::mahjong::{Hand, Kind, KindSet, Meld, Position, Tile};

pub(super) const SEAT_LETTERS: [&str; 4] = ["E", "S", "W", "N"];

/// Writes tiles as one mpsz string, such as `"4599p"`.
pub(super) fn mpsz<T: Copy + Into<Tile>>(tiles: &[T]) -> String {
    Style::SUITED.tiles(tiles.iter().copied())
}

/// Serialises kinds as a list of names, such as `["3p","6p"]`.
pub(super) struct KindNames(pub KindSet);

impl Serialize for KindNames {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(Kind::name))
    }
}

/// Serialises kinds with the number of copies left of each, such as `[{"tile":"3p","left":4}]`.
pub(super) struct Counted<'a>(pub &'a Position, pub KindSet);

impl Serialize for Counted<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Count {
            tile: &'static str,
            left: u8,
        }
        let Self(position, kinds) = self;
        serializer.collect_seq(
            kinds.iter().map(|kind| Count { tile: kind.name(), left: position.left(kind) }),
        )
    }
}

/// The keys that say how the input was read.
#[derive(Serialize)]
pub(super) struct AsRead<'a> {
    input: &'a str,
    hand: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    melds: Vec<Called>,
    #[serde(skip_serializing_if = "Option::is_none")]
    drawn: Option<String>,
}

#[derive(Serialize)]
pub(super) struct Called {
    call: &'static str,
    tiles: String,
}

impl Called {
    pub fn new(meld: &Meld) -> Self {
        Self { call: meld.call().word(), tiles: mpsz(meld.tiles()) }
    }
}

impl<'a> AsRead<'a> {
    pub fn new(input: &'a str, hand: &Hand) -> Self {
        Self {
            input,
            hand: mpsz(hand.concealed()),
            melds: hand.melds().iter().map(Called::new).collect(),
            drawn: hand.drawn().map(|tile| tile.to_string()),
        }
    }
}

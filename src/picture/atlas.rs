//! The sprites in `sprites/`, which `sprites/draw` makes.

use crate::mahjong::{Kind, Tile};

include!("../../sprites/atlas.rs");

static PIXELS: &[u8] = include_bytes!("../../sprites/atlas.bin");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Size {
    Large,
    Small,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tint {
    Plain,
    /// Yellow, for the tiles to look at, such as the drawn tile or the waits.
    Lit,
    /// Faded, for tiles that are dead, discarded or set aside.
    Dimmed,
    /// Red, for a tile to cut, a tile that fits no group, or a wait in the player's own river.
    Flagged,
    /// Green, for a tile that is safe against a riichi, or nearly so.
    Safe,
}

/// A rectangle of palette indexes, painted on felt.
#[derive(Clone, Copy)]
pub(super) struct Sprite {
    pub width: usize,
    pub height: usize,
    start: usize,
}

impl Sprite {
    pub fn tile(tile: Tile, size: Size, corner_index: bool) -> Self {
        TILES[size as usize][usize::from(corner_index)][place(tile)]
    }

    pub fn icon(tile: Tile) -> Self {
        ICONS[place(tile)]
    }

    pub const fn back(size: Size) -> Self {
        BACKS[size as usize]
    }

    /// The glyphs of a label. The atlas has only digits, suit letters and a few signs, and any
    /// other character is skipped.
    pub fn glyphs(label: &str) -> impl Iterator<Item = Self> {
        label.chars().filter_map(Self::glyph)
    }

    fn glyph(wanted: char) -> Option<Self> {
        let &(_, sprite) = GLYPHS.iter().find(|(letter, _)| *letter == wanted)?;
        Some(sprite)
    }

    pub fn lines(self) -> impl DoubleEndedIterator<Item = &'static [u8]> {
        PIXELS[self.start..][..self.width * self.height].chunks_exact(self.width)
    }
}

/// The tile's index in the sprite tables, where the three red fives follow the 34 plain kinds.
fn place(tile: Tile) -> usize {
    let kind = tile.kind();
    if tile.is_red() { Kind::COUNT + kind.suit() as usize } else { kind.index() }
}

impl Tint {
    /// The number to add to a plain colour's palette index to get this tint of it. The palette
    /// holds every colour once for each tint.
    pub(super) const fn offset(self) -> u8 {
        self as u8 * COLOURS_PER_TINT
    }
}

//! The sprites that the build script prepares.

use crate::mahjong::{Kind, Tile};

include!(concat!(env!("OUT_DIR"), "/atlas.rs"));

static PIXELS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/atlas.bin"));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Size {
    Large,
    Small,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tint {
    Plain,
    /// Yellow: the part that matters.
    Lit,
    /// Faded: dead, or set aside.
    Dimmed,
    /// Red: cut.
    Flagged,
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

    /// The glyphs of a label. Only digits, suit letters and a few signs exist.
    pub fn glyphs(label: &str) -> impl Iterator<Item = Self> {
        let glyph = |wanted| GLYPHS.iter().find(|(letter, _)| *letter == wanted);
        label.chars().filter_map(glyph).map(|&(_, sprite)| sprite)
    }

    pub fn lines(self) -> impl DoubleEndedIterator<Item = &'static [u8]> {
        PIXELS[self.start..][..self.width * self.height].chunks_exact(self.width)
    }
}

/// The red fives follow the plain kinds.
fn place(tile: Tile) -> usize {
    let kind = tile.kind();
    if tile.is_red() { Kind::COUNT + kind.suit() as usize } else { kind.index() }
}

impl Tint {
    /// The palette holds every colour once for each tint; this is the step to the tinted one.
    pub(super) const fn offset(self) -> u8 {
        self as u8 * COLOURS_PER_TINT
    }
}

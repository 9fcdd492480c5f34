//! Packs the sprites into one file of palette indexes, and writes the Rust tables that find them.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use riichi_hand::Suite;

use crate::painter::{Painter, Painting};
use crate::{Result, palette};

/// The widths in pixels of large and small tiles. A row of either is drawn about twice as wide as a
/// phone shows it.
const TILE_WIDTHS: [u32; 2] = [60, 46];
/// The widest tile that, with its rim, fits an icon of 128 pixels.
const ICON_TILE_WIDTH: u32 = 88;
const GLYPHS: &str = "0123456789×→%/ mpsz";
const GLYPH_HEIGHT: u32 = 30;

struct Atlas {
    palette: Vec<palette::Colour>,
    pixels: Vec<u8>,
}

impl Atlas {
    /// Adds the painting, and returns the expression for its `Sprite`.
    fn add(&mut self, Painting { width, height, pixels }: Painting) -> String {
        let start = self.pixels.len();
        self.pixels.extend(pixels.into_iter().map(|pixel| palette::nearest(&self.palette, pixel)));
        format!("Sprite {{ width: {width}, height: {height}, start: {start} }}")
    }
}

fn array(items: impl IntoIterator<Item = String>) -> String {
    format!("[{}]", items.into_iter().collect::<Vec<_>>().join(","))
}

pub fn write(out: &Path) -> Result<()> {
    let painter = Painter::new()?;
    let mut atlas = Atlas { palette: palette::base(), pixels: Vec::new() };

    // The 34 kinds in mpsz order, then the three red fives.
    let numbered = [Suite::Manzu, Suite::Pinzu, Suite::Souzu];
    let plain = numbered.into_iter().flat_map(|suite| (1..=9).map(move |value| (suite, value)));
    let all =
        plain.chain((1..=7).map(|value| (Suite::Honor, value))).chain(numbered.map(|it| (it, 0)));
    let faces: Vec<_> =
        all.map(|(suite, value)| painter.face(suite, value)).collect::<Result<_>>()?;

    let tiles = array(TILE_WIDTHS.map(|width| {
        array([false, true].map(|with_index| {
            array(faces.iter().map(|face| atlas.add(painter.tile(face, width, with_index))))
        }))
    }));
    let icons =
        array(faces.iter().map(|face| atlas.add(painter.tile(face, ICON_TILE_WIDTH, true))));
    let backs = array(TILE_WIDTHS.map(|width| atlas.add(Painter::back(width))));
    let glyph =
        |letter| format!("({letter:?}, {})", atlas.add(painter.glyph(letter, GLYPH_HEIGHT)));
    let glyphs = array(GLYPHS.chars().map(glyph));
    let colours =
        array(palette::tinted().concat().iter().map(|channel| channel.round().to_string()));
    let index_of = |colour| palette::nearest(&atlas.palette, colour);

    let mut code = String::new();
    writeln!(code, "const TILES: [[[Sprite; 37]; 2]; 2] = {tiles};")?;
    writeln!(code, "const ICONS: [Sprite; 37] = {icons};")?;
    writeln!(code, "const BACKS: [Sprite; 2] = {backs};")?;
    writeln!(code, "const GLYPHS: &[(char, Sprite)] = &{glyphs};")?;
    writeln!(code, "const COLOURS_PER_TINT: u8 = {};", atlas.palette.len())?;
    writeln!(code, "pub(super) const GLYPH_HEIGHT: usize = {GLYPH_HEIGHT};")?;
    writeln!(code, "pub(super) const PALETTE: &[u8] = &{colours};")?;
    for (name, colour) in [
        ("FELT", palette::FELT),
        ("FAINT", palette::mix(palette::FELT, palette::FACE, 0.2)),
        ("GOLD", palette::BACK),
    ] {
        writeln!(code, "pub(super) const {name}: u8 = {};", index_of(colour))?;
    }
    fs::write(out.join("atlas.rs"), code)?;
    Ok(fs::write(out.join("atlas.bin"), atlas.pixels)?)
}

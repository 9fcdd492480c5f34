//! Packs the sprites into one file of palette indexes, and writes the Rust tables that find them.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use riichi_hand::Suite;

use crate::painter::{Face, Painter, Painting};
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

    /// Adds a tile for each face, and returns the expression for their array.
    fn add_tiles(
        &mut self,
        painter: &Painter,
        faces: &[Face],
        width: u32,
        with_index: bool,
    ) -> String {
        array(faces.iter().map(|face| self.add(painter.tile(face, width, with_index))))
    }
}

/// The 34 kinds in mpsz order, then the three red fives.
fn faces(painter: &Painter) -> Result<Vec<Face>> {
    const NUMBERED: [Suite; 3] = [Suite::Manzu, Suite::Pinzu, Suite::Souzu];
    let mut faces = Vec::new();
    for suite in NUMBERED {
        for value in 1..=9 {
            faces.push(painter.face(suite, value)?);
        }
    }
    for value in 1..=7 {
        faces.push(painter.face(Suite::Honor, value)?);
    }
    for suite in NUMBERED {
        faces.push(painter.face(suite, 0)?);
    }
    Ok(faces)
}

fn array(items: impl IntoIterator<Item = String>) -> String {
    format!("[{}]", items.into_iter().collect::<Vec<_>>().join(","))
}

pub fn write(out: &Path) -> Result<()> {
    let painter = Painter::new()?;
    let mut atlas = Atlas { palette: palette::base(), pixels: Vec::new() };

    let faces = faces(&painter)?;

    let mut tiles = Vec::new();
    for width in TILE_WIDTHS {
        let plain = atlas.add_tiles(&painter, &faces, width, false);
        let indexed = atlas.add_tiles(&painter, &faces, width, true);
        tiles.push(array([plain, indexed]));
    }
    let tiles = array(tiles);
    let icons = atlas.add_tiles(&painter, &faces, ICON_TILE_WIDTH, true);
    let backs = array(TILE_WIDTHS.map(|width| atlas.add(Painter::back(width))));
    let mut glyphs = Vec::new();
    for letter in GLYPHS.chars() {
        glyphs.push(format!("({letter:?}, {})", atlas.add(painter.glyph(letter, GLYPH_HEIGHT))));
    }
    let glyphs = array(glyphs);
    let colours =
        array(palette::tinted().concat().iter().map(|channel| channel.round().to_string()));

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
        writeln!(
            code,
            "pub(super) const {name}: u8 = {};",
            palette::nearest(&atlas.palette, colour)
        )?;
    }
    fs::write(out.join("atlas.rs"), code)?;
    Ok(fs::write(out.join("atlas.bin"), atlas.pixels)?)
}

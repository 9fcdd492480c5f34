//! Paints tiles and glyphs at their final size, on felt.

use ab_glyph::{Font, FontRef, PxScale, ScaleFont};
use image::imageops::{self, FilterType};
use image::{Rgb, RgbImage, RgbaImage};
use riichi_hand::raster_renderer::TileSet;
use riichi_hand::raster_renderer::fluffy_stuff_tile_sets::YELLOW_FLUFFY_STUFF_TILE_SET as ART;
use riichi_hand::{HandTile, Suite, Tile, TilePlacement, TileValue};

use crate::Result;
use crate::palette::{BACK, BLACK, Colour, FACE, FELT, INDEX_INK, mix, multiply};

pub struct Painting {
    pub width: u32,
    pub height: u32,
    pub pixels: Vec<Colour>,
}

impl Painting {
    fn felt(width: u32, height: u32) -> Self {
        Self { width, height, pixels: vec![FELT; (width * height) as usize] }
    }

    fn change(&mut self, x: u32, y: u32, change: impl FnOnce(Colour) -> Colour) {
        if x < self.width && y < self.height {
            let pixel = &mut self.pixels[(y * self.width + x) as usize];
            *pixel = change(*pixel);
        }
    }

    /// Paints a rounded rectangle from `top` to `bottom`. It stops a pixel short of each side, to
    /// leave a gap between neighbouring tiles.
    fn slab(&mut self, top: f32, bottom: f32, colour: Colour) {
        let right = self.width as f32 - 1.;
        let radius = self.width as f32 / 9.;
        for y in 0..self.height {
            for x in 0..right as u32 {
                let across = beyond(x as f32 + 0.5, 1. + radius, right - radius);
                let down = beyond(y as f32 + 0.5, top + radius, bottom - radius);
                let coverage = (radius + 0.5 - across.hypot(down)).clamp(0., 1.);
                self.change(x, y, |under| mix(under, colour, coverage));
            }
        }
    }

    fn letter(&mut self, font: &FontRef, letter: char, size: f32, at: (f32, f32), ink: Colour) {
        let glyph = font.glyph_id(letter).with_scale_and_position(size, at);
        let Some(outline) = font.outline_glyph(glyph) else { return };
        let corner = outline.px_bounds().min;
        outline.draw(|x, y, coverage| {
            let x = corner.x as u32 + x;
            let y = corner.y as u32 + y;
            self.change(x, y, |under| mix(under, ink, coverage.min(1.)));
        });
    }
}

/// How far `at` lies outside `low..=high`.
fn beyond(at: f32, low: f32, high: f32) -> f32 {
    at - at.clamp(low, high)
}

pub struct Painter {
    font: FontRef<'static>,
    blank: RgbaImage,
}

/// The art of one tile, as ink on white, and the letter or digit for its corner index.
pub struct Face {
    ink: RgbImage,
    index: Option<(char, Colour)>,
}

fn art(suite: Suite, value: u8) -> Result<RgbaImage> {
    let tile = Tile::new(suite, TileValue(value))?;
    Ok(ART.tile_image(&HandTile::new(tile, TilePlacement::Normal))?)
}

impl Painter {
    pub fn new() -> Result<Self> {
        let font = FontRef::try_from_slice(dejavu::sans::bold())?;
        Ok(Self { font, blank: art(Suite::Honor, 5)? })
    }

    /// Extracts one tile's art. `value` is the tile's digit in mpsz, so 0 is the red five.
    pub fn face(&self, suite: Suite, value: u8) -> Result<Face> {
        // The art comes painted on a shaded tile. Dividing by the blank tile leaves only the ink,
        // and a flat face compresses far better.
        let painted = art(suite, value)?;
        let ink = RgbImage::from_fn(painted.width(), painted.height(), |x, y| {
            let over = painted.get_pixel(x, y).0.map(f32::from);
            let under = self.blank.get_pixel(x, y).0.map(f32::from);
            Rgb(std::array::from_fn(|c| (255. * ((over[c] + 1.) / (under[c] + 1.))) as u8))
        });
        let index = match (suite, value) {
            (Suite::Honor, _) => {
                "ESWNPFC".chars().nth(usize::from(value) - 1).map(|it| (it, BLACK))
            }
            (_, 0) => Some(('5', INDEX_INK)),
            _ => Some((char::from(b'0' + value), INDEX_INK)),
        };
        Ok(Face { ink, index })
    }

    pub fn tile(&self, face: &Face, width: u32, with_index: bool) -> Painting {
        let (mut tile, face_height) = Self::body(width, FACE, BACK);
        let index = if with_index { face.index } else { None };
        // A corner index needs room, so the art shrinks and moves down and to the left.
        let scale = if index.is_some() { 0.79 } else { 0.92 };
        let ink_width = (width as f32 * scale).round() as u32;
        let ink_height = (face_height as f32 * scale).round() as u32;
        let ink = imageops::resize(&face.ink, ink_width, ink_height, FilterType::CatmullRom);
        let spare_x = width - ink_width;
        let spare_y = face_height - ink_height;
        let left = if index.is_some() { spare_x / 5 } else { spare_x / 2 };
        let top = if index.is_some() { spare_y - 2 } else { spare_y / 2 };
        for (x, y, pixel) in ink.enumerate_pixels() {
            tile.change(left + x, top + y, |under| multiply(under, pixel.0.map(f32::from)));
        }
        if let Some((letter, colour)) = index {
            let size = width as f32 * 0.39;
            let at = (width as f32 * 0.94 - self.advance(letter, size), (size * 0.8).round());
            tile.letter(&self.font, letter, size, at, colour);
        }
        tile
    }

    pub fn back(width: u32) -> Painting {
        Self::body(width, BACK, FACE).0
    }

    /// Paints a blank tile lying flat, with its underside showing along the bottom. Also returns
    /// the height of its top side.
    fn body(width: u32, top: Colour, underside: Colour) -> (Painting, u32) {
        let top_height = width * 4 / 3 - 2;
        let mut tile = Painting::felt(width, top_height + width / 11);
        tile.slab(top_height as f32 / 2., tile.height as f32, underside);
        tile.slab(0., top_height as f32, top);
        (tile, top_height)
    }

    pub fn glyph(&self, letter: char, height: u32) -> Painting {
        let size = height as f32;
        let mut glyph = Painting::felt(self.advance(letter, size).round() as u32, height);
        glyph.letter(&self.font, letter, size, (0., (size * 0.8).round()), FACE);
        glyph
    }

    fn advance(&self, letter: char, size: f32) -> f32 {
        self.font.as_scaled(PxScale::from(size)).h_advance(self.font.glyph_id(letter))
    }
}

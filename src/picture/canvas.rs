//! A sheet of felt to draw on, and its encoding as a PNG.

use super::Tint;
use super::atlas::{FELT, PALETTE, Sprite};

pub(super) struct Canvas {
    width: usize,
    pixels: Vec<u8>,
}

impl Canvas {
    pub fn new(width: usize, height: usize) -> Self {
        Self { width, pixels: vec![FELT; width * height] }
    }

    fn lines_from(&mut self, x: usize, y: usize) -> impl Iterator<Item = &mut [u8]> {
        self.pixels.chunks_exact_mut(self.width).skip(y).filter_map(move |line| line.get_mut(x..))
    }

    pub fn fill(&mut self, (x, y): (usize, usize), (width, height): (usize, usize), colour: u8) {
        for line in self.lines_from(x, y).take(height) {
            let end = width.min(line.len());
            line[..end].fill(colour);
        }
    }

    pub fn sprite(&mut self, (x, y): (usize, usize), sprite: Sprite, tint: Tint) {
        let offset = tint.offset();
        for (line, source) in self.lines_from(x, y).zip(sprite.lines()) {
            for (pixel, colour) in line.iter_mut().zip(source) {
                *pixel = colour + offset;
            }
        }
    }

    /// Draws the sprite rotated a quarter turn anticlockwise.
    pub fn sprite_sideways(&mut self, (x, y): (usize, usize), sprite: Sprite) {
        for (line, column) in self.lines_from(x, y).zip((0..sprite.width).rev()) {
            for (pixel, source) in line.iter_mut().zip(sprite.lines()) {
                *pixel = source[column];
            }
        }
    }

    pub fn label(&mut self, (mut x, y): (usize, usize), label: &str, tint: Tint) {
        for glyph in Sprite::glyphs(label) {
            self.sprite((x, y), glyph, tint);
            x += glyph.width;
        }
    }

    pub fn png(&self) -> Vec<u8> {
        self.encode(png::ColorType::Indexed, &self.pixels)
    }

    /// Encodes the canvas as a PNG with transparency. `alpha` gives the opacity of the pixel at (x,
    /// y).
    pub fn cut_out(&self, alpha: impl Fn(usize, usize) -> u8) -> Vec<u8> {
        let (palette, _) = PALETTE.as_chunks::<3>();
        let mut data = Vec::with_capacity(4 * self.pixels.len());
        for (at, &colour) in self.pixels.iter().enumerate() {
            let [red, green, blue] = palette[usize::from(colour)];
            data.extend([red, green, blue, alpha(at % self.width, at / self.width)]);
        }
        self.encode(png::ColorType::Rgba, &data)
    }

    fn encode(&self, colour_type: png::ColorType, data: &[u8]) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(data.len() / 8);
        let height = self.pixels.len() / self.width;
        let mut encoder = png::Encoder::new(&mut bytes, self.width as u32, height as u32);
        encoder.set_color(colour_type);
        if colour_type == png::ColorType::Indexed {
            encoder.set_palette(PALETTE);
        }
        // PNG filters predict a pixel's value from its neighbours, which fails for palette indexes.
        encoder.set_filter(png::Filter::NoFilter);
        encoder.set_deflate_compression(png::DeflateCompression::Level(1));
        let written = encoder.write_header().and_then(|mut png| png.write_image_data(data));
        written.expect("a canvas is never empty, and writing to memory cannot fail");
        bytes
    }
}

pub(super) fn label_width(label: &str) -> usize {
    Sprite::glyphs(label).map(|glyph| glyph.width).sum()
}

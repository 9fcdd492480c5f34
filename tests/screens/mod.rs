//! Composes screenshots of 1920×1080 pixels from machi's own tiles, laid out as Tenhou lays them.

#![allow(clippy::unwrap_used, dead_code, reason = "tests and benchmarks each use a part")]

use image::imageops::{self, FilterType};
use image::{Rgb, RgbImage};
use machi::mahjong::{Hand, Tile};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// The pixels of one step across the table, which is a discard's width, and of one step down it.
const STEP: (f32, f32) = (47., 38.);
const CENTRE: (f32, f32) = (980., 540.);
const TILE_DEPTH: f32 = 1.38;
const ROW_LENGTH: usize = 6;
/// The felt round a drawn hand, and the size of one of its tiles.
const MARGIN: u32 = 18;
const SPRITE: (u32, u32) = (60, 83);

pub struct Screen(pub RgbImage);

impl Screen {
    /// The hand on a grainy cloth, so that it compresses no better than a game's.
    pub fn of(hand: &str) -> Self {
        let mut dice = ChaCha8Rng::seed_from_u64(1);
        let cloth = |_, _| Rgb([30, 60, 110].map(|level: u8| level + dice.random_range(0..8)));
        let mut screen = RgbImage::from_fn(1920, 1080, cloth);
        imageops::replace(&mut screen, &drawn(&hand.parse().unwrap()), 555, 930);
        Self(screen)
    }

    /// A late table: a long river on each side, a riichi across, and an indicator.
    pub fn late_in_a_round(hand: &str) -> Self {
        Self::of(hand)
            .with_seat(2)
            .with_river(0, "1z 9m 1p 7z 2z 9s 1m 6z 9p 2m 7p 3z 1s 5m")
            .with_river(1, "4z 1s 9p 2z 6z 1m 8p 2s 9m 7z 4p 6m 1z 7s")
            .with_river(2, "3z 9s 1p 4z 2m 8p 7z 5s 8m* 1z 9m 2s 4m 7p")
            .with_river(3, "9p 2z 1m 3z 1s 6z 2p 9s 7m 4z 1p 6s 3m 7s")
            .with_indicator("3s")
    }

    /// Adds the panel, with the player's own wind as its number from East, which is 1.
    pub fn with_seat(mut self, wind: usize) -> Self {
        let panel = RgbImage::from_pixel(1, 1, Rgb([25; 3]));
        self.lay(&panel, 0, (0., 0.), (5.9, 5.9));
        for side in 0..4 {
            let face = imageops::grayscale(&face(&format!("{}z", (wind + side - 1) % 4 + 1)));
            let glyph = imageops::crop_imm(&face, 6, 18, 48, 56).to_image();
            let mark = RgbImage::from_fn(48, 56, |x, y| Rgb([255 - glyph[(x, y)][0]; 3]));
            let place = [(-1.1, 2.5), (-1.6, 2.43), (-1.1, 2.), (-1.1, 2.43)][side];
            self.lay(&mark, side, place, (0.9, 0.9));
        }
        self
    }

    /// `side` counts in the order of play from the player's own. A `*` follows the riichi tile.
    pub fn with_river(mut self, side: usize, tiles: &str) -> Self {
        let (first_row, depth) = if side.is_multiple_of(2) { (3.8, 1.48) } else { (3.63, 1.31) };
        let mut edge = 0.;
        for (at, tile) in tiles.split(' ').enumerate() {
            if at % ROW_LENGTH == 0 {
                edge = -3.;
            }
            let out = first_row + (at / ROW_LENGTH) as f32 * depth;
            edge += self.lay_tile(tile, side, (edge, out), depth);
        }
        self
    }

    /// Adds calls, in the order in which their owner sees them. A `*` follows each called tile.
    pub fn with_calls(mut self, side: usize, tiles: &str) -> Self {
        let out = if side.is_multiple_of(2) { 11.35 } else { 11.1 };
        let mut edge = 11.7 - 1.13 * tiles.split(' ').count() as f32;
        for tile in tiles.split(' ') {
            edge += self.lay_tile(tile, side, (edge, out), TILE_DEPTH);
        }
        self
    }

    pub fn with_indicator(mut self, tile: &str) -> Self {
        self.lay_tile(tile, 2, (3., 8.7), TILE_DEPTH);
        self
    }

    /// Lays a tile with its left side at `edge`, and returns its width.
    fn lay_tile(&mut self, tile: &str, side: usize, (edge, out): (f32, f32), depth: f32) -> f32 {
        let (face, size) = match tile.strip_suffix('*') {
            Some(turned) => (imageops::rotate270(&face(turned)), (TILE_DEPTH, 1.)),
            None => (face(tile), (1., depth)),
        };
        self.lay(&face, side, (edge + size.0 / 2., out), size);
        size.0
    }

    /// Lays a piece as the player on `side` sees it, so far to their right and towards them.
    fn lay(&mut self, piece: &RgbImage, side: usize, place: (f32, f32), size: (f32, f32)) {
        let (mut piece, mut place, mut size) = (piece.clone(), place, size);
        for _ in 0..side {
            piece = imageops::rotate270(&piece);
            place = (place.1, -place.0);
            size = (size.1, size.0);
        }
        let (width, height) = (size.0 * STEP.0, size.1 * STEP.1);
        let piece = imageops::resize(&piece, width as u32, height as u32, FilterType::Triangle);
        let left = CENTRE.0 + place.0 * STEP.0 - width / 2.;
        let top = CENTRE.1 + place.1 * STEP.1 - height / 2.;
        imageops::replace(&mut self.0, &piece, left as i64, top as i64);
    }
}

pub fn drawn(hand: &Hand) -> RgbImage {
    image::load_from_memory(&machi::draw_hand(hand)).unwrap().into_rgb8()
}

fn face(tile: &str) -> RgbImage {
    let tile: Tile = tile.parse().unwrap();
    let row = drawn(&Hand::new(vec![tile], Vec::new(), None).unwrap());
    imageops::crop_imm(&row, MARGIN, MARGIN, SPRITE.0, SPRITE.1).to_image()
}

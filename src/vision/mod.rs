//! Reads a hand from a screenshot or a diagram.
//!
//! [`read`] takes the bytes of a file, and gives a [`Sighting`]. Each stage has a file:
//!
//! 1. `decode` turns the bytes into pixels.
//! 2. `detect` finds the box of every tile's face, with one small network.
//! 3. `lines` gathers the boxes into lines that could be a hand.
//! 4. `classify` says how likely each tile is for a box, with a second network.
//! 5. `arrange` and `calls` find the likeliest legal hand in a line, and note what is in doubt.
//! 6. `indicators` looks for Mahjong Soul's dora panel, by its place beside that hand.
//!
//! The networks in `models/` are made by `training/train.py`.

mod arrange;
mod calls;
mod classify;
mod decode;
mod detect;
mod indicators;
mod lines;
mod network;
mod rect;
#[cfg(test)]
mod tests;
mod webp;

use image::RgbImage;

use crate::mahjong::notation::Style;
use crate::mahjong::{Hand, Table, Tile, Words};
use arrange::Arrangement;
use rect::Rect;

pub(crate) const MOST_BYTES: usize = 20 << 20;
pub(crate) const MOST_PIXELS: u64 = 25_000_000;
pub(crate) const SHORTEST_SIDE: u32 = 32;
pub(crate) const LONGEST_SIDE: u32 = 16_384;

/// The picture is searched at each of these multiples of its usual scale, until a hand is whole.
const ZOOMS: [f32; 3] = [1., 0.55, 1.7];
/// A short hand counts only if its tiles take this share of the picture's width, as a river's do not.
const NARROWEST_SHORT_HAND_TILE: f32 = 1. / 25.;

/// What was read from a picture.
#[derive(Clone, Debug)]
pub(crate) struct Sighting {
    pub hand: Hand,
    pub indicators: Vec<Tile>,
    /// The tiles of the hand that may have been misread.
    pub doubtful: Vec<Tile>,
    /// Whether tiles or calls may be missing, or the hand may have too many.
    pub is_count_doubtful: bool,
}

/// Why a file gave no hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Illegible {
    NotAPicture,
    Damaged,
    /// In all, or along one side.
    TooManyPixels,
    TooSmall,
    NoHand,
}

impl Sighting {
    pub fn is_sure(&self) -> bool {
        self.doubtful.is_empty() && !self.is_count_doubtful
    }

    /// The hand and the indicators in mpsz.
    pub fn text(&self) -> String {
        let table = Table { indicators: self.indicators.clone(), ..Table::default() };
        Style::SUITED.hand(&self.hand) + &Style::SUITED.table(&Words { table, ..Words::default() })
    }
}

pub(crate) fn read(file: &[u8]) -> Result<Sighting, Illegible> {
    let picture = decode::decode(file)?;
    let mut short = None;
    for zoom in ZOOMS {
        match sight(&picture, zoom) {
            Some(whole) if whole.hand.missing_groups() == 0 => return Ok(whole),
            found => short = short.or(found),
        }
    }
    short.ok_or(Illegible::NoHand)
}

fn sight(picture: &RgbImage, zoom: f32) -> Option<Sighting> {
    let boxes = detect::faces(picture, zoom);
    let Arrangement { sighting, first_tile } = best_arrangement(picture, &boxes)?;
    let indicators = indicators::read(picture, &boxes, first_tile, &sighting.hand);
    Some(Sighting { indicators, ..sighting })
}

/// The whole hand with the largest tiles, or else the first short hand.
fn best_arrangement(picture: &RgbImage, boxes: &[Rect]) -> Option<Arrangement> {
    let mut short = None;
    for line in lines::lines(boxes) {
        let faces = classify::tiles(picture, &line.boxes);
        let Some(found) = arrange::arrange(&faces, line.tile) else { continue };
        if found.sighting.hand.missing_groups() == 0 {
            return Some(found);
        }
        let is_large = found.first_tile.width >= NARROWEST_SHORT_HAND_TILE * picture.width() as f32;
        if is_large && short.is_none() {
            short = Some(found);
        }
    }
    short
}

//! Reads a hand, and the table that it is at, from a screenshot, a diagram or a photo.
//!
//! [`read`] takes the bytes of a file, and gives a [`Sighting`]. Each stage has a file:
//!
//! 1. `decode` turns the bytes into pixels.
//! 2. `detect` finds the box of every tile's face, with one small network. `tilt` levels a
//!    picture in which they slope.
//! 3. `lines` gathers the boxes into lines that could be a hand.
//! 4. `classify` says how likely each tile is for a box, with a second network.
//! 5. `arrange` and `calls` find the likeliest legal hand in a line, and note what is in doubt.
//!    `tidy` has a second look at an unbroken row.
//! 6. `indicators` looks for Mahjong Soul's dora, and `table` for the rivers, by their places beside
//!    that hand. `stock` keeps the whole picture within one set of tiles.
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
mod side;
mod stock;
mod table;
#[cfg(test)]
mod tests;
mod tidy;
mod tilt;
mod webp;

use std::ops::Range;

use image::RgbImage;

use crate::mahjong::notation::Style;
use crate::mahjong::{Flag, Hand, Tile, Words};
use arrange::{Arrangement, Count};
use rect::Rect;
pub(crate) use side::Side;
use stock::Stock;
pub(crate) use table::{Called, SeenPlayer, SeenTable};

pub(crate) const MOST_BYTES: usize = 20 << 20;
pub(crate) const MOST_PIXELS: u64 = 25_000_000;
pub(crate) const SHORTEST_SIDE: u32 = 32;
pub(crate) const LONGEST_SIDE: u32 = 16_384;

/// The picture is searched at each of these multiples of its usual scale, until a hand is whole.
const ZOOMS: [f32; 3] = [1., 0.55, 1.7];
/// A short hand counts only if its tiles take this share of the picture's width, as a river's do not.
const NARROWEST_SHORT_HAND_TILE: f32 = 1. / 25.;
/// A table has some tile at least this far above the hand, in widths of the hand's tiles.
const NEAREST_RIVER: f32 = 3.;
/// Mahjong Soul's win screen rises to the right by about six degrees. These are in radians.
const WIN_SCREEN_TILTS: Range<f32> = -0.15..-0.05;

/// What was read from a picture.
#[derive(Clone, Debug)]
pub(crate) struct Sighting {
    pub hand: Hand,
    pub indicators: Vec<Tile>,
    pub ura_indicators: Vec<Tile>,
    pub table: Option<SeenTable>,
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
    /// The hand alone. Its count is sure if it is plainly so, or is the kind that is `trusted` here.
    fn of(found: Arrangement, trusted: Count) -> Self {
        Self {
            hand: found.hand,
            indicators: Vec::new(),
            ura_indicators: Vec::new(),
            table: None,
            doubtful: found.doubtful,
            is_count_doubtful: found.count != Count::Sure && found.count != trusted,
        }
    }

    /// Whether the hand is sure. Each river says so for itself.
    pub fn is_sure(&self) -> bool {
        self.doubtful.is_empty() && !self.is_count_doubtful
    }

    /// The hand and the indicators in mpsz.
    pub fn text(&self) -> String {
        let mut words = Words::default();
        words.table.indicators.clone_from(&self.indicators);
        words.table.ura_indicators.clone_from(&self.ura_indicators);
        if !self.ura_indicators.is_empty() {
            words.flags.push(Flag::Riichi);
        }
        Style::SUITED.hand(&self.hand) + &Style::SUITED.all_words(&words)
    }
}

pub(crate) fn read(file: &[u8]) -> Result<Sighting, Illegible> {
    let picture = decode::decode(file)?;
    let boxes = detect::faces(&picture, ZOOMS[0]);
    let Some(angle) = tilt::of(&boxes) else {
        let (found, boxes) = find_a_hand(&picture, boxes)?;
        return Ok(at_a_table(&picture, &boxes, found));
    };
    let level = tilt::levelled(&picture, angle);
    let (found, boxes) = find_a_hand(&level, detect::faces(&level, ZOOMS[0]))?;
    if WIN_SCREEN_TILTS.contains(&angle) {
        return Ok(on_a_win_screen(&level, &boxes, found));
    }
    Ok(Sighting::of(found, Count::Sure))
}

/// The hand, and the boxes among which it was found. `boxes` are those at the first zoom.
fn find_a_hand(
    picture: &RgbImage,
    mut boxes: Vec<Rect>,
) -> Result<(Arrangement, Vec<Rect>), Illegible> {
    let mut short: Option<(Arrangement, Vec<Rect>)> = None;
    for zoom in ZOOMS {
        if zoom != ZOOMS[0] {
            boxes = detect::faces(picture, zoom);
        }
        for line in lines::lines(&boxes) {
            if short.as_ref().is_some_and(|(short, _)| overshadows(short, line.tile)) {
                continue;
            }
            let faces = classify::tiles(picture, &line.boxes, Side::Own);
            let found = arrange::arrange(&faces, line.tile);
            let Some(found) = tidy::reread(picture, &faces, line.tile, found) else { continue };
            if found.hand.missing_groups() == 0 {
                return Ok((found, boxes));
            }
            let width = found.first_tile.width / picture.width() as f32;
            let is_better = short.as_ref().is_none_or(|(short, _)| has_more_of(&found, short));
            if width >= NARROWEST_SHORT_HAND_TILE && is_better {
                short = Some((found, boxes.clone()));
            }
        }
    }
    short.ok_or(Illegible::NoHand)
}

/// Whether `found` is the same row as `short`, with more of its tiles.
fn has_more_of(found: &Arrangement, short: &Arrangement) -> bool {
    found.first_tile.is_beside(short.first_tile)
        && found.hand.tiles().count() > short.hand.tiles().count()
}

/// Whether a line of tiles like `tile` must be another player's, given most of a larger hand below.
fn overshadows(short: &Arrangement, tile: Rect) -> bool {
    let own = short.first_tile;
    short.hand.missing_groups() <= 2 && tile.height < 0.85 * own.height && tile.y < own.y
}

fn on_a_win_screen(picture: &RgbImage, boxes: &[Rect], found: Arrangement) -> Sighting {
    let mut stock = Stock::without(found.hand.tiles());
    match indicators::under_a_win(picture, boxes, found.first_tile, &mut stock) {
        Some((indicators, ura_indicators)) => {
            Sighting { indicators, ura_indicators, ..Sighting::of(found, Count::SureOnAWinScreen) }
        }
        None => Sighting::of(found, Count::Sure),
    }
}

fn at_a_table(picture: &RgbImage, boxes: &[Rect], found: Arrangement) -> Sighting {
    let first_tile = found.first_tile;
    if !boxes.iter().any(|face| face.y < first_tile.y - NEAREST_RIVER * first_tile.width) {
        return Sighting::of(found, Count::Sure);
    }
    let closer = detect::closer_look(picture, first_tile);
    let boxes = closer.as_deref().unwrap_or(boxes);
    let mut stock = Stock::without(found.hand.tiles());
    let mut indicators = indicators::on_the_panel(picture, boxes, first_tile, &mut stock);
    let table = table::read(picture, boxes, first_tile, &found.hand, &mut stock);
    let mut trusted = Count::Sure;
    if let Some(table) = table.as_ref().filter(|table| table.is_flat) {
        indicators.clone_from(&table.indicators);
        trusted = Count::SureInTenhou;
    }
    Sighting { indicators, table, ..Sighting::of(found, trusted) }
}

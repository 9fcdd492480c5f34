//! Says which tile is in a box, and how likely each of the others is.

use image::imageops::{self, FilterType};
use image::{Rgb, RgbImage};

use super::network::{CLASSIFIER, sigmoid};
use super::rect::Rect;
use crate::mahjong::{Kind, Tile};

const CROP_SIZE: (u32, u32) = (32, 40);
/// The classifier sees this share of a box's size beyond each of its sides.
const CROP_MARGIN: f32 = 0.08;
/// The 34 kinds and the three red fives, in the order of [`Tile::all`].
const TILES: usize = Kind::COUNT + 3;

/// A tile as it was seen.
#[derive(Clone, Debug)]
pub(super) struct Face {
    pub rect: Rect,
    pub is_sideways: bool,
    /// The chance of each tile. What is left of 1 is the chance that the box holds no tile.
    chances: Vec<f32>,
}

impl Face {
    pub fn chances(&self) -> impl Iterator<Item = (Tile, f32)> {
        Tile::all().zip(self.chances.iter().copied())
    }

    /// The likeliest of the tiles that `is_allowed`, with its chance.
    pub fn likeliest(&self, is_allowed: impl Fn(Tile) -> bool) -> Option<(Tile, f32)> {
        self.chances().filter(|&(tile, _)| is_allowed(tile)).max_by(|a, b| a.1.total_cmp(&b.1))
    }

    pub fn chance_of_a_tile(&self) -> f32 {
        self.chances.iter().sum()
    }
}

/// Classifies each box.
pub(super) fn tiles(picture: &RgbImage, boxes: &[Rect]) -> Vec<Face> {
    let crops: Vec<RgbImage> = boxes.iter().map(|&rect| crop(picture, rect)).collect();
    let logits = CLASSIFIER.run::<2>(&crops);
    // After the tiles come a logit for "no tile", and one for lying sideways.
    let face = |(&rect, logits): (&Rect, &[f32; TILES + 2])| {
        let [classes @ .., sideways] = logits;
        let highest = classes.iter().copied().fold(f32::MIN, f32::max);
        let weights = classes.map(|logit| (logit - highest).exp());
        let total: f32 = weights.iter().sum();
        let chances = weights[..TILES].iter().map(|weight| weight / total).collect();
        Face { rect, is_sideways: sigmoid(*sideways) > 0.5, chances }
    };
    boxes.iter().zip(logits.as_chunks().0).map(face).collect()
}

/// The box with its margin, which is black where it reaches past the picture.
fn crop(picture: &RgbImage, rect: Rect) -> RgbImage {
    let size = |side: f32, most: u32| ((side * (1. + 2. * CROP_MARGIN)) as u32).clamp(1, 2 * most);
    let (width, height) = (size(rect.width, picture.width()), size(rect.height, picture.height()));
    let start = |centre: f32, size: u32| (centre - size as f32 / 2.).round() as i32;
    let (left, top) = (start(rect.x, width), start(rect.y, height));
    let cut = RgbImage::from_fn(width, height, |x, y| {
        let place = x.checked_add_signed(left).zip(y.checked_add_signed(top));
        place.and_then(|(x, y)| picture.get_pixel_checked(x, y)).copied().unwrap_or(Rgb([0; 3]))
    });
    imageops::resize(&cut, CROP_SIZE.0, CROP_SIZE.1, FilterType::Triangle)
}

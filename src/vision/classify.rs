//! Says which tile is in a box, and how likely each of the others is.

use image::RgbImage;
use image::imageops::{self, FilterType};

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
    /// After the tiles' logits come one for "no tile", and one for lying sideways.
    fn from_logits(rect: Rect, logits: &[f32; TILES + 2]) -> Self {
        let [classes @ .., sideways] = logits;
        let mut highest = f32::MIN;
        for &logit in classes {
            highest = highest.max(logit);
        }
        let weights = classes.map(|logit| (logit - highest).exp());
        let total: f32 = weights.iter().sum();
        let chances = weights[..TILES].iter().map(|weight| weight / total).collect();
        Self { rect, is_sideways: sigmoid(*sideways) > 0.5, chances }
    }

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
    let (logits_by_box, _) = logits.as_chunks();
    boxes.iter().zip(logits_by_box).map(|(&rect, logits)| Face::from_logits(rect, logits)).collect()
}

/// The box with its margin, which is black where it reaches past the picture.
fn crop(picture: &RgbImage, rect: Rect) -> RgbImage {
    let width = with_margin(rect.width, picture.width());
    let height = with_margin(rect.height, picture.height());
    let left = (rect.x - width as f32 / 2.).round() as i32;
    let top = (rect.y - height as f32 / 2.).round() as i32;
    let mut cut = RgbImage::new(width, height);
    for (x, y, pixel) in cut.enumerate_pixels_mut() {
        if let Some(x) = x.checked_add_signed(left)
            && let Some(y) = y.checked_add_signed(top)
            && let Some(source) = picture.get_pixel_checked(x, y)
        {
            *pixel = *source;
        }
    }
    imageops::resize(&cut, CROP_SIZE.0, CROP_SIZE.1, FilterType::Triangle)
}

fn with_margin(side: f32, pictures_side: u32) -> u32 {
    ((side * (1. + 2. * CROP_MARGIN)) as u32).clamp(1, 2 * pictures_side)
}

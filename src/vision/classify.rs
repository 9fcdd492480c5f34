//! Says which tile is in a box, and how likely each of the others is.

use image::RgbImage;
use image::imageops::{self, FilterType};

use super::network::{CLASSIFIER, sigmoid};
use super::rect::Rect;
use super::side::Side;
use crate::mahjong::{Kind, Tile, Wind};

const CROP_SIZE: (u32, u32) = (32, 40);
/// The classifier sees this share of a box's size beyond each of its sides.
const CROP_MARGIN: f32 = 0.08;
/// The 34 kinds and the three red fives, in the order of [`Tile::all`].
const TILES: usize = Kind::COUNT + 3;
/// After the tiles comes a class for "no tile", and then one for each wind's mark on a table.
const FIRST_MARK: usize = TILES + 1;
const CLASSES: usize = FIRST_MARK + Wind::ALL.len();

/// A tile as it was seen.
#[derive(Clone, Debug)]
pub(super) struct Face {
    pub rect: Rect,
    pub is_sideways: bool,
    chances: [f32; CLASSES],
}

impl Face {
    /// After the classes' logits comes one for lying sideways.
    fn from_logits(rect: Rect, logits: &[f32; CLASSES + 1]) -> Self {
        let [classes @ .., sideways] = logits;
        let mut highest = f32::MIN;
        for &logit in classes {
            highest = highest.max(logit);
        }
        let weights = classes.map(|logit| (logit - highest).exp());
        let total: f32 = weights.iter().sum();
        let chances = weights.map(|weight| weight / total);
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
        self.chances[..TILES].iter().sum()
    }

    /// A dark tile of a wind looks like that wind's mark, so both count.
    pub fn chance_of_the_mark(&self, wind: Wind) -> f32 {
        self.chances[FIRST_MARK + wind as usize] + self.chances[wind.kind().index()]
    }
}

/// Classifies each box, as the player on `side` sees it.
pub(super) fn tiles(picture: &RgbImage, boxes: &[Rect], side: Side) -> Vec<Face> {
    let mut crops = Vec::new();
    for &rect in boxes {
        let upright = side.upright(crop(picture, rect));
        crops.push(imageops::resize(&upright, CROP_SIZE.0, CROP_SIZE.1, FilterType::Triangle));
    }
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
    cut
}

fn with_margin(side: f32, pictures_side: u32) -> u32 {
    ((side * (1. + 2. * CROP_MARGIN)) as u32).clamp(1, 2 * pictures_side)
}

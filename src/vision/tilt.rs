//! Levels a picture whose row of tiles slopes, as on Mahjong Soul's win screen or in a photo.

use image::imageops::{self, FilterType};
use image::{Rgb, RgbImage};

use super::rect::Rect;

/// A row that slopes by less than this many radians is read as it is.
const LEAST_TILT: f32 = 0.025;
/// The slope is taken from a row with at least so many pairs of neighbours.
const FEWEST_PAIRS: usize = 6;
/// A picture is shrunk to this length before it is turned, which bounds the work.
const LONGEST_LEVELLED: u32 = 1400;

/// The angle by which the row of the largest tiles falls to the right, if it is not level.
pub(super) fn of(faces: &[Rect]) -> Option<f32> {
    let mut pairs = Vec::new();
    for &left in faces {
        if let Some(&right) = faces.iter().find(|&&right| are_neighbours(left, right)) {
            pairs.push((left, right));
        }
    }
    pairs.sort_by(|a, b| b.0.height.total_cmp(&a.0.height));
    let (large, _) = *pairs.get(FEWEST_PAIRS - 1)?;
    let mut slopes = Vec::new();
    for (left, right) in pairs {
        if left.height > 0.85 * large.height {
            slopes.push((right.y - left.y) / (right.x - left.x));
        }
    }
    // A raised tile gives a steep slope, so the outer quarters are left out.
    slopes.sort_by(f32::total_cmp);
    let middle = &slopes[slopes.len() / 4..slopes.len() - slopes.len() / 4];
    let angle = (middle.iter().sum::<f32>() / middle.len() as f32).atan();
    if angle.abs() > LEAST_TILT { Some(angle) } else { None }
}

fn are_neighbours(left: Rect, right: Rect) -> bool {
    left.is_beside(right) && left.gap_to(right).abs() < 0.3
}

/// The whole picture, turned so that a row which falls by `angle` lies level.
pub(super) fn levelled(picture: &RgbImage, angle: f32) -> RgbImage {
    let longest = picture.width().max(picture.height());
    if longest > LONGEST_LEVELLED {
        let [width, height] = [picture.width(), picture.height()]
            .map(|side| (side * LONGEST_LEVELLED / longest).max(1));
        return levelled(&imageops::resize(picture, width, height, FilterType::Triangle), angle);
    }
    let (sine, cosine) = angle.sin_cos();
    let (width, height) = (picture.width() as f32, picture.height() as f32);
    let new_width = width * cosine + height * sine.abs();
    let new_height = height * cosine + width * sine.abs();
    RgbImage::from_fn(new_width as u32, new_height as u32, |x, y| {
        let (x, y) = (x as f32 - new_width / 2., y as f32 - new_height / 2.);
        let from_x = width / 2. + x * cosine - y * sine;
        let from_y = height / 2. + x * sine + y * cosine;
        imageops::interpolate_bilinear(picture, from_x, from_y).unwrap_or(Rgb([0; 3]))
    })
}

//! Finds the faces of tiles, wherever they are in a picture.

use image::RgbImage;
use image::imageops::{self, FilterType};

use super::network::{DETECTOR, sigmoid};
use super::rect::Rect;

/// The detector gives one cell of output for each square of this many pixels.
const STRIDE: usize = 4;
/// The sides of the detector's input are multiples of this.
const SIDE_UNIT: u32 = 16;
/// The detector knows tiles from 10 to 60 pixels wide. A whole screen is shrunk to this many
/// pixels, and a strip that is little more than the hand to this width.
const SCREEN_PIXELS: f32 = 290_000.;
const STRIP_WIDTH: f32 = 540.;
/// The bar is low, since the classifier turns down a box that holds no tile.
const LEAST_CHANCE: f32 = 0.2;
const MOST_FACES: usize = 300;
/// A box with a longer side than this in the detector's input is no tile, and is costly to cut out.
const LONGEST_FACE: f32 = 240.;

/// The boxes of the faces, from left to right.
pub(super) fn faces(picture: &RgbImage, zoom: f32) -> Vec<Rect> {
    let width = picture.width() as f32;
    let height = picture.height() as f32;
    let is_strip = width > 2.6 * height;
    let usual =
        if is_strip { STRIP_WIDTH / width } else { (SCREEN_PIXELS / width / height).sqrt() };
    let scale = zoom * usual.min(2.);
    let input = scaled_and_padded(picture, scale);
    let columns = input.width() as usize / STRIDE;
    let maps = DETECTOR.run::<4>(&[input]);

    // The five maps give each cell's logit of being a centre, the offset to that, and its size.
    let cells = maps.len() / 5;
    let mut likely: Vec<usize> =
        (0..cells).filter(|&at| sigmoid(maps[at]) > LEAST_CHANCE).collect();
    likely.sort_by(|&a, &b| maps[b].total_cmp(&maps[a]));
    let pixels = STRIDE as f32 / scale;
    let mut faces: Vec<Rect> = Vec::new();
    for at in likely {
        let [across, down, log_width, log_height] = [1, 2, 3, 4].map(|map| maps[map * cells + at]);
        let face = Rect {
            x: ((at % columns) as f32 + 0.5 + across) * pixels,
            y: ((at / columns) as f32 + 0.5 + down) * pixels,
            width: log_width.exp() * pixels,
            height: log_height.exp() * pixels,
        };
        if face.width.max(face.height) * scale > LONGEST_FACE {
            continue;
        }
        if faces.len() < MOST_FACES && !faces.iter().any(|&found| found.coincides_with(face)) {
            faces.push(face);
        }
    }
    faces.sort_by(|a, b| a.x.total_cmp(&b.x));
    faces
}

fn scaled_and_padded(picture: &RgbImage, scale: f32) -> RgbImage {
    let [width, height] = [picture.width(), picture.height()]
        .map(|side| ((side as f32 * scale).round() as u32).max(1));
    // Averaging whole pixels is much faster than a filter, and as good once there are several.
    let scaled = if scale < 0.5 {
        imageops::thumbnail(picture, width, height)
    } else {
        imageops::resize(picture, width, height, FilterType::Triangle)
    };
    let mut padded =
        RgbImage::new(width.next_multiple_of(SIDE_UNIT), height.next_multiple_of(SIDE_UNIT));
    imageops::replace(&mut padded, &scaled, 0, 0);
    padded
}

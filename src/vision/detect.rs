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
/// How far a game's screen may reach left of the hand's first tile, above it, and right of it, in
/// widths of that tile.
const SCREEN_BEFORE_THE_HAND: (f32, f32) = (4., 15.);
const SCREEN_AFTER_THE_FIRST_TILE: f32 = 17.;
/// A table is clear if the hand's tiles are about so many pixels wide in the detector's input.
const CLEAR_HAND_TILE: f32 = 32.;
const NARROWEST_CLEAR_HAND_TILE: f32 = 28.5;
/// The bar is low, since the classifier turns down a box that holds no tile.
const LEAST_CHANCE: f32 = 0.2;
const MOST_FACES: usize = 300;
/// A box with a longer side than this in the detector's input is no tile, and is costly to cut out.
const LONGEST_FACE: f32 = 240.;

/// The boxes of the faces, from left to right.
pub(super) fn faces(picture: &RgbImage, zoom: f32) -> Vec<Rect> {
    faces_at(picture, zoom * usual_scale(picture))
}

fn usual_scale(picture: &RgbImage) -> f32 {
    let width = picture.width() as f32;
    let height = picture.height() as f32;
    let is_strip = width > 2.6 * height;
    let usual =
        if is_strip { STRIP_WIDTH / width } else { (SCREEN_PIXELS / width / height).sqrt() };
    usual.min(2.)
}

/// The boxes round a hand that fills too little of the picture for its table to be clear, as in a
/// window on a desktop.
pub(super) fn closer_look(picture: &RgbImage, first_tile: Rect) -> Option<Vec<Rect>> {
    let unit = first_tile.width;
    if unit * usual_scale(picture) >= NARROWEST_CLEAR_HAND_TILE {
        return None;
    }
    let left = (first_tile.x - SCREEN_BEFORE_THE_HAND.0 * unit).max(0.) as u32;
    let top = (first_tile.y - SCREEN_BEFORE_THE_HAND.1 * unit).max(0.) as u32;
    let right = (first_tile.x + SCREEN_AFTER_THE_FIRST_TILE * unit) as u32;
    let (width, height) = (right.saturating_sub(left), (first_tile.y as u32).saturating_sub(top));
    let screen = imageops::crop_imm(picture, left, top, width, height).to_image();
    if screen.is_empty() {
        return None;
    }
    let mut found = faces_at(&screen, (CLEAR_HAND_TILE / unit).min(2.));
    for face in &mut found {
        face.x += left as f32;
        face.y += top as f32;
    }
    Some(found)
}

fn faces_at(picture: &RgbImage, scale: f32) -> Vec<Rect> {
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
    // Averaging whole pixels is much faster than a filter, and as good for a picture that shrinks this much.
    let scaled = if scale < 0.7 {
        imageops::thumbnail(picture, width, height)
    } else {
        imageops::resize(picture, width, height, FilterType::Triangle)
    };
    let mut padded =
        RgbImage::new(width.next_multiple_of(SIDE_UNIT), height.next_multiple_of(SIDE_UNIT));
    imageops::replace(&mut padded, &scaled, 0, 0);
    padded
}

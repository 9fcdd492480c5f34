//! Reads an unbroken row of upright tiles, as in a photo, from its two ends alone.
//!
//! Real tiles touch and show no line between them, so their boxes are often too wide or too narrow.
//! But they are evenly spaced, and that gives better boxes.

use image::RgbImage;

use super::arrange::{self, Arrangement, Count};
use super::classify::{self, Face};
use super::rect::Rect;
use super::side::Side;

const HAND_SIZES: [usize; 2] = [13, 14];
/// In an unbroken row, no step from one tile to the next is so many times the even step.
const LONGEST_STEP: f32 = 1.2;
const CLEAR_CHANCE: f32 = 0.6;

/// A better reading of `line` than `found`, if it is an unbroken row. Otherwise, `found`.
pub(super) fn reread(
    picture: &RgbImage,
    line: &[Face],
    tile: Rect,
    mut found: Option<Arrangement>,
) -> Option<Arrangement> {
    if found.as_ref().is_some_and(is_a_sure_closed_hand) {
        return found;
    }
    let tiles: Vec<&Face> = line.iter().filter(|face| face.chance_of_a_tile() > 0.5).collect();
    if tiles.iter().any(|face| face.is_sideways) {
        return found;
    }
    for size in HAND_SIZES {
        let Some(boxes) = even_boxes(&tiles, tile.height, size) else { continue };
        if let Some(even) = read(picture, &boxes) {
            // The first reading knows the gap to a drawn tile, and any doubt about the ends.
            return found.filter(|found| has_the_same_tiles(found, &even)).or(Some(even));
        }
        // Nothing sets a call apart in such a row.
        if let Some(found) = found.as_mut().filter(|found| !found.hand.melds().is_empty()) {
            found.count = Count::Doubtful;
        }
    }
    found
}

fn has_the_same_tiles(first: &Arrangement, second: &Arrangement) -> bool {
    first.hand.concealed() == second.hand.concealed()
}

fn is_a_sure_closed_hand(found: &Arrangement) -> bool {
    found.count == Count::Sure && found.doubtful.is_empty() && found.hand.melds().is_empty()
}

/// Boxes for so many tiles from the first of `tiles` to the last, and for one more beyond each end.
fn even_boxes(tiles: &[&Face], height: f32, size: usize) -> Option<Vec<Rect>> {
    let (first, last) = (tiles.first()?.rect, tiles.last()?.rect);
    let steps = (size - 1) as f32;
    let (width, drop) = ((last.x - first.x) / steps, (last.y - first.y) / steps);
    let is_broken =
        tiles.windows(2).any(|pair| pair[1].rect.x - pair[0].rect.x > LONGEST_STEP * width);
    if is_broken || tiles.len().abs_diff(size) > 1 {
        return None;
    }
    let mut boxes = Vec::new();
    for at in 0..size + 2 {
        let place = at as f32 - 1.;
        boxes.push(Rect { x: first.x + place * width, y: first.y + place * drop, width, height });
    }
    Some(boxes)
}

/// The hand in all but the outer two of `boxes`, if each of its tiles is clear.
fn read(picture: &RgbImage, boxes: &[Rect]) -> Option<Arrangement> {
    let faces = classify::tiles(picture, boxes, Side::Own);
    let [_, hand @ .., _] = &faces[..] else { return None };
    let is_clear = |face: &Face| face.chances().any(|(_, chance)| chance > CLEAR_CHANCE);
    if !hand.iter().all(is_clear) {
        return None;
    }
    let found = arrange::arrange(&faces, hand.first()?.rect)?;
    if found.hand.concealed().len() == hand.len() { Some(found) } else { None }
}

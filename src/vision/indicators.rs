//! Reads Mahjong Soul's dora indicators, from the panel at the top left or from the win screen.

use image::RgbImage;

use super::classify::{self, Face};
use super::rect::Rect;
use super::side::Side;
use super::stock::Stock;
use crate::mahjong::{Kind, Suit, Tile};

const SLOTS: usize = 5;
/// An indicator on the panel is at least so many times as tall as it is wide.
const FLATTEST_FACE: f32 = 1.35;
const SURE_CHANCE: f32 = 0.8;
/// The white side of any tile looks much like a haku.
const SURE_CHANCE_OF_HAKU: f32 = 0.93;
const HAKU: Kind = Kind::of(Suit::Honour, 5);

/// The indicators on the panel, or none unless all are clear. `first_tile` is the hand's left end.
pub(super) fn on_the_panel(
    picture: &RgbImage,
    boxes: &[Rect],
    first_tile: Rect,
    stock: &mut Stock,
) -> Vec<Tile> {
    let firsts = boxes.iter().filter(|&&face| could_open_the_panel(face, first_tile));
    for &first in firsts.take(SLOTS) {
        // Beside the backs, a face with little ink at its ends gets too short a box.
        let first = Rect { height: first.height.max(FLATTEST_FACE * first.width), ..first };
        let faces = run_from(picture, boxes, first);
        if !faces.is_empty() {
            return named(&faces, stock).unwrap_or_default();
        }
    }
    Vec::new()
}

fn could_open_the_panel(face: Rect, first_tile: Rect) -> bool {
    // Distances are in widths of the hand's tiles, so that they hold for any window.
    let unit = first_tile.width;
    (1.0..7.).contains(&((first_tile.x - face.x) / unit))
        && (7.5..14.).contains(&((first_tile.y - face.y) / unit))
        && (0.45..0.75).contains(&(face.width / unit))
        && face.height > 0.95 * face.width
}

/// The dora and the ura indicators, which a win screen shows side by side under the hand.
pub(super) fn under_a_win(
    picture: &RgbImage,
    boxes: &[Rect],
    first_tile: Rect,
    stock: &mut Stock,
) -> Option<(Vec<Tile>, Vec<Tile>)> {
    let mut runs: Vec<Vec<Face>> = Vec::new();
    let mut leftmost = first_tile.x;
    for &first in boxes {
        let drop = (first.y - first_tile.y) / first_tile.height;
        let is_smaller = (0.6..0.97).contains(&(first.width / first_tile.width));
        if first.x > leftmost && is_smaller && (1.1..2.6).contains(&drop) {
            let run = run_from(picture, boxes, first);
            if !run.is_empty() {
                leftmost = first.x + SLOTS as f32 * first.width;
                runs.push(run);
            }
        }
    }
    match &runs[..] {
        [dora] => Some((named(dora, stock)?, Vec::new())),
        [dora, ura] if dora.len() == ura.len() => Some((named(dora, stock)?, named(ura, stock)?)),
        _ => None,
    }
}

/// The face-up tiles in the five slots that start at `first`.
fn run_from(picture: &RgbImage, boxes: &[Rect], first: Rect) -> Vec<Face> {
    let mut slots = vec![first];
    while slots.len() < SLOTS {
        let last = slots[slots.len() - 1];
        let is_next = |face: &&Rect| face.is_beside(first) && last.gap_to(**face).abs() < 0.4;
        // The detector may have missed a tile. The classifier will tell.
        slots.push(*boxes.iter().find(is_next).unwrap_or(&Rect { x: last.x + last.width, ..last }));
    }
    let faces = classify::tiles(picture, &slots, Side::Own);
    // A patterned back may pass for some tile, but not for one in particular.
    faces.into_iter().take_while(|face| face.chances().any(|(_, chance)| chance > 0.6)).collect()
}

/// The faces' tiles, unless any is unclear.
pub(super) fn named(faces: &[Face], stock: &mut Stock) -> Option<Vec<Tile>> {
    let mut tiles = Vec::new();
    for (tile, chance) in stock.name(faces)? {
        let least = if tile.kind() == HAKU { SURE_CHANCE_OF_HAKU } else { SURE_CHANCE };
        if chance <= least || tiles.len() == SLOTS {
            return None;
        }
        tiles.push(tile);
    }
    Some(tiles)
}

//! Reads Mahjong Soul's panel of dora indicators, which is far above the hand and to its left.

use image::RgbImage;

use super::classify;
use super::rect::Rect;
use crate::mahjong::{Hand, Kind, Suit, Tile};

const SLOTS: usize = 5;
const SURE_CHANCE: f32 = 0.85;
/// The white side of any tile looks much like a haku.
const SURE_CHANCE_OF_HAKU: f32 = 0.96;
const HAKU: Kind = Kind::of(Suit::Honour, 5);

/// The indicators, or none unless all are clear. `first_tile` is the left end of the hand.
pub(super) fn read(picture: &RgbImage, faces: &[Rect], first_tile: Rect, hand: &Hand) -> Vec<Tile> {
    let firsts = faces.iter().filter(|&&face| could_open_the_panel(face, first_tile));
    for &first in firsts.take(SLOTS) {
        if let Some(indicators) = panel(picture, faces, first, hand)
            && !indicators.is_empty()
        {
            return indicators;
        }
    }
    Vec::new()
}

fn could_open_the_panel(face: Rect, first_tile: Rect) -> bool {
    // Distances are in widths of the hand's tiles, so that they hold for any window.
    let unit = first_tile.width;
    (1.0..7.).contains(&((first_tile.x - face.x) / unit))
        && (7.5..14.).contains(&((first_tile.y - face.y) / unit))
        && (0.48..0.68).contains(&(face.width / unit))
        && face.height > 1.15 * face.width
}

fn panel(picture: &RgbImage, faces: &[Rect], first: Rect, hand: &Hand) -> Option<Vec<Tile>> {
    let mut slots = vec![first];
    for &face in faces.iter().filter(|face| face.x > first.x && face.is_beside(first)) {
        if slots.len() < SLOTS && slots.last().is_some_and(|last| last.gap_to(face) < 0.4) {
            slots.push(face);
        }
    }
    let seen = classify::tiles(picture, &slots);
    let mut indicators = Vec::new();
    for face in seen.iter().take_while(|face| face.chance_of_a_tile() > 0.5) {
        let (tile, chance) = face.likeliest(|tile| hand.left(tile.kind()) > 0)?;
        let least = if tile.kind() == HAKU { SURE_CHANCE_OF_HAKU } else { SURE_CHANCE };
        if chance <= least || face.is_sideways {
            return None;
        }
        indicators.push(tile);
    }
    Some(indicators)
}

//! Draws one tile on a transparent square, to stand in a line of text.

use super::Tint;
use super::atlas::Sprite;
use super::canvas::Canvas;
use crate::mahjong::Tile;

const SIDE: usize = 128;
/// The width of the felt left around the tile, without which the tile would vanish on a light
/// theme.
const RIM: f32 = 2.5;
const CORNER_RADIUS: f32 = 12.;

/// Draws the tile as a PNG. An icon always has its corner index, since all servers share the same
/// icons whatever their settings.
pub(crate) fn icon(tile: Tile) -> Vec<u8> {
    let sprite = Sprite::icon(tile);
    let left = (SIDE - sprite.width) / 2;
    let top = (SIDE - sprite.height) / 2;
    let mut canvas = Canvas::new(SIDE, SIDE);
    canvas.sprite((left, top), sprite, Tint::Plain);

    canvas.cut_out(|x, y| {
        let distance = beyond(x, left, sprite.width).hypot(beyond(y, top, sprite.height));
        (255. * (CORNER_RADIUS + 0.5 - distance).clamp(0., 1.)) as u8
    })
}

/// How far the pixel `at` lies past the centre of the nearer rounded corner, along a side of the
/// tile that has this `start` and `length`.
fn beyond(at: usize, start: usize, length: usize) -> f32 {
    let half = length as f32 / 2.;
    let from_middle = (at as f32 + 0.5 - start as f32 - half).abs();
    (from_middle - (half + RIM - CORNER_RADIUS)).max(0.)
}

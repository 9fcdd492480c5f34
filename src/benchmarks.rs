//! Private work that the benchmarks time. They are separate crates, and so need public functions.

use crate::mahjong::notation::Style;
use crate::mahjong::{Hand, Kind, Position};
use crate::picture::Picture;
use crate::presenter::rows;
use crate::solver;

/// Draws one row of tiles as a PNG.
pub fn draw_hand(hand: &Hand) -> Vec<u8> {
    Picture::Tiles { rows: vec![rows::hand(hand)], corner_indexes: true }.png()
}

/// Gives `ready`, `win` and `value` for each cut that keeps the hand closest.
pub fn chances(hand: &Hand) -> Option<Vec<(Kind, [f32; 3])>> {
    let position = Position::of(hand.clone(), Style::SUITED);
    let chances = solver::chances(&position, &solver::discards(&position))?;
    Some(chances.into_iter().map(|(cut, its)| (cut, [its.ready, its.win, its.value])).collect())
}

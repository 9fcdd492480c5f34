//! The library behind machi, a Discord bot for riichi mahjong.
//!
//! [`mahjong`] reads hands in the notations that players use, and [`solver`] finds their readings
//! and waits. The bot itself is private; ARCHITECTURE.md describes it.

pub mod mahjong;
pub mod solver;

mod cli;
mod command;
mod config;
mod discord;
mod handler;
mod id;
mod instance;
mod picture;
mod quiz;
mod replay;
mod reply;
mod store;
mod terminal;
#[cfg(test)]
mod testing;
mod view;

#[doc(hidden)]
pub use cli::main;

/// One row of tiles as a PNG, for the benchmarks.
#[doc(hidden)]
pub fn draw_hand(hand: &mahjong::Hand) -> Vec<u8> {
    picture::Picture::Tiles { rows: vec![view::rows::hand(hand)], corner_indexes: true }.png()
}

/// `ready`, `win` and `value` for each cut that keeps the hand closest, for the benchmarks.
#[doc(hidden)]
pub fn chances(hand: &mahjong::Hand) -> Option<Vec<(mahjong::Kind, [f32; 3])>> {
    let position = mahjong::Position::of(hand.clone(), mahjong::notation::Style::SUITED);
    let chances = solver::chances(&position, &solver::discards(&position))?;
    Some(chances.into_iter().map(|(cut, it)| (cut, [it.ready, it.win, it.value])).collect())
}

//! Public wrappers around the private code that the benchmarks time. Each benchmark is a separate
//! crate, and so can call only public functions.

use crate::command::{Framing, StudyText};
use crate::inquiry::Question;
use crate::mahjong::notation::Style;
use crate::mahjong::{Hand, Kind, Position};
use crate::picture::Picture;
use crate::presenter::rows;
use crate::solver;

/// Draws one row of tiles as a PNG.
pub fn draw_hand(hand: &Hand) -> Vec<u8> {
    Picture::Tiles { rows: vec![rows::hand(hand)], corner_indexes: true }.png()
}

/// Returns the chances `[ready, win, value]` of each cut that leaves the lowest shanten.
pub fn chances(hand: &Hand) -> Option<Vec<(Kind, [f32; 3])>> {
    let position = Position::of(hand.clone(), Style::SUITED);
    let chances = solver::chances(&position, &solver::discards(&position))?;
    Some(chances.into_iter().map(|(cut, odds)| (cut, [odds.ready, odds.win, odds.value])).collect())
}

/// Reads the hand in a picture's file.
pub fn read_picture(file: &[u8]) -> Option<Hand> {
    Some(crate::vision::read(file).ok()?.hand)
}

/// Returns the points on average of each cut that advice ranks.
pub fn advice(hand: &Hand) -> Vec<(Kind, f32)> {
    let report = solver::cut_report(Position::of(hand.clone(), Style::SUITED));
    report.prospects().iter().map(|cut| (cut.discard.kind, cut.chances.value)).collect()
}

/// Returns the same figures from a plain search.
#[cfg(feature = "oracle")]
pub fn plain_advice(hand: &Hand) -> Vec<(Kind, f32)> {
    let cuts = solver::plain::chances(&Position::of(hand.clone(), Style::SUITED));
    cuts.into_iter().map(|(kind, chances)| (kind, chances.value)).collect()
}

/// Reads a message that mentions the bot, and says whether it made an inquiry.
pub fn read_question(text: &str) -> bool {
    let asked = StudyText::new(Question::Usual, Framing::Mention, text.to_owned());
    crate::reading::inquiry(asked, crate::mahjong::Suit::Pin).is_ok()
}

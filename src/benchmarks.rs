//! Public wrappers around the private code that the benchmarks time, or the tests' logs need. Each
//! of those is a separate crate, and so can call only public functions.

use rand::SeedableRng;

use crate::command::{Framing, StudyText};
use crate::inquiry::Question;
use crate::mahjong::notation::Style;
use crate::mahjong::{Hand, Kind, Position, RuleSets, Tile, Wind};
use crate::picture::Picture;
use crate::presenter::rows;
use crate::solver;
use crate::table::{Dice, Play};

pub use crate::table::Event;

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

/// Reads a picture's file, and gives its hand and the number of discards on its table.
pub fn read_picture(file: &[u8]) -> Option<(Hand, usize)> {
    let sighting = crate::vision::read(file).ok()?;
    let players = sighting.table.iter().flat_map(|table| &table.players);
    let discards = players.map(|player| player.river.tiles.len()).sum();
    Some((sighting.hand, discards))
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

/// One round as the table played it.
pub struct PlayedRound {
    /// Its number as logs count: four to a wind, from 0.
    pub number: usize,
    /// The starting hands, by seat.
    pub hands: Vec<Vec<Tile>>,
    /// All that happened.
    pub events: Vec<Event>,
}

/// Plays so many rounds, with the deal passing on after each.
pub fn play_rounds(seed: u64, players: usize, rounds: usize) -> Vec<PlayedRound> {
    let name = if players == 3 { "tenhou3" } else { "tenhou" };
    let rules = RuleSets::default().find(name).expect("it is a preset");
    let mut dice = Dice::seed_from_u64(seed);
    let mut played = Vec::new();
    for round in 0..rounds {
        let wind = round / players % 2;
        let dealer = round % players;
        let play = Play::new(
            &rules,
            solver::Adviser::quick(&rules, 1),
            Wind::ALL[wind],
            dealer,
            &mut dice,
        );
        let hands = play.board.players.iter().map(|player| player.concealed.clone()).collect();
        played.push(PlayedRound { number: 4 * wind + dealer, hands, events: play.collect() });
    }
    played
}

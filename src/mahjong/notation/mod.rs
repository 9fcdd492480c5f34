//! Reads hands in every notation that players use, and writes them in mpsz.
//!
//! [`read`] turns text into a [`Setup`], or a [`Misread`] that says why it cannot. `lexer` turns
//! characters into symbols, `suits` gives each digit its suit, `words` collects words such as
//! `riichi`, and `arrange` sorts the tiles into hand, melds and drawn tile. No stage drops or
//! guesses at a character: an unreadable character is reported with its position.
//!
//! A reader of sentences can drive the [`Lexer`] itself, and have any of its lexemes read. A
//! [`Style`] writes tiles back as text.

mod arrange;
mod characters;
mod error;
mod lexer;
mod limits;
mod list_number;
mod others;
mod setup;
#[cfg(feature = "bot")]
mod size;
mod suits;
mod symbol;
#[cfg(test)]
mod tests;
mod vocabulary;
mod words;
mod write;

use std::str::FromStr;

pub(crate) use characters::narrow;
#[cfg(feature = "bot")]
pub(crate) use characters::{is_invisible, plain};
pub use error::ParseHandError;
pub(crate) use error::{Mark, Misread, Typo};
pub(crate) use lexer::Lexer;
pub(crate) use limits::{FEWEST_TILES, MAX_CHARS};
pub(crate) use setup::Setup;
#[cfg(feature = "bot")]
pub(crate) use size::{Figure, Measure, figure_at, read_size};
#[cfg(feature = "bot")]
pub(crate) use suits::only_suit;
pub(crate) use suits::read_tiles;
#[cfg(feature = "bot")]
pub(crate) use symbol::{Lexeme, Numerals, Symbol};
pub(crate) use vocabulary::Key;
#[cfg(feature = "bot")]
pub(crate) use vocabulary::{
    Value, ValueKind, Word, is_a_misspelt_circumstance, is_key, spellings_of_yaku,
};
pub(crate) use words::Extra;
#[cfg(feature = "bot")]
pub(crate) use words::{add_tiles, set_option};
pub(crate) use write::Style;

#[cfg(feature = "bot")]
use super::Flag;
use super::{Hand, KindSet, Suit, Tile, Words};

/// A hand with its words, and the words that are left for the caller to interpret.
pub(crate) struct Notated {
    pub setup: Setup,
    #[cfg_attr(not(feature = "bot"), expect(dead_code))]
    pub extras: Vec<Extra>,
}

/// Any number of tiles, or none, with their words.
#[cfg(feature = "bot")]
pub(crate) struct Loose {
    pub tiles: Vec<Tile>,
    pub words: Words,
    pub extras: Vec<Extra>,
}

/// Reads a hand and the words around it. Bare digits are of `bare_suit`.
pub(crate) fn read(text: &str, bare_suit: Suit) -> Result<Setup, Misread> {
    Ok(read_with_extras(text, bare_suit)?.setup)
}

pub(crate) fn read_with_extras(text: &str, bare_suit: Suit) -> Result<Notated, Misread> {
    let Some(numbered) = list_number::split(text) else { return read_unnumbered(text, bare_suit) };
    let rest = read_unnumbered(&numbered.rest, bare_suit);
    // Digits in front of a whole hand are a list number. In front of a short hand, they may be
    // tiles.
    let is_whole = rest.as_ref().is_ok_and(|rest| rest.setup.hand.missing_groups() == 0);
    if is_whole || !numbered.could_be_tiles { rest } else { read_unnumbered(text, bare_suit) }
}

fn read_unnumbered(text: &str, bare_suit: Suit) -> Result<Notated, Misread> {
    let lexer = Lexer::within_limit(text)?;
    let lexemes = lexer.lex_all()?;
    let tiles = suits::assign(&lexer, &lexemes, Some(bare_suit))?;
    let (words, extras) = lexer.words(Words::default(), &lexemes, tiles.only_suit())?;
    let style = tiles.style();
    let hand = arrange::sorted_out(&lexer, &lexemes, tiles.placed)?.into_hand()?;
    Ok(Notated { setup: Setup { hand, words, style }, extras })
}

/// Reads the words for a hand that is known already, and any tiles or melds to add to it.
#[cfg(feature = "bot")]
pub(crate) fn read_beside(hand: &Hand, text: &str, bare_suit: Suit) -> Result<Notated, Misread> {
    let lexer = Lexer::within_limit(text)?;
    let lexemes = lexer.lex_all()?;
    let hand_suit = only_suit(hand.tiles());
    let (words, extras) = lexer.words(Words::default(), &lexemes, hand_suit)?;
    let placed = match suits::assign(&lexer, &lexemes, hand_suit.or(Some(bare_suit))) {
        Err(Misread::Empty) => Vec::new(),
        tiles => tiles?.placed,
    };
    let hand = arrange::sorted_out(&lexer, &lexemes, placed)?.added_to(hand)?;
    Ok(Notated { setup: Setup { hand, words, style: Style::SUITED }, extras })
}

/// Reads tiles that need not be a hand, and the words around them.
#[cfg(feature = "bot")]
pub(crate) fn read_loose(text: &str, bare_suit: Suit) -> Result<Loose, Misread> {
    let lexer = Lexer::within_limit(text)?;
    let lexemes = lexer.lex_all()?;
    if let Some(call) = lexemes.iter().find(|lexeme| matches!(lexeme.symbol, Symbol::Call(_))) {
        return Err(lexer.blame(Typo::Unknown, call.at..call.end));
    }
    let tiles = match suits::assign(&lexer, &lexemes, Some(bare_suit)) {
        Err(Misread::Empty) => Vec::new(),
        assigned => assigned?.placed.iter().map(|placed| placed.tile).collect(),
    };
    let (words, extras) = lexer.words(Words::default(), &lexemes, None)?;
    Ok(Loose { tiles, words, extras })
}

impl Lexer<'_> {
    /// The hand that some lexemes make, and the style in which it is written.
    #[cfg(feature = "bot")]
    pub fn hand(&self, lexemes: &[Lexeme], bare_suit: Suit) -> Result<(Hand, Style), Misread> {
        self.refuse_bad(lexemes)?;
        let tiles = suits::assign(self, lexemes, Some(bare_suit))?;
        let style = tiles.style();
        Ok((arrange::sorted_out(self, lexemes, tiles.placed)?.into_hand()?, style))
    }
}

/// Whether `text` is all notation, though it may be no hand.
#[cfg(feature = "bot")]
pub(crate) fn is_legible(text: &str) -> bool {
    Lexer::within_limit(text).is_ok_and(|lexer| lexer.lex_all().is_ok())
}

/// Whether `text` has enough concealed tiles to be meant as a hand, whatever else it has.
#[cfg(feature = "bot")]
pub(crate) fn has_a_hand(text: &str) -> bool {
    let mut tiles = 0;
    for lexeme in Lexer::new(text).lex() {
        match lexeme.symbol {
            Symbol::Call(_) | Symbol::Open => break,
            Symbol::Number(..) | Symbol::Tile(_) => tiles += 1,
            _ => {}
        }
    }
    tiles >= FEWEST_TILES
}

/// Whether `text` starts with a tile, as `赤5` and `m1` do.
#[cfg(feature = "bot")]
pub(crate) fn opens_with_tile(text: &str) -> bool {
    for length in 1..=2 {
        let start: String = text.chars().take(length).collect();
        if read_tiles(&start, Some(Suit::Pin)).is_ok() {
            return true;
        }
    }
    false
}

/// Like [`read_tiles`], when only the kinds matter.
pub(crate) fn read_kinds(text: &str, bare_suit: Option<Suit>) -> Result<KindSet, Misread> {
    Ok(read_tiles(text, bare_suit)?.into_iter().map(Tile::kind).collect())
}

/// Whether `text` has the word for riichi or for dama, in any language.
#[cfg(feature = "bot")]
pub(crate) fn speaks_of_riichi(text: &str) -> bool {
    Lexer::new(text).lex().iter().any(|lexeme| {
        matches!(lexeme.symbol, Symbol::Word(Word::Extra("dama") | Word::Flag(Flag::Riichi)))
    })
}

impl FromStr for Hand {
    type Err = ParseHandError;

    /// Reads any supported notation. Bare digits are circles, and the words of a win are skipped.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        read(text, Suit::Pin).map(|setup| setup.hand).map_err(ParseHandError)
    }
}

impl FromStr for Tile {
    type Err = ParseHandError;

    /// Reads one tile in any supported notation. A digit needs its suit.
    ///
    /// ```
    /// let tile: machi::mahjong::Tile = "赤5m".parse()?;
    /// assert!(tile.is_red() && tile.kind().rank() == 5);
    /// assert!("12m".parse::<machi::mahjong::Tile>().is_err());
    /// # Ok::<(), machi::mahjong::ParseHandError>(())
    /// ```
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match read_tiles(text, None).map_err(ParseHandError)?[..] {
            [tile] => Ok(tile),
            _ => {
                let lexer = Lexer::within_limit(text).map_err(ParseHandError)?;
                Err(ParseHandError(lexer.blame(Typo::Unknown, 0..text.chars().count())))
            }
        }
    }
}

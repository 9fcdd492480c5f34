//! Reads hands in every notation that players use, and writes them in mpsz.
//!
//! [`read`] turns text into a [`Setup`], or a [`Misread`] that says why it cannot. `lexer` turns
//! characters into tokens, `suits` gives each digit its suit, `words` collects words such as
//! `riichi`, and `arrange` sorts the tiles into hand, melds and drawn tile. No stage drops or
//! guesses at a character: an unreadable character is reported with its position.
//!
//! [`find_hand`] looks for a hand inside a sentence, and a [`Style`] writes tiles back as text.

mod arrange;
mod error;
mod lexer;
mod list_number;
mod search;
mod size;
mod suits;
mod symbols;
#[cfg(test)]
mod tests;
mod vocabulary;
mod words;
mod write;

use std::str::FromStr;

pub use error::ParseHandError;
pub(crate) use error::{Mark, Misread, Typo};
pub(crate) use search::{Excerpt, FEWEST_TILES, Found, find_hand, opens_with_tile, prose};
pub(crate) use size::{HanAndFu, read_size, sizes_in};
pub(crate) use symbols::{is_invisible, narrow};
pub(crate) use vocabulary::{Key, is_key};
pub(crate) use write::Style;

use super::{Flag, Hand, KindSet, Setup, Suit, Tile, Words};
use lexer::{Lexer, Token};
use vocabulary::Word;

/// The most characters that one hand or win may take.
pub(crate) const MAX_CHARS: usize = 1000;

/// Reads a hand and the words around it. Bare digits are of `bare_suit`.
pub(crate) fn read(text: &str, bare_suit: Suit) -> Result<Setup, Misread> {
    let Some(numbered) = list_number::split(text) else { return read_unnumbered(text, bare_suit) };
    let rest = read_unnumbered(&numbered.rest, bare_suit);
    // Digits in front of a whole hand are a list number. In front of a short hand, they may be
    // tiles.
    let is_whole = rest.as_ref().is_ok_and(|setup| setup.hand.missing_groups() == 0);
    if is_whole || !numbered.could_be_tiles { rest } else { read_unnumbered(text, bare_suit) }
}

fn read_unnumbered(text: &str, bare_suit: Suit) -> Result<Setup, Misread> {
    let lexer = Lexer::within_limit(text)?;
    let lexemes = lexer.lex_all()?;
    let tiles = suits::assign(&lexer, &lexemes, Some(bare_suit))?;
    let words = words::collect(&lexer, &lexemes, tiles.only_suit())?;
    let style = if tiles.all_bare { Style::BARE } else { Style::SUITED };
    let hand = arrange::into_hand(&lexer, &lexemes, tiles.placed)?;
    Ok(Setup { hand, words, style })
}

/// Reads a plain list of tiles, in the order written. Without a `bare_suit`, digits need a suit.
pub(crate) fn read_tiles(text: &str, bare_suit: Option<Suit>) -> Result<Vec<Tile>, Misread> {
    let lexer = Lexer::within_limit(text)?;
    let lexemes = lexer.lex_all()?;
    let is_more_than_tiles = |token| matches!(token, Token::Word(_) | Token::Call(_));
    if let Some(stray) = lexemes.iter().find(|lexeme| is_more_than_tiles(lexeme.token)) {
        return Err(lexer.blame(Typo::Unknown, stray.at..stray.end));
    }
    let tiles = suits::assign(&lexer, &lexemes, bare_suit)?;
    Ok(tiles.placed.iter().map(|placed| placed.tile).collect())
}

/// Reads any number of tiles, or none, and the words around them. The tiles need not be a hand.
pub(crate) fn read_loose(text: &str, bare_suit: Suit) -> Result<(Vec<Tile>, Words), Misread> {
    let lexer = Lexer::within_limit(text)?;
    let lexemes = lexer.lex_all()?;
    if let Some(call) = lexemes.iter().find(|lexeme| matches!(lexeme.token, Token::Call(_))) {
        return Err(lexer.blame(Typo::Unknown, call.at..call.end));
    }
    let tiles = match suits::assign(&lexer, &lexemes, Some(bare_suit)) {
        Err(Misread::Empty) => Vec::new(),
        assigned => assigned?.placed.iter().map(|placed| placed.tile).collect(),
    };
    Ok((tiles, words::collect(&lexer, &lexemes, None)?))
}

/// Like [`read_tiles`], when only the kinds matter.
pub(crate) fn read_kinds(text: &str, bare_suit: Option<Suit>) -> Result<KindSet, Misread> {
    Ok(read_tiles(text, bare_suit)?.into_iter().map(Tile::kind).collect())
}

/// Whether `text` has the word for riichi or for dama, in any language.
pub(crate) fn speaks_of_riichi(text: &str) -> bool {
    let is_meant = |token| matches!(token, Token::Word(Word::Dama | Word::Flag(Flag::Riichi)));
    Lexer::new(text).lex().iter().any(|lexeme| is_meant(lexeme.token))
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

//! What the lexer makes of the input.

use super::Typo;
use super::vocabulary::Word;
use crate::mahjong::{Call, Suit, Tile};

/// How a number is written, which decides its suit when none is named.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Numerals {
    Arabic,
    Kanji,
    Circled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Symbol {
    Number(u8, Numerals),
    Tile(Tile),
    Suit(Suit),
    /// `赤`, which marks the next five as red.
    RedNext,
    /// `r`, which marks the five before it as red, or else the five after it.
    RedLast,
    Call(Call),
    Word(Word),
    Plus,
    Open,
    Close,
    Gap,
    Bad(Typo),
}

impl Symbol {
    pub const fn is_tile_part(self) -> bool {
        matches!(self, Self::Number(..) | Self::Tile(_) | Self::Suit(_) | Self::RedNext)
    }
}

/// A symbol and its span in the lexer's characters.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lexeme {
    pub symbol: Symbol,
    /// The index of the symbol's first character.
    pub at: usize,
    pub end: usize,
}

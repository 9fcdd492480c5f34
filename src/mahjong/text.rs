//! Parses and prints the public values. `notation` builds on these types, so they cannot call it
//! from their own files.

use std::fmt;
use std::str::FromStr;

use super::notation::{self, Style};
use super::{Call, Hand, Kind, KindSet, Meld, ParseError, ParseHandError, Rules, Suit, Tile, Wind};

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Style::SUITED.hand(self))
    }
}

impl fmt::Debug for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl fmt::Display for KindSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Style::SUITED.tiles(self.iter()))
    }
}

impl fmt::Debug for KindSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{{{self}}}")
    }
}

impl FromStr for KindSet {
    type Err = ParseError;

    /// Reads tiles in any supported notation. Digits need their suit, and no text is the empty set.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.trim().is_empty() {
            return Ok(Self::default());
        }
        notation::read_kinds(text, None).map_err(ParseError::misread)
    }
}

impl FromStr for Kind {
    type Err = ParseHandError;

    /// Reads one tile in any supported notation. A red five gives the kind of the fives.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Tile::kind)
    }
}

impl fmt::Display for Suit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.letter())
    }
}

impl FromStr for Suit {
    type Err = ParseError;

    /// Reads `m`, `p`, `s` or `z`.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        ParseError::find(text, Self::ALL, "the letter of a suit")
    }
}

impl fmt::Display for Wind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Wind {
    type Err = ParseError;

    /// Reads a name such as `east`, or a tile such as `東`, `E` or `1z`.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if let Ok(kind) = text.parse::<Kind>()
            && let Some(wind) = Self::ALL.into_iter().find(|wind| wind.kind() == kind)
        {
            return Ok(wind);
        }
        ParseError::find(text, Self::ALL, "a wind")
    }
}

impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.word())
    }
}

impl FromStr for Call {
    type Err = ParseError;

    /// Reads `chi`, `pon`, `kan` or `ankan`.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        ParseError::find(text, Self::ALL, "a call")
    }
}

impl fmt::Display for Meld {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.call(), Style::SUITED.tiles(self.tiles().iter().copied()))
    }
}

impl FromStr for Meld {
    type Err = ParseError;

    /// Reads a call, a space and its tiles, as in `pon 777z`.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let Some((call, tiles)) = text.trim().split_once(char::is_whitespace) else {
            return Err(ParseError::not("a call and its tiles", text));
        };
        let call = call.parse()?;
        let tiles = notation::read_tiles(tiles, None).map_err(ParseError::misread)?;
        Self::new(call, &tiles).ok_or_else(|| ParseError::not("a meld", text))
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Rules {
    type Err = ParseError;

    /// Reads a rule set's name, in any case.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::named(text.trim()).ok_or_else(|| ParseError::not("a rule set", text))
    }
}

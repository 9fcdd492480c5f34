//! Gathers the words beside a hand into the circumstances of a win, and reads their values.

use super::lexer::{Lexeme, Source, Token};
use super::vocabulary::{Key, Word};
use super::{Misread, read_tiles, symbols};
use crate::mahjong::{Kind, Suit, Tile, Wind, Words};

/// One indicator to begin with, and one for each of four kans.
const MAX_DORA: usize = 5;
const MAX_HONBA: u8 = 99;

/// Gathers the words among `lexemes`. Bare digits in a value are of `hand_suit`.
pub(super) fn collect(
    source: &Source,
    lexemes: &[Lexeme],
    hand_suit: Option<Suit>,
) -> Result<Words, Misread> {
    let mut words = Words::default();
    for (index, lexeme) in lexemes.iter().enumerate() {
        match lexeme.token {
            // In `2345m dora=5m 1p`, the `1p` could be a second dora or a tile of the hand.
            Token::Word(Word::Keyed(key @ (Key::Dora | Key::Ura), ..))
                if is_between_tiles(lexemes, index) =>
            {
                return Err(Misread::Value(key));
            }
            Token::Word(Word::Flag(flag)) => words.flags.push(flag),
            Token::Word(Word::Values) => words.values = true,
            Token::Word(Word::Seat(wind)) => set_once(&mut words.seat, Key::Seat, Some(wind))?,
            Token::Word(Word::Round(wind)) => set_once(&mut words.round, Key::Round, Some(wind))?,
            Token::Word(Word::Keyed(key, start, end)) => {
                let value = source.text(start..end);
                let value = value.trim_end_matches(symbols::is_punctuation);
                match key {
                    Key::Seat => set_once(&mut words.seat, key, wind(value))?,
                    Key::Round => set_once(&mut words.round, key, wind(value))?,
                    Key::Honba => set_once(&mut words.honba, key, honba(value))?,
                    Key::Dora => add_dora(&mut words.dora, key, value, hand_suit)?,
                    Key::Ura => add_dora(&mut words.ura, key, value, hand_suit)?,
                }
            }
            _ => {}
        }
    }
    Ok(words)
}

fn is_between_tiles(lexemes: &[Lexeme], index: usize) -> bool {
    let next = lexemes[index + 1..].iter().find(|lexeme| lexeme.token != Token::Gap);
    next.is_some_and(|it| it.token.is_tile_part())
        && lexemes[..index].iter().any(|it| it.token.is_tile_part())
}

fn set_once<T: Copy + PartialEq>(
    slot: &mut Option<T>,
    key: Key,
    value: Option<T>,
) -> Result<(), Misread> {
    let value = value.ok_or(Misread::Value(key))?;
    if *slot.get_or_insert(value) == value { Ok(()) } else { Err(Misread::Repeated(key)) }
}

fn wind(value: &str) -> Option<Wind> {
    let value = value.to_ascii_uppercase();
    let tiles = read_tiles(&value, None).unwrap_or_default();
    let mut named = Wind::ALL.into_iter().zip(["EAST", "SOUTH", "WEST", "NORTH"]);
    named.find(|&(wind, name)| value == name || tiles == [wind.kind().into()]).map(|(wind, _)| wind)
}

fn honba(value: &str) -> Option<u8> {
    value.parse().ok().filter(|&count| count <= MAX_HONBA)
}

fn add_dora(
    dora: &mut Vec<Kind>,
    key: Key,
    value: &str,
    hand_suit: Option<Suit>,
) -> Result<(), Misread> {
    let tiles = read_tiles(value, hand_suit).map_err(|_| Misread::Value(key))?;
    dora.extend(tiles.into_iter().map(Tile::kind));
    if dora.len() <= MAX_DORA { Ok(()) } else { Err(Misread::Value(key)) }
}

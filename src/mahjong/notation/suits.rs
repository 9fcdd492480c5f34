//! Gives every number its suit, and so turns lexemes into tiles.

use super::lexer::Lexer;
use super::symbol::{Lexeme, Numerals, Symbol};
use super::{Misread, Style, Typo, characters};
use crate::mahjong::{Suit, Tile};

/// A tile, and the index of the lexeme it came from.
#[derive(Clone, Copy, Debug)]
pub(super) struct Placed {
    pub tile: Tile,
    pub lexeme: usize,
}

pub(super) struct Tiles {
    pub placed: Vec<Placed>,
    /// Whether every tile was a digit without a suit.
    pub all_bare: bool,
}

impl Tiles {
    /// The numbered suit, if the tiles have exactly one.
    pub fn only_suit(&self) -> Option<Suit> {
        only_suit(self.placed.iter().map(|placed| placed.tile))
    }

    pub const fn style(&self) -> Style {
        if self.all_bare { Style::BARE } else { Style::SUITED }
    }
}

/// The numbered suit of some tiles, if they have exactly one.
pub(crate) fn only_suit(tiles: impl Iterator<Item = Tile>) -> Option<Suit> {
    sole(tiles.map(|tile| tile.kind().suit()))
}

/// The numbered suit among `suits`, if there is exactly one.
fn sole(suits: impl Iterator<Item = Suit>) -> Option<Suit> {
    let mut numbered = suits.filter(|suit| suit.is_numbered());
    let first = numbered.next()?;
    if numbered.all(|suit| suit == first) { Some(first) } else { None }
}

/// Reads a plain list of tiles, in the order written. Without a `bare_suit`, digits need a suit.
pub(crate) fn read_tiles(text: &str, bare_suit: Option<Suit>) -> Result<Vec<Tile>, Misread> {
    let lexer = Lexer::within_limit(text)?;
    lexer.tiles(&lexer.lex_all()?, bare_suit)
}

impl Lexer<'_> {
    /// The tiles of some lexemes that are nothing else, in the order written.
    pub fn tiles(&self, lexemes: &[Lexeme], bare_suit: Option<Suit>) -> Result<Vec<Tile>, Misread> {
        self.refuse_bad(lexemes)?;
        for lexeme in lexemes {
            if matches!(lexeme.symbol, Symbol::Word(_) | Symbol::Call(_)) {
                return Err(self.blame(Typo::Unknown, lexeme.at..lexeme.end));
            }
        }
        let tiles = assign(self, lexemes, bare_suit)?;
        Ok(tiles.placed.iter().map(|placed| placed.tile).collect())
    }
}

/// Turns lexemes into tiles. If no numbered suit is written, bare digits are of `bare_suit`.
pub(super) fn assign(
    lexer: &Lexer,
    lexemes: &[Lexeme],
    bare_suit: Option<Suit>,
) -> Result<Tiles, Misread> {
    let mut symbols: Vec<Symbol> = lexemes.iter().map(|lexeme| lexeme.symbol).collect();
    circle_bracketed(lexer, lexemes, &mut symbols);
    let named =
        if opens_with_suit(lexer, lexemes) { leading(&symbols) } else { trailing(&symbols) };
    let suits = named.map_err(|index| lexer.typo(Typo::NoDigits, lexemes[index].at))?;

    let is_score_sheet = symbols
        .iter()
        .any(|symbol| matches!(symbol, Symbol::Number(_, Numerals::Kanji | Numerals::Circled)));
    let has_numbered_suit = suits.iter().flatten().any(|suit| suit.is_numbered());

    let mut placed: Vec<Placed> = Vec::with_capacity(symbols.len());
    for (index, &symbol) in symbols.iter().enumerate() {
        let tile = match symbol {
            Symbol::Tile(tile) => tile,
            Symbol::Number(digit, _) => {
                let suit = if suits[index].is_some() {
                    suits[index]
                } else if is_score_sheet {
                    Some(Suit::Sou)
                } else if !has_numbered_suit {
                    bare_suit
                } else if follows_plus(&symbols, index) {
                    sole(suits.iter().flatten().copied())
                } else {
                    None
                };
                tile_of(digit, suit).map_err(|typo| lexer.typo(typo, lexemes[index].at))?
            }
            _ => continue,
        };
        placed.push(Placed { tile, lexeme: index });
    }
    redden(&symbols, &mut placed)
        .map_err(|index| lexer.typo(Typo::RedNotFive, lexemes[index].at))?;
    if placed.is_empty() {
        return Err(Misread::Empty);
    }
    Ok(Tiles { placed, all_bare: suits.iter().all(Option::is_none) })
}

fn tile_of(digit: u8, suit: Option<Suit>) -> Result<Tile, Typo> {
    let suit = suit.ok_or(Typo::NoSuit)?;
    characters::digit_tile(digit, suit).ok_or(Typo::NoSuchHonour)
}

fn follows_plus(symbols: &[Symbol], index: usize) -> bool {
    symbols[..index].iter().rfind(|&&symbol| symbol != Symbol::Gap) == Some(&Symbol::Plus)
}

/// Marks digits in round brackets as circled numerals. Beside kanji numerals, `(5)` is how `⑤` is
/// typed. So is `(567)` for `⑤⑥⑦`, unless the brackets only set groups apart. A suit written
/// straight after the brackets overrides this.
fn circle_bracketed(lexer: &Lexer, lexemes: &[Lexeme], symbols: &mut [Symbol]) {
    if count_numbers(lexemes, Numerals::Kanji) == 0 {
        return;
    }
    let mut are_groups = count_numbers(lexemes, Numerals::Circled) > 0;
    let mut bracketed = Vec::new();
    for start in 1..lexemes.len() {
        if lexer.chars[lexemes[start - 1].at] != '(' {
            continue;
        }
        let end = start + lexemes[start..].iter().take_while(|it| is_digit_or_red(it)).count();
        let Some(after_digits) = lexemes.get(end) else { continue };
        if lexer.chars[after_digits.at] != ')' {
            are_groups |= after_digits.symbol.is_tile_part();
        } else if lexemes.get(end + 1).is_some_and(|next| matches!(next.symbol, Symbol::Suit(_))) {
            return;
        } else {
            bracketed.push(start..end);
        }
    }
    for span in bracketed {
        if are_groups && count_numbers(&lexemes[span.clone()], Numerals::Arabic) != 1 {
            continue;
        }
        for symbol in &mut symbols[span] {
            if let Symbol::Number(_, script) = symbol {
                *script = Numerals::Circled;
            }
        }
    }
}

fn count_numbers(lexemes: &[Lexeme], numerals: Numerals) -> usize {
    lexemes.iter().filter(|it| matches!(it.symbol, Symbol::Number(_, n) if n == numerals)).count()
}

const fn is_digit_or_red(lexeme: &Lexeme) -> bool {
    matches!(lexeme.symbol, Symbol::Number(_, Numerals::Arabic) | Symbol::RedNext | Symbol::RedLast)
}

/// Whether the first tile is written as in `m123`.
fn opens_with_suit(lexer: &Lexer, lexemes: &[Lexeme]) -> bool {
    let Some(first) = lexemes.iter().find(|lexeme| lexeme.symbol.is_tile_part()) else {
        return false;
    };
    Suit::from_letter(lexer.chars[first.at]).is_some()
        && lexer.chars.get(first.at + 1).is_some_and(char::is_ascii_digit)
}

/// The suit that a symbol implies without a suit letter, as `三` and `③` do.
fn own_suit(symbol: &Symbol) -> Option<Suit> {
    match symbol {
        Symbol::Tile(tile) => Some(tile.kind().suit()),
        Symbol::Number(_, Numerals::Kanji) => Some(Suit::Man),
        Symbol::Number(_, Numerals::Circled) => Some(Suit::Pin),
        _ => None,
    }
}

/// Each symbol's suit in the style `m123`. The error is the index of a suit letter without digits.
fn leading(symbols: &[Symbol]) -> Result<Vec<Option<Suit>>, usize> {
    let mut suits: Vec<Option<Suit>> = symbols.iter().map(own_suit).collect();
    let mut current = None;
    for (index, symbol) in symbols.iter().enumerate() {
        match (symbol, symbols.get(index + 1)) {
            (
                Symbol::Suit(suit),
                Some(Symbol::Number(_, Numerals::Arabic) | Symbol::RedNext | Symbol::RedLast),
            ) => {
                current = Some(*suit);
            }
            (Symbol::Suit(_), _) => return Err(index),
            (Symbol::Number(_, Numerals::Arabic), _) => suits[index] = current,
            (Symbol::Call(_) | Symbol::Plus | Symbol::Tile(_), _) => current = None,
            _ => {}
        }
    }
    Ok(suits)
}

/// Each symbol's suit in the style `123m`. The error is the index of a suit letter without digits.
fn trailing(symbols: &[Symbol]) -> Result<Vec<Option<Suit>>, usize> {
    let mut suits: Vec<Option<Suit>> = symbols.iter().map(own_suit).collect();
    for (index, &symbol) in symbols.iter().enumerate() {
        let Symbol::Suit(suit) = symbol else { continue };
        let mut script = None;
        for earlier in (0..index).rev() {
            match symbols[earlier] {
                Symbol::Number(_, Numerals::Circled) if suit != Suit::Pin => break,
                Symbol::Number(_, found) if script.is_none() || script == Some(found) => {
                    script = Some(found);
                    suits[earlier] = Some(suit);
                }
                Symbol::RedNext | Symbol::RedLast => {}
                // `z` stops at a gap, so that bare digits may stand beside honours.
                Symbol::Gap | Symbol::Open | Symbol::Close if suit.is_numbered() => {}
                _ => break,
            }
        }
        if script.is_none() {
            return Err(index);
        }
    }
    Ok(suits)
}

/// Applies the red marks `赤` and `r`. The error is the index of a mark that is not beside a five.
fn redden(symbols: &[Symbol], placed: &mut [Placed]) -> Result<(), usize> {
    for (index, symbol) in symbols.iter().enumerate() {
        let is_applied = match symbol {
            Symbol::RedNext => {
                let next = (index + 1..symbols.len()).find(|&next| symbols[next] != Symbol::Gap);
                redden_five(placed, next)
            }
            Symbol::RedLast => {
                let last = symbols[..index].iter().rposition(|it| !matches!(it, Symbol::Suit(_)));
                redden_five(placed, last) || redden_five(placed, Some(index + 1))
            }
            _ => continue,
        };
        if !is_applied {
            return Err(index);
        }
    }
    Ok(())
}

/// Makes the tile of a lexeme red, and says whether there was a five to do that to.
fn redden_five(placed: &mut [Placed], lexeme: Option<usize>) -> bool {
    let Some(five) = placed.iter_mut().find(|it| Some(it.lexeme) == lexeme) else { return false };
    let Some(red) = five.tile.reddened() else { return false };
    five.tile = red;
    true
}

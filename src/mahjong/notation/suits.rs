//! Gives every number its suit, and so turns lexemes into tiles.

use super::lexer::{Lexeme, Lexer, Numerals, Symbol};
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
    numbered.next().filter(|&first| numbered.all(|suit| suit == first))
}

/// Turns lexemes into tiles. If no numbered suit is written, bare digits are of `bare_suit`.
pub(super) fn assign(
    lexer: &Lexer,
    lexemes: &[Lexeme],
    bare_suit: Option<Suit>,
) -> Result<Tiles, Misread> {
    let typo = |typo, index: usize| lexer.typo(typo, lexemes[index].at);
    let mut symbols: Vec<Symbol> = lexemes.iter().map(|lexeme| lexeme.symbol).collect();
    circle_bracketed(lexer, lexemes, &mut symbols);
    let named =
        if opens_with_suit(lexer, lexemes) { leading(&symbols) } else { trailing(&symbols) };
    let suits = named.map_err(|index| typo(Typo::NoDigits, index))?;

    let is_score_sheet = symbols
        .iter()
        .any(|symbol| matches!(symbol, Symbol::Number(_, Numerals::Kanji | Numerals::Circled)));
    let written = || suits.iter().flatten().copied();
    let has_numbered_suit = written().any(Suit::is_numbered);
    let is_drawn =
        |index: usize| symbols[..index].iter().rfind(|&&t| t != Symbol::Gap) == Some(&Symbol::Plus);
    let unnamed_suit = |index: usize| match () {
        () if is_score_sheet => Some(Suit::Sou),
        () if !has_numbered_suit => bare_suit,
        () if is_drawn(index) => sole(written()),
        () => None,
    };

    let mut placed: Vec<Placed> = Vec::with_capacity(symbols.len());
    for (lexeme, &symbol) in symbols.iter().enumerate() {
        let tile = match symbol {
            Symbol::Tile(tile) => tile,
            Symbol::Number(digit, _) => {
                let suit = suits[lexeme].or_else(|| unnamed_suit(lexeme));
                let suit = suit.ok_or_else(|| typo(Typo::NoSuit, lexeme))?;
                characters::digit_tile(digit, suit)
                    .ok_or_else(|| typo(Typo::NoSuchHonour, lexeme))?
            }
            _ => continue,
        };
        placed.push(Placed { tile, lexeme });
    }
    redden(&symbols, &mut placed).map_err(|index| typo(Typo::RedNotFive, index))?;
    if placed.is_empty() {
        return Err(Misread::Empty);
    }
    Ok(Tiles { placed, all_bare: written().next().is_none() })
}

/// Marks digits in round brackets as circled numerals. Beside kanji numerals, `(5)` is how `⑤` is
/// typed. So is `(567)` for `⑤⑥⑦`, unless the brackets only set groups apart. A suit written
/// straight after the brackets overrides this.
fn circle_bracketed(lexer: &Lexer, lexemes: &[Lexeme], symbols: &mut [Symbol]) {
    let is_in = |script| move |lexeme: &Lexeme| matches!(lexeme.symbol, Symbol::Number(_, s) if s == script);
    if !lexemes.iter().any(is_in(Numerals::Kanji)) {
        return;
    }
    let is = |lexeme: &Lexeme, bracket| lexer.chars[lexeme.at] == bracket;
    let is_digit = |lexeme: &Lexeme| {
        is_in(Numerals::Arabic)(lexeme)
            || matches!(lexeme.symbol, Symbol::RedNext | Symbol::RedLast)
    };
    let mut are_groups = lexemes.iter().any(is_in(Numerals::Circled));
    let mut bracketed = Vec::new();
    for start in (1..lexemes.len()).filter(|&index| is(&lexemes[index - 1], '(')) {
        let end = start + lexemes[start..].iter().take_while(|it| is_digit(it)).count();
        match &lexemes[end..] {
            [close, next, ..] if is(close, ')') && matches!(next.symbol, Symbol::Suit(_)) => return,
            [close, ..] if is(close, ')') => bracketed.push(start..end),
            rest => are_groups |= rest.first().is_some_and(|it| it.symbol.is_tile_part()),
        }
    }
    for span in bracketed {
        let digits =
            lexemes[span.clone()].iter().filter(|lexeme| is_in(Numerals::Arabic)(lexeme)).count();
        for symbol in symbols[span].iter_mut().filter(|_| digits == 1 || !are_groups) {
            if let Symbol::Number(_, script) = symbol {
                *script = Numerals::Circled;
            }
        }
    }
}

/// Whether the first tile is written as in `m123`.
fn opens_with_suit(lexer: &Lexer, lexemes: &[Lexeme]) -> bool {
    lexemes.iter().find(|lexeme| lexeme.symbol.is_tile_part()).is_some_and(|first| {
        Suit::from_letter(lexer.chars[first.at]).is_some()
            && lexer.chars.get(first.at + 1).is_some_and(char::is_ascii_digit)
    })
}

/// The suit that each symbol implies without a suit letter, as `三` and `③` do.
fn own_suits(symbols: &[Symbol]) -> Vec<Option<Suit>> {
    let own = |symbol: &Symbol| match symbol {
        Symbol::Tile(tile) => Some(tile.kind().suit()),
        Symbol::Number(_, Numerals::Kanji) => Some(Suit::Man),
        Symbol::Number(_, Numerals::Circled) => Some(Suit::Pin),
        _ => None,
    };
    symbols.iter().map(own).collect()
}

/// Each symbol's suit in the style `m123`. The error is the index of a suit letter without digits.
fn leading(symbols: &[Symbol]) -> Result<Vec<Option<Suit>>, usize> {
    let mut suits = own_suits(symbols);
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
    let mut suits = own_suits(symbols);
    for (index, &symbol) in symbols.iter().enumerate() {
        let Symbol::Suit(suit) = symbol else { continue };
        let mut script = None;
        for earlier in (0..index).rev() {
            match symbols[earlier] {
                Symbol::Number(_, Numerals::Circled) if suit != Suit::Pin => break,
                Symbol::Number(_, found) if *script.get_or_insert(found) == found => {
                    suits[earlier] = Some(suit);
                }
                Symbol::RedNext | Symbol::RedLast => {}
                // `z` stops at a gap, so that bare digits may stand beside honours.
                Symbol::Gap | Symbol::Open | Symbol::Close if suit.is_numbered() => {}
                _ => break,
            }
        }
        script.ok_or(index)?;
    }
    Ok(suits)
}

/// Applies the red marks `赤` and `r`. The error is the index of a mark that is not beside a five.
fn redden(symbols: &[Symbol], placed: &mut [Placed]) -> Result<(), usize> {
    for (index, symbol) in symbols.iter().enumerate() {
        let next = || (index + 1..symbols.len()).find(|&next| symbols[next] != Symbol::Gap);
        let beside = match symbol {
            Symbol::RedNext => [next(), None],
            Symbol::RedLast => [
                symbols[..index].iter().rposition(|t| !matches!(t, Symbol::Suit(_))),
                Some(index + 1),
            ],
            _ => continue,
        };
        let five_at = |lexeme| {
            let at = placed.iter().position(|placed| placed.lexeme == lexeme)?;
            Some((at, placed[at].tile.reddened()?))
        };
        let (at, red) = beside.into_iter().flatten().find_map(five_at).ok_or(index)?;
        placed[at].tile = red;
    }
    Ok(())
}

//! Gives every number its suit, and so turns lexemes into tiles.

use super::lexer::{Lexeme, Lexer, Numerals, Token};
use super::{Misread, Typo, symbols};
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
        sole(self.placed.iter().map(|placed| placed.tile.kind().suit()))
    }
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
    let mut tokens: Vec<Token> = lexemes.iter().map(|lexeme| lexeme.token).collect();
    circle_bracketed(lexer, lexemes, &mut tokens);
    let named = if opens_with_suit(lexer, lexemes) { leading(&tokens) } else { trailing(&tokens) };
    let suits = named.map_err(|index| typo(Typo::NoDigits, index))?;

    let is_score_sheet = tokens
        .iter()
        .any(|token| matches!(token, Token::Number(_, Numerals::Kanji | Numerals::Circled)));
    let written = || suits.iter().flatten().copied();
    let has_numbered_suit = written().any(Suit::is_numbered);
    let is_drawn =
        |index: usize| tokens[..index].iter().rfind(|&&t| t != Token::Gap) == Some(&Token::Plus);
    let unnamed_suit = |index: usize| match () {
        () if is_score_sheet => Some(Suit::Sou),
        () if !has_numbered_suit => bare_suit,
        () if is_drawn(index) => sole(written()),
        () => None,
    };

    let mut placed: Vec<Placed> = Vec::with_capacity(tokens.len());
    for (lexeme, &token) in tokens.iter().enumerate() {
        let tile = match token {
            Token::Tile(tile) => tile,
            Token::Number(digit, _) => {
                let suit = suits[lexeme].or_else(|| unnamed_suit(lexeme));
                let suit = suit.ok_or_else(|| typo(Typo::NoSuit, lexeme))?;
                symbols::digit_tile(digit, suit).ok_or_else(|| typo(Typo::NoSuchHonour, lexeme))?
            }
            _ => continue,
        };
        placed.push(Placed { tile, lexeme });
    }
    redden(&tokens, &mut placed).map_err(|index| typo(Typo::RedNotFive, index))?;
    if placed.is_empty() {
        return Err(Misread::Empty);
    }
    Ok(Tiles { placed, all_bare: written().next().is_none() })
}

/// Marks digits in round brackets as circled numerals. Beside kanji numerals, `(5)` is how `⑤` is
/// typed. So is `(567)` for `⑤⑥⑦`, unless the brackets only set groups apart. A suit written
/// straight after the brackets overrides this.
fn circle_bracketed(lexer: &Lexer, lexemes: &[Lexeme], tokens: &mut [Token]) {
    let is_in =
        |script| move |lexeme: &Lexeme| matches!(lexeme.token, Token::Number(_, s) if s == script);
    if !lexemes.iter().any(is_in(Numerals::Kanji)) {
        return;
    }
    let is = |lexeme: &Lexeme, bracket| lexer.chars[lexeme.at] == bracket;
    let is_digit = |lexeme: &Lexeme| {
        is_in(Numerals::Arabic)(lexeme) || matches!(lexeme.token, Token::RedNext | Token::RedLast)
    };
    let mut are_groups = lexemes.iter().any(is_in(Numerals::Circled));
    let mut bracketed = Vec::new();
    for start in (1..lexemes.len()).filter(|&index| is(&lexemes[index - 1], '(')) {
        let end = start + lexemes[start..].iter().take_while(|it| is_digit(it)).count();
        match &lexemes[end..] {
            [close, next, ..] if is(close, ')') && matches!(next.token, Token::Suit(_)) => return,
            [close, ..] if is(close, ')') => bracketed.push(start..end),
            rest => are_groups |= rest.first().is_some_and(|it| it.token.is_tile_part()),
        }
    }
    for span in bracketed {
        let digits =
            lexemes[span.clone()].iter().filter(|lexeme| is_in(Numerals::Arabic)(lexeme)).count();
        for token in tokens[span].iter_mut().filter(|_| digits == 1 || !are_groups) {
            if let Token::Number(_, script) = token {
                *script = Numerals::Circled;
            }
        }
    }
}

/// Whether the first tile is written as in `m123`.
fn opens_with_suit(lexer: &Lexer, lexemes: &[Lexeme]) -> bool {
    lexemes.iter().find(|lexeme| lexeme.token.is_tile_part()).is_some_and(|first| {
        Suit::from_letter(lexer.chars[first.at]).is_some()
            && lexer.chars.get(first.at + 1).is_some_and(char::is_ascii_digit)
    })
}

/// The suit that each token implies without a suit letter, as `三` and `③` do.
fn own_suits(tokens: &[Token]) -> Vec<Option<Suit>> {
    let own = |token: &Token| match token {
        Token::Tile(tile) => Some(tile.kind().suit()),
        Token::Number(_, Numerals::Kanji) => Some(Suit::Man),
        Token::Number(_, Numerals::Circled) => Some(Suit::Pin),
        _ => None,
    };
    tokens.iter().map(own).collect()
}

/// Each token's suit in the style `m123`. The error is the index of a suit letter without digits.
fn leading(tokens: &[Token]) -> Result<Vec<Option<Suit>>, usize> {
    let mut suits = own_suits(tokens);
    let mut current = None;
    for (index, token) in tokens.iter().enumerate() {
        match (token, tokens.get(index + 1)) {
            (
                Token::Suit(suit),
                Some(Token::Number(_, Numerals::Arabic) | Token::RedNext | Token::RedLast),
            ) => {
                current = Some(*suit);
            }
            (Token::Suit(_), _) => return Err(index),
            (Token::Number(_, Numerals::Arabic), _) => suits[index] = current,
            (Token::Call(_) | Token::Plus | Token::Tile(_), _) => current = None,
            _ => {}
        }
    }
    Ok(suits)
}

/// Each token's suit in the style `123m`. The error is the index of a suit letter without digits.
fn trailing(tokens: &[Token]) -> Result<Vec<Option<Suit>>, usize> {
    let mut suits = own_suits(tokens);
    for (index, &token) in tokens.iter().enumerate() {
        let Token::Suit(suit) = token else { continue };
        let mut script = None;
        for earlier in (0..index).rev() {
            match tokens[earlier] {
                Token::Number(_, Numerals::Circled) if suit != Suit::Pin => break,
                Token::Number(_, found) if *script.get_or_insert(found) == found => {
                    suits[earlier] = Some(suit);
                }
                Token::RedNext | Token::RedLast => {}
                // `z` stops at a gap, so that bare digits may stand beside honours.
                Token::Gap | Token::Open | Token::Close if suit.is_numbered() => {}
                _ => break,
            }
        }
        script.ok_or(index)?;
    }
    Ok(suits)
}

/// Applies the red marks `赤` and `r`. The error is the index of a mark that is not beside a five.
fn redden(tokens: &[Token], placed: &mut [Placed]) -> Result<(), usize> {
    for (index, token) in tokens.iter().enumerate() {
        let next = || (index + 1..tokens.len()).find(|&next| tokens[next] != Token::Gap);
        let beside = match token {
            Token::RedNext => [next(), None],
            Token::RedLast => [
                tokens[..index].iter().rposition(|t| !matches!(t, Token::Suit(_))),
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

//! Picks out the words of a message that could be notation, and notes what lies between them.

use std::ops::Range;

use crate::mahjong::notation::lexer::{Lexer, Numerals, Token};
use crate::mahjong::notation::{Typo, read, read_tiles, symbols};
use crate::mahjong::{Suit, Words};

/// A number this long is the id in a mention.
const DIGITS_OF_AN_ID: usize = 17;

/// A word of the message that could be notation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Piece {
    pub span: Range<usize>,
    pub sort: Sort,
    /// The number of tiles written in the piece.
    pub tiles: usize,
    pub link: Link,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sort {
    Tiles,
    /// Bare digits, which may be tiles or an ordinary number.
    Digits,
    /// A tile's name in letters, such as "east", which may also be an ordinary word.
    Name,
    /// A call such as `pon`, or a word that changes the answer, such as `riichi`.
    Circumstance,
    /// Notation that changes no answer by being left out, such as "open" or a yaku's name.
    Aside,
}

/// What lies between a piece and the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Link {
    Gap,
    Filler,
    Apart,
}

impl Piece {
    pub fn text(&self, lexer: &Lexer) -> String {
        lexer.text(self.span.clone())
    }
}

pub(super) fn split(lexer: &Lexer, fillers: &[String]) -> Vec<Piece> {
    let (mut pieces, mut link) = (Vec::new(), Link::Apart);
    for span in words(lexer) {
        let word = lexer.text(span.clone());
        if fillers.iter().any(|filler| filler.eq_ignore_ascii_case(&word)) {
            link = link.max(Link::Filler);
        } else if let Some((sort, tiles)) =
            sort(&word).filter(|_| !is_in_compound(&lexer.chars, &span))
        {
            pieces.push(Piece { span, sort, tiles, link });
            link = Link::Gap;
        } else {
            link = Link::Apart;
        }
    }
    pieces
}

/// Splits at gaps, and where notation meets other text, as it does in Japanese.
fn words(lexer: &Lexer) -> Vec<Range<usize>> {
    let spans: Vec<_> =
        lexer.lex().iter().map(|lexeme| (lexeme.token, lexeme.at..lexeme.end)).collect();

    let is_letter = |at: usize| lexer.chars.get(at).is_some_and(char::is_ascii_alphabetic);
    // An unknown letter spoils its whole word: the `4s` of "mp4s4u" is no tile.
    let is_spelt = |(token, span): &(Token, Range<usize>)| match lexer.chars[span.start] {
        '\'' | '’' => span.start.checked_sub(1).is_some_and(is_letter) && is_letter(span.end),
        first => *token != Token::Gap && first.is_ascii_alphanumeric(),
    };
    let is_notation = |token: Token| !matches!(token, Token::Gap | Token::Bad(_));
    let mut words: Vec<(bool, Range<usize>)> = Vec::new();
    for run in
        spans.chunk_by(|a, b| is_spelt(a) == is_spelt(b) && (is_spelt(a) || is_prose(a.0, b.0)))
    {
        let (Some((first, start)), Some((_, end))) = (run.first(), run.last()) else { continue };
        let is_read = run.iter().all(|(token, _)| is_notation(*token));
        match words.last_mut() {
            _ if *first == Token::Gap => {}
            Some((true, word)) if is_read && word.end == start.start => word.end = end.end,
            _ => words.push((is_read, start.start..end.end)),
        }
    }
    words.into_iter().map(|(_, span)| span).collect()
}

/// Whether both tokens are prose rather than notation. In `リーチした`, only `した` is prose.
fn is_prose(first: Token, second: Token) -> bool {
    [first, second]
        .iter()
        .all(|token| matches!(token, Token::Bad(typo) if *typo != Typo::RunOnWord))
}

/// Whether a kanji or two are only part of a longer word, as in `三色` and `対局中`.
pub(super) fn is_in_compound(chars: &[char], span: &Range<usize>) -> bool {
    let is_kanji = |at: usize| matches!(chars.get(at), Some('一'..='鿿'));
    span.len() <= 2
        && span.clone().all(is_kanji)
        && (span.start.checked_sub(1).is_some_and(is_kanji) || is_kanji(span.end))
}

/// Classifies a word and counts its tiles. Returns `None` if the word cannot be notation.
fn sort(word: &str) -> Option<(Sort, usize)> {
    // The word is lexed again by itself, since the text around it can change how it is read.
    let tokens: Vec<Token> = Lexer::new(word).lex().iter().map(|lexeme| lexeme.token).collect();
    let count = |wanted: fn(&Token) -> bool| tokens.iter().filter(|it| wanted(it)).count();
    let tiles = count(|it| matches!(it, Token::Number(..) | Token::Tile(_)));
    let digits = count(|it| matches!(it, Token::Number(_, Numerals::Arabic)));

    if digits >= DIGITS_OF_AN_ID && digits == tokens.len() || is_points(word) {
        None
    } else if count(|it| matches!(it, Token::Bad(_))) > 0 {
        let is_mistyped = word.starts_with(char::is_numeric) && digits >= 3;
        let is_name = || symbols::emoji_tile(word.strip_suffix('s').unwrap_or(word)).is_some();
        is_mistyped.then_some((Sort::Tiles, tiles)).or_else(|| is_name().then_some((Sort::Name, 1)))
    } else if digits == tokens.len() {
        Some((Sort::Digits, tiles))
    } else if tiles > 0 {
        let is_name = word.chars().all(|it| it.is_ascii_alphabetic());
        Some((if is_name { Sort::Name } else { Sort::Tiles }, tiles))
    } else if count(|it| matches!(it, Token::Call(_))) > 0
        || count(|it| matches!(it, Token::Word(_))) > 0 && !is_aside(word)
    {
        Some((Sort::Circumstance, 0))
    } else {
        Some((Sort::Aside, 0))
    }
}

/// Whether the word is a score, such as `3900` or `8000pts`. `400p` is not: its zeros are red
/// fives.
fn is_points(word: &str) -> bool {
    let unit = word.trim_start_matches(char::is_numeric);
    word.strip_suffix(unit).is_some_and(|number| number.ends_with("00"))
        && read_tiles(word, None).is_err()
}

/// Whether leaving the word out changes no answer. See [`Sort::Aside`].
fn is_aside(word: &str) -> bool {
    read(&format!("1m {word}"), Suit::Man).is_ok_and(|setup| {
        let rest =
            Words { yaku: Vec::new(), is_closed: None, values: false, asks: None, ..setup.words };
        rest.is_empty() && setup.hand.tiles().count() == 1
    })
}

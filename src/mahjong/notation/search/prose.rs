//! Lets a reader of sentences see which parts of a message are notation.

use std::ops::Range;

use super::pieces::{self, Sort};
use super::without_links;
use crate::mahjong::notation::lexer::Lexer;
use crate::mahjong::notation::vocabulary::{self, Key, Term, Value, ValueKind, Word};

/// A word of the notation that stands in a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spoken {
    /// A word that needs nothing around it, such as `turn 6` or `dora=5m`.
    Circumstance,
    /// The name of a yaku, by the solver's key.
    Yaku(&'static str),
    /// The name of an honour or a suit.
    TileName,
}

/// Tiles that are written together, without a space.
pub(crate) struct TileWord {
    pub span: Range<usize>,
    /// Whether these are digits with no suit, which may be an ordinary number.
    pub is_bare: bool,
}

/// The characters of a message as the notation reads them, without its links.
pub(crate) fn plain_chars(message: &str) -> Vec<char> {
    Lexer::new(&without_links(message)).chars
}

/// The word that starts at `at`, and where it ends. A key counts only with a value that is surely
/// its own, since `discards 1p 7p` runs on past the first tile.
pub(crate) fn spoken_at(chars: &[char], at: usize) -> Option<(Spoken, usize)> {
    if let Some((Term::Honour(_) | Term::Suit(_), end)) = vocabulary::term_at(chars, at) {
        return Some((Spoken::TileName, end));
    }
    let (word, end) =
        vocabulary::count_before_key(chars, at).or_else(|| {
            match vocabulary::term_at(chars, at)? {
                (Term::Key(key), end) => Some(vocabulary::with_value(key, chars, at, end)),
                (Term::Word(word), end) => Some((word, end)),
                _ => None,
            }
        })?;
    let is_sure = |key: Key, value| match value {
        Value::Count(_) => true,
        Value::Text(start, end) => {
            start < end && (key.takes() == ValueKind::Wind || chars[at..start].contains(&'='))
        }
    };
    let spoken = match word {
        Word::Yaku(key) => Spoken::Yaku(key),
        Word::Keyed(key, value) if is_sure(key, value) => Spoken::Circumstance,
        Word::Flag(_) | Word::Seat(_) | Word::Round(_) | Word::Sanma | Word::NonDealer => {
            Spoken::Circumstance
        }
        _ => return None,
    };
    // One kanji, such as the `子` of `様子`, is often part of another word.
    (end - at > 1 || !pieces::is_in_compound(chars, &(at..end))).then_some((spoken, end))
}

/// Every word of `chars` that is, or may be, tiles.
pub(crate) fn tile_words(chars: &[char]) -> Vec<TileWord> {
    let text = String::from_iter(chars);
    let pieces = pieces::split(&Lexer::new(&text), &[]).into_iter().filter(|piece| piece.tiles > 0);
    pieces.map(|piece| TileWord { is_bare: piece.sort == Sort::Digits, span: piece.span }).collect()
}

/// Every spelling of a yaku, in any language.
pub(crate) fn spellings_of_yaku(key: &str) -> impl Iterator<Item = &'static str> {
    let is_meant = move |term: &Term| match *term {
        Term::Word(Word::Yaku(known)) => known == key,
        Term::Word(Word::Flag(flag)) => flag.into_str() == key,
        _ => false,
    };
    vocabulary::dictionary()
        .terms
        .iter()
        .filter(move |(term, _)| is_meant(term))
        .map(|&(_, spelling)| spelling)
}

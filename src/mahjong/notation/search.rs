//! Finds a hand in a message that is mostly other words.

use std::ops::Range;

use super::lexer::{Source, Token};
use super::{Setup, read};
use crate::mahjong::Suit;

/// Fewer tiles than this are more likely a number in a sentence.
const FEWEST_TILES: usize = 4;
/// Eighteen tiles written one at a time, four calls and a few words.
const MOST_PIECES: usize = 30;

/// The stretch of `message` that makes the hand with the most tiles; of equals, the longest.
pub(crate) fn find_hand(message: &str, bare_suit: Suit) -> Option<Setup> {
    let source = Source::new(message);
    let mut best: Option<((usize, usize), Setup)> = None;
    for passage in passages(&source) {
        for (first, start) in passage.iter().enumerate() {
            for end in passage[first..].iter().take(MOST_PIECES) {
                let Ok(setup) = read(&source.text(start.start..end.end), bare_suit) else {
                    continue;
                };
                let size = (setup.hand.tiles().count(), end.end - start.start);
                if size.0 >= FEWEST_TILES && best.as_ref().is_none_or(|(most, _)| size > *most) {
                    best = Some((size, setup));
                }
            }
        }
    }
    best.map(|(_, setup)| setup)
}

/// The runs of notation in the text, each as its pieces between gaps.
fn passages(source: &Source) -> Vec<Vec<Range<usize>>> {
    let lexemes = source.lex();
    let ends = lexemes.iter().skip(1).map(|next| next.at).chain([source.chars.len()]);
    let spans: Vec<_> = lexemes.iter().zip(ends).map(|(it, end)| (it.token, it.at..end)).collect();

    // A letter we do not know spoils its whole word: the `4s` of "mp4s4u" is no tile.
    let is_bad = |token: &Token| matches!(token, Token::Bad(_));
    let in_word = |(token, span): &(Token, Range<usize>)| {
        *token != Token::Gap && source.chars[span.start].is_ascii_alphanumeric()
    };
    let mut passages = vec![Vec::<Range<usize>>::new()];
    for word in spans.chunk_by(|a, b| in_word(a) && in_word(b)) {
        let span = word[0].1.start..word[word.len() - 1].1.end;
        if word.iter().any(|(token, _)| is_bad(token)) {
            passages.push(Vec::new());
        } else if let Some(pieces) = passages.last_mut().filter(|_| word[0].0 != Token::Gap) {
            match pieces.last_mut() {
                Some(piece) if piece.end == span.start => piece.end = span.end,
                _ => pieces.push(span),
            }
        }
    }
    passages
}

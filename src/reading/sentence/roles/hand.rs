//! Finds the hand among the pieces that no cue has claimed, and what is left beside it.
//!
//! A *passage* is a row of pieces that no prose interrupts. Any part of a passage may be the hand.

use std::cmp::Reverse;

use crate::mahjong::notation::{FEWEST_TILES, Lexeme, Lexer, Misread, Style, Symbol};
use crate::mahjong::{Hand, Suit, Tile};
use crate::reading::sentence::tokens::cues::Cue;
use crate::reading::sentence::tokens::grammar::Tokens;
use crate::reading::sentence::tokens::token::{Link, Meaning, Piece, Sort};

/// The number of tiles in a hand with four kans.
const MOST_TILES: usize = 18;
/// Enough for eighteen tiles written one at a time, four calls and a few words.
const MOST_PIECES: usize = 30;
/// The most rows of pieces that are tried, likeliest first, so that a long message stays quick.
const MOST_TRIES: usize = 200;

#[derive(Debug)]
pub enum Found {
    Hand(Hand, Style),
    /// The sentence has enough tiles for a hand, but they do not make one.
    Unreadable(Misread),
    Nothing,
}

/// The notation outside the hand that has no part, and could change the answer.
#[derive(Debug, Default)]
pub struct Strays {
    pub text: String,
    /// Its tiles, if it is nothing but tiles.
    pub tiles: Option<Vec<Tile>>,
    /// Whether each is one tile, in a clause that weighs cuts or has nothing else.
    pub are_choices: bool,
    /// Whether each is a few tiles in one word, such as `2355p`.
    pub are_shapes: bool,
    /// Whether each stands straight after a word for waiting, as in "is it waiting on 7m?".
    pub are_guesses: bool,
}

pub struct Search {
    pub found: Found,
    pub strays: Strays,
    /// The words of the notation that stand within the hand, such as `closed`.
    pub words: Vec<Lexeme>,
    /// The places of the hand's pieces, and of the strays.
    pub places: Vec<usize>,
}

/// A piece, and what lies between it and the piece before.
#[derive(Clone, Copy)]
struct Linked<'a> {
    piece: &'a Piece,
    link: Link,
    place: usize,
    /// Whether its clause weighs cuts, or has nothing but tiles.
    could_be_a_choice: bool,
    is_a_guess: bool,
}

/// Finds the row of pieces that makes the hand with the most tiles, and among equals the longest.
pub fn search(lexer: &Lexer, tokens: &Tokens, bare_suit: Suit) -> Search {
    let pieces = free_pieces(tokens);
    let mut passages: Vec<&[Linked]> = pieces.chunk_by(|_, next| next.link < Link::Apart).collect();
    let hand = likeliest_hand(lexer, &passages, bare_suit);

    passages.retain(|passage| tile_count(passage) >= FEWEST_TILES);
    let fullest = passages.into_iter().max_by_key(|passage| tile_count(passage));
    let misread = fullest.and_then(|passage| lexer.hand(&lexemes(passage), bare_suit).err());
    let Some((taken, hand, style)) = hand else {
        let found = misread.map_or(Found::Nothing, Found::Unreadable);
        let (strays, places) = strays(lexer, &pieces, &[], true, bare_suit);
        return Search { found, strays, words: Vec::new(), places };
    };

    let is_whole = hand.missing_groups() == 0;
    let (strays, mut places) = strays(lexer, &pieces, taken, is_whole, bare_suit);
    let found = match misread {
        // Reporting a miscounted hand helps more than answering for a part of it.
        Some(misread @ Misread::Illegal(_)) if !is_whole && !strays.text.is_empty() => {
            Found::Unreadable(misread)
        }
        _ => Found::Hand(hand, style),
    };
    let mut words = lexemes(taken);
    words.retain(|lexeme| matches!(lexeme.symbol, Symbol::Word(_)));
    places.extend(taken.iter().map(|linked| linked.place));
    Search { found, strays, words, places }
}

/// What has been understood already does not keep two parts of a hand apart.
fn free_pieces(tokens: &Tokens) -> Vec<Linked<'_>> {
    let mut pieces = Vec::new();
    let mut link = Link::Apart;
    for (place, token) in tokens.iter().enumerate() {
        link = link.max(token.link);
        match &token.meaning {
            _ if token.is_claimed => {}
            Meaning::Piece(piece) => {
                pieces.push(Linked {
                    piece,
                    link,
                    place,
                    could_be_a_choice: could_be_a_choice(tokens, place),
                    is_a_guess: is_a_guess(tokens, place),
                });
                link = Link::Gap;
            }
            Meaning::Cues(_)
            | Meaning::Size(_)
            | Meaning::Count(_)
            | Meaning::Copies(_)
            | Meaning::Points(_) => link = Link::Apart,
            Meaning::Comma | Meaning::Stop => link = link.max(Link::Mark),
            Meaning::Word(_) | Meaning::Yaku(_) => {}
        }
    }
    pieces
}

fn is_a_guess(tokens: &Tokens, at: usize) -> bool {
    let mut before = tokens[..at].iter().rev().take(MOST_PIECES);
    let cue = before.find(|token| token.tiles().is_none() && !token.is(Cue::Link));
    cue.is_some_and(|cue| cue.is(Cue::Waits) && !cue.is(Cue::Everyday))
        && tokens.get(at + 1).is_none_or(|next| !next.is_any(&[Cue::Link, Cue::Discarded]))
}

fn could_be_a_choice(tokens: &Tokens, at: usize) -> bool {
    // A choice is made among the last few words, and a longer look would cost too much.
    let near = &tokens[tokens.clause_within(at, MOST_PIECES)];
    let weighs_cuts = near
        .iter()
        .any(|token| token.is_any(&[Cue::Cut, Cue::Discard, Cue::Why, Cue::Better, Cue::Safe]));
    let is_counted =
        near.iter().any(|token| matches!(token.meaning, Meaning::Count(2..) | Meaning::Copies(_)));
    let is_bare = near.iter().all(|token| token.tiles().is_some() && token.link != Link::Apart);
    !is_counted && (weighs_cuts || is_bare)
}

fn likeliest_hand<'a>(
    lexer: &Lexer,
    passages: &[&'a [Linked<'a>]],
    bare_suit: Suit,
) -> Option<(&'a [Linked<'a>], Hand, Style)> {
    let mut rows = Vec::new();
    for passage in passages {
        for start in 0..passage.len() {
            let mut tiles = 0;
            for end in start..passage.len().min(start + MOST_PIECES) {
                tiles += passage[end].piece.tile_count;
                if tiles > MOST_TILES {
                    break;
                }
                if tiles >= 2 {
                    rows.push((tiles, &passage[start..=end]));
                }
            }
        }
    }
    rows.sort_by_key(|&(tiles, row)| Reverse((tiles, row.len())));
    for (_, row) in rows.into_iter().take(MOST_TRIES) {
        if let Ok((hand, style)) = lexer.hand(&lexemes(row), bare_suit)
            && is_plausible(row, &hand)
        {
            return Some((row, hand, style));
        }
    }
    None
}

fn tile_count(row: &[Linked]) -> usize {
    row.iter().map(|linked| linked.piece.tile_count).sum()
}

/// The lexemes of some pieces, with a gap between each two.
fn lexemes(row: &[Linked]) -> Vec<Lexeme> {
    let mut lexemes: Vec<Lexeme> = Vec::new();
    for Linked { piece, .. } in row {
        if let Some(&last) = lexemes.last() {
            lexemes.push(Lexeme { symbol: Symbol::Gap, at: last.end, end: last.end });
        }
        lexemes.extend(&piece.lexemes);
    }
    lexemes
}

/// Whether a row that reads as a hand was meant as one.
fn is_plausible(row: &[Linked], hand: &Hand) -> bool {
    if hand.tiles().count() < FEWEST_TILES {
        return false;
    }
    let has_filler = row[1..].iter().any(|linked| linked.link == Link::Filler);
    if has_filler && hand.missing_groups() > 0 {
        return false;
    }
    // In "move 5, HAND", "as east HAND" and "HAND and 1m", the lone tile is not a fourteenth.
    let may_have_a_stray = hand.has_extra_tile() && hand.drawn().is_none();
    !(may_have_a_stray && (opens_with_a_stray(row) || ends_with_a_stray(row)))
}

fn opens_with_a_stray(row: &[Linked]) -> bool {
    let [first, second, ..] = row else { return false };
    is_lone_beside(first, second) && (first.piece.sort != Sort::Tiles || second.link >= Link::Mark)
}

fn ends_with_a_stray(row: &[Linked]) -> bool {
    let [.., before, last] = row else { return false };
    is_lone_beside(last, before) && (last.piece.sort == Sort::Name || last.link >= Link::Mark)
}

const fn is_lone_beside(edge: &Linked, inner: &Linked) -> bool {
    edge.piece.tile_count == 1 && inner.piece.tile_count > 1
}

fn strays(
    lexer: &Lexer,
    pieces: &[Linked],
    taken: &[Linked],
    is_hand_whole: bool,
    bare_suit: Suit,
) -> (Strays, Vec<usize>) {
    // Beside a whole hand, a short number is not a missing part of it.
    let fewest_digits = if is_hand_whole { FEWEST_TILES } else { 2 };
    let mut left = Vec::new();
    let mut texts = Vec::new();
    for linked in pieces {
        let piece = linked.piece;
        let text = lexer.text_of(&piece.lexemes);
        let matters = match piece.sort {
            Sort::Digits => piece.tile_count >= fewest_digits && !text.contains('0'),
            Sort::Tiles | Sort::Name | Sort::Call => true,
            Sort::Aside => false,
        };
        if matters && !taken.iter().any(|it| it.place == linked.place) {
            left.push(*linked);
            texts.push(text);
        }
    }
    let tiles = if left.is_empty() {
        Some(Vec::new())
    } else {
        lexer.tiles(&lexemes(&left), Some(bare_suit)).ok()
    };
    let are_choices = left.iter().all(|it| it.piece.tile_count == 1 && it.could_be_a_choice);
    let are_shapes = left.iter().all(|it| {
        it.piece.sort == Sort::Tiles
            && it.piece.lexemes.len() > it.piece.tile_count
            && it.piece.tile_count > 1
    });
    let are_guesses = left.iter().all(|it| it.is_a_guess);
    let places = left.iter().map(|it| it.place).collect();
    (Strays { text: texts.join(" "), tiles, are_choices, are_shapes, are_guesses }, places)
}

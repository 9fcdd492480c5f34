//! Finds a hand in a message that is mostly prose, and reports any notation that was left out.
//!
//! The message is split into `Piece`s, the words that could be notation. A *passage* is a row of
//! pieces that no prose interrupts, and a *stretch* is any part of a passage that is tried as a
//! hand.

mod pieces;
pub(crate) mod prose;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use super::lexer::Lexer;
use super::{Misread, Setup, read_tiles, read_unnumbered};
use crate::mahjong::Suit;
use pieces::{Link, Piece, Sort};

/// Fewer tiles than this are more likely a number in a sentence.
pub(crate) const FEWEST_TILES: usize = 4;
/// The number of tiles in a hand with four kans.
const MOST_TILES: usize = 18;
/// The longest stretch: enough for eighteen tiles written one at a time, four calls and a few
/// words.
const MOST_PIECES: usize = 30;
/// The most stretches that are tried, likeliest first, so that a long message stays quick.
const MOST_TRIES: usize = 200;

#[derive(Debug)]
pub(crate) enum Found {
    Hand(Box<Excerpt>),
    /// The message has enough tiles for a hand, but they do not make one.
    Unreadable(Misread),
    Nothing,
}

#[derive(Clone, Debug)]
pub(crate) struct Excerpt {
    /// The part of the message that was read as `setup`.
    pub text: String,
    pub setup: Setup,
    /// The notation outside `text` that could change the answer. Empty if there is none.
    pub left: String,
}

/// Finds the stretch of `message` that makes the hand with the most tiles, and among equals the
/// longest stretch. A whole hand may run across `fillers`, such as "and".
pub(crate) fn find_hand(message: &str, bare_suit: Suit, fillers: &[String]) -> Found {
    let unlinked = without_links(message);
    let lexer = Lexer::new(&unlinked);
    let pieces = pieces::split(&lexer, fillers);
    let passages = || pieces.chunk_by(|_, next| next.link != Link::Apart);

    let mut stretches: Vec<&[Piece]> = passages().flat_map(stretches).collect();
    stretches.sort_by_cached_key(|stretch| Reverse((tiles(stretch), stretch.len())));
    let found = stretches.into_iter().take(MOST_TRIES).find_map(|stretch| {
        let text = text(&lexer, stretch);
        let setup =
            read_unnumbered(&text, bare_suit).ok().filter(|setup| is_plausible(stretch, setup))?;
        Some(Excerpt { left: left_over(&lexer, &pieces, stretch, &setup), text, setup })
    });
    let fullest = passages()
        .max_by_key(|passage| tiles(passage))
        .filter(|passage| tiles(passage) >= FEWEST_TILES);
    match (
        found,
        fullest.and_then(|passage| read_unnumbered(&text(&lexer, passage), bare_suit).err()),
    ) {
        // Reporting a miscounted hand helps more than answering for a part of it.
        (Some(part), Some(misread @ Misread::Illegal(_)))
            if !part.left.is_empty() && !is_whole(&part.setup) =>
        {
            Found::Unreadable(misread)
        }
        (Some(found), _) => Found::Hand(Box::new(found)),
        (None, Some(misread)) => Found::Unreadable(misread),
        (None, None) => Found::Nothing,
    }
}

/// Whether `text` starts with a tile, as `赤5` and `m1` do.
pub(crate) fn opens_with_tile(text: &str) -> bool {
    let start = |length| text.chars().take(length).collect::<String>();
    (1..=2).any(|length| read_tiles(&start(length), Some(Suit::Pin)).is_ok())
}

/// Removes links, whose digits would look like tiles. A link to Tenhou's hand analyser stays, since
/// it holds a hand.
fn without_links(message: &str) -> String {
    let is_other_link = |word: &&str| word.contains("://") && !word.contains("tenhou.net/2/");
    message.split_inclusive(char::is_whitespace).filter(|word| !is_other_link(word)).collect()
}

/// Every run of pieces that is not too long for a hand.
fn stretches(passage: &[Piece]) -> impl Iterator<Item = &[Piece]> {
    (1..=MOST_PIECES.min(passage.len()))
        .flat_map(|length| passage.windows(length))
        .filter(|stretch| (1..=MOST_TILES).contains(&tiles(stretch)))
}

fn tiles(stretch: &[Piece]) -> usize {
    stretch.iter().map(|piece| piece.tiles).sum()
}

fn is_whole(setup: &Setup) -> bool {
    setup.hand.missing_groups() == 0
}

/// The stretch as it was written, less its fillers.
fn text(lexer: &Lexer, stretch: &[Piece]) -> String {
    let written = |run: &[Piece]| Some(lexer.text(run.first()?.span.start..run.last()?.span.end));
    let runs = stretch.chunk_by(|_, next| next.link == Link::Gap);
    runs.filter_map(written).collect::<Vec<_>>().join(" ")
}

/// Whether a stretch that reads as a hand was meant as one.
fn is_plausible(stretch: &[Piece], setup: &Setup) -> bool {
    // In "move 5, HAND", "as east HAND" and "HAND and 1m", the lone tile is not a fourteenth.
    let is_lone = |edge: &Piece, inner: &Piece| edge.tiles == 1 && inner.tiles > 1;
    let opens_with_stray = matches!(stretch, [edge, inner, ..]
        if is_lone(edge, inner) && (edge.sort != Sort::Tiles || inner.link == Link::Filler));
    let ends_with_stray = matches!(stretch, [.., inner, edge]
        if is_lone(edge, inner) && (edge.sort == Sort::Name || edge.link == Link::Filler));
    let has_stray = opens_with_stray || ends_with_stray;
    let is_joined = stretch.iter().skip(1).any(|piece| piece.link == Link::Filler);
    setup.hand.tiles().count() >= FEWEST_TILES
        && (is_whole(setup) || !is_joined)
        && !(has_stray && setup.hand.has_extra_tile() && setup.hand.drawn().is_none())
}

fn left_over(lexer: &Lexer, all: &[Piece], taken: &[Piece], setup: &Setup) -> String {
    // Beside a whole hand, a short number is not a missing part of it.
    let fewest_digits = if is_whole(setup) { FEWEST_TILES } else { 2 };
    let matters = |piece: &&Piece| match piece.sort {
        Sort::Digits => piece.tiles >= fewest_digits && !piece.text(lexer).contains('0'),
        Sort::Tiles | Sort::Name | Sort::Circumstance => true,
        Sort::Aside => false,
    };
    let left = all.iter().filter(matters).filter(|piece| !taken.contains(piece));
    left.map(|piece| piece.text(lexer)).collect::<Vec<_>>().join(" ")
}

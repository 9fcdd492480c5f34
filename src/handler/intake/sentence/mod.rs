//! Reads a question in a player's own words, such as "why can't I ron? HAND, I threw 1s".
//!
//! `cues` finds the phrases that the locales list, and `tokens` lays them out with the tiles and the
//! notation's words. `parts` lets each cue claim the tiles near it, and `question` decides what is
//! asked. The [`Sentence`] that results is turned into notation by whoever answers it.
//! `subject` helps to decide whether a sentence is about a picture beside it.

mod cues;
mod parts;
mod question;
mod subject;
mod tokens;

pub(in crate::handler) use parts::Part;
pub(in crate::handler) use question::Question;
pub(in crate::handler) use subject::{asks_for_a_meaning, points_at_a_hand};

use crate::mahjong::notation::{self, prose};
use crate::mahjong::{Suit, Tile};
use tokens::{Meaning, Token, Tokens};

/// Stands in for a cue or a word that has been understood, so that it is not read again as notation.
const UNDERSTOOD: char = '〓';

#[derive(Debug)]
pub(in crate::handler) struct Sentence {
    pub question: Option<Question>,
    /// The tiles that a cue gave a part, in the order written.
    pub parts: Vec<(Part, Vec<Tile>)>,
    /// What else was said of the hand or the table, as words of the notation.
    pub words: Vec<String>,
    /// The keys of the yaku that were named.
    pub yaku: Vec<&'static str>,
    /// Whether another player is said to be in riichi.
    pub is_against_riichi: bool,
    /// The tiles that no cue claimed, among which any hand is.
    pub loose: Vec<Tile>,
    /// Any han, fu and names of limits.
    pub sizes: Vec<String>,
    /// The text that is left, in which the hand is still to be found.
    pub rest: String,
}

impl Sentence {
    pub fn read(text: &str, bare_suit: Suit) -> Self {
        let chars = prose::plain_chars(text);
        let mut tokens = Tokens::of(&chars, bare_suit);
        let parts = parts::claim(&mut tokens);
        let (question, is_against_riichi) =
            (question::asked(&tokens, &parts), question::is_against_riichi(&tokens));

        let (mut words, mut yaku, mut rest) =
            (question::flags(&tokens, question), Vec::new(), chars.clone());
        for (at, token) in tokens.iter().enumerate() {
            match token.meaning {
                // A count or a value is a fact of its own, as in "not sure, turn 6".
                Meaning::Word
                    if tokens.is_denied(at)
                        && !chars[token.span.clone()].iter().any(char::is_ascii_digit) => {}
                Meaning::Word => words.push(String::from_iter(&chars[token.span.clone()])),
                Meaning::Yaku(key) => yaku.push(key),
                Meaning::Tiles(_) if !token.is_claimed => continue,
                Meaning::Comma | Meaning::Stop => continue,
                Meaning::Tiles(_) | Meaning::Cues(_) => {}
            }
            // What stood between two parts of a hand must not keep them apart.
            let is_prose = matches!(token.meaning, Meaning::Cues(_)) && !token.is_claimed;
            rest[token.span.clone()].fill(if is_prose { UNDERSTOOD } else { ' ' });
        }
        let loose = tokens.iter().filter_map(Token::free_tiles).flatten().copied().collect();
        let sizes = notation::sizes_in(&chars);
        Self {
            question,
            parts,
            words,
            yaku,
            is_against_riichi,
            loose,
            sizes,
            rest: String::from_iter(rest),
        }
    }

    /// All the tiles that have this part.
    pub fn tiles(&self, part: Part) -> Vec<Tile> {
        let claims = self.parts.iter().filter(|(its_part, _)| *its_part == part);
        claims.flat_map(|(_, tiles)| tiles.iter().copied()).collect()
    }
}

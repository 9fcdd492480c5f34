//! All that was understood in one sentence.

use std::sync::LazyLock;

use super::grammar::Tokens;
use super::hand::{self, Found, Strays};
use super::parts::{self, Claim, Part};
use super::token::{Meaning, Token};
use super::{circumstances, question, scan};
use crate::glossary::Definable;
use crate::inquiry::Question;
use crate::mahjong::notation::{self, Extra, Lexer, Misread};
use crate::mahjong::{Suit, Tile, Words};
use crate::reading::phrasebook::Phrasebook;
use crate::reading::text;
use crate::reading::{terms, vocabulary};

/// So many tiles in a sentence are meant as a hand, even if they do not make one.
pub(super) const FEWEST_OF_A_MISTYPED_HAND: usize = 7;

static POINTING: LazyLock<Phrasebook<()>> = LazyLock::new(|| Phrasebook::of("words-pointing", ()));
/// Whether each phrase asks what a word means. The longest counts: "what is a wait?" does, but
/// "what is the wait?" does not.
static DEFINING: LazyLock<Phrasebook<bool>> =
    LazyLock::new(|| Phrasebook::of("words-defining", true).and("words-not-defining", false));

#[derive(Debug)]
pub(crate) struct Sentence {
    pub question: Option<Question>,
    pub(super) hand: Found,
    pub(super) strays: Strays,
    /// The tiles that a cue gave a part.
    pub(super) claims: Vec<Claim>,
    /// The tiles that no cue claimed, among which any hand is.
    pub(super) loose: Vec<Tile>,
    /// What is said without a cue's tiles, such as riichi or the turn.
    pub(super) words: Result<(Words, Vec<Extra>), Misread>,
    /// The keys of the yaku that were named.
    pub(super) yaku: Vec<&'static str>,
    /// Whether another player is said to be in riichi.
    pub(super) is_against_riichi: bool,
    /// The han and fu, if any were given.
    pub(super) size: Option<(u8, Option<u8>)>,
    pub(super) terms: Vec<Definable>,
    /// The first of the bot's commands that is named.
    pub(super) command: Option<&'static str>,
    /// Whether the text points at something in sight, as "is this furiten?" does.
    points_at_a_hand: bool,
    asks_for_a_meaning: bool,
}

impl Sentence {
    pub fn read(text: &str, bare_suit: Suit) -> Self {
        let text = text::without_links(text);
        let lexer = Lexer::new(&text);
        let folded: Vec<char> = lexer.chars.iter().copied().map(text::fold).collect();
        let mut tokens = Tokens(scan::tokens(&lexer, &folded, bare_suit));
        let claims = parts::claim(&mut tokens);
        let question = question::asked(&tokens, &claims);
        let search = hand::search(&lexer, &tokens, bare_suit);

        let hand_suit = match &search.found {
            Found::Hand(hand, _) => notation::only_suit(hand.tiles()),
            Found::Unreadable(_) | Found::Nothing => None,
        };
        let mut word_lexemes = circumstances::affirmed_words(&tokens, &lexer);
        word_lexemes.extend(search.words);
        let words =
            lexer.words(circumstances::from_cues(&tokens, question), &word_lexemes, hand_suit);

        let mut yaku = Vec::new();
        let mut figures = Vec::new();
        for token in tokens.iter() {
            match &token.meaning {
                Meaning::Yaku(key) if !yaku.contains(key) => yaku.push(*key),
                Meaning::Size(figure) => figures.push(figure.clone()),
                _ => {}
            }
        }
        let is_against_riichi = tokens.their_riichis().next().is_some();
        Self {
            question,
            hand: search.found,
            strays: search.strays,
            claims,
            loose: tokens.iter().filter_map(Token::free_tiles).flatten().copied().collect(),
            words,
            yaku,
            is_against_riichi,
            size: lexer.size(&figures).ok(),
            terms: terms::named_in(&folded),
            command: vocabulary::first_command_in(&text),
            points_at_a_hand: POINTING.all_in(&folded).next().is_some(),
            asks_for_a_meaning: DEFINING.all_in(&folded).any(|&is_defining| is_defining),
        }
    }

    /// All the tiles that have this part.
    pub(super) fn tiles(&self, part: Part) -> Vec<Tile> {
        let claims = self.claims.iter().filter(|claim| claim.part == part);
        claims.flat_map(|claim| claim.tiles.iter().copied()).collect()
    }

    pub fn tells_a_hand(&self) -> bool {
        match self.hand {
            Found::Hand(..) => true,
            Found::Unreadable(_) => self.loose.len() >= FEWEST_OF_A_MISTYPED_HAND,
            Found::Nothing => false,
        }
    }

    /// Whether the sentence is about tiles against a river that it gives.
    pub(super) fn asks_about_a_river(&self) -> bool {
        self.question == Some(Question::Safety) && !self.tiles(Part::TheirDiscards).is_empty()
    }

    /// Whether the question has an answer without any hand: it is about tiles against a river, a
    /// size of win, a term or a command.
    pub fn needs_no_hand(&self) -> bool {
        if self.points_at_a_hand {
            return false;
        }
        if self.asks_about_a_river() {
            return !self.loose.is_empty() || !self.tiles(Part::ToCut).is_empty();
        }
        if !self.claims.is_empty() {
            return false;
        }
        if self.size.is_some() || !self.terms.is_empty() && self.asks_for_a_meaning {
            return true;
        }
        let says_nothing_else =
            self.question.is_none() && self.words.as_ref().is_ok_and(|(words, _)| words.is_empty());
        says_nothing_else
            && (self.command.is_some() || self.terms.iter().any(|term| !term.is_everyday()))
    }
}

//! All that was understood in one sentence.

use std::ops::Range;
use std::sync::LazyLock;

use super::opponents;
use super::roles::circumstances::{self, Denials};
use super::roles::guesses;
use super::roles::hand::{self, Found, Strays};
use super::roles::parts::{self, Claim, Part};
use super::roles::persons;
use super::roles::points::{self, Scores};
use super::roles::question;
use super::roles::unread;
use super::tokens::cues::Cue;
use super::tokens::grammar::Tokens;
use super::tokens::scan;
use super::tokens::token::{Meaning, Player, Token};
use crate::inquiry::{Matter, Question, Unread};
use crate::mahjong::notation::{self, Extra, Lexer, Misread};
use crate::mahjong::{Suit, Tile, Words};
use crate::quiz::Points;
use crate::reading::phrasebook::Phrasebook;
use crate::reading::{terms, text, vocabulary};
use crate::rulebook::Definable;

/// So many tiles in a sentence are meant as a hand, even if they do not make one.
const FEWEST_OF_A_MISTYPED_HAND: usize = 7;

static POINTING: LazyLock<Phrasebook<()>> = LazyLock::new(|| Phrasebook::of("words-pointing", ()));
static ASKING: LazyLock<Phrasebook<()>> = LazyLock::new(|| Phrasebook::of("words-asking", ()));
/// Whether each phrase asks what a word means. The longest counts: "what is a wait?" does, but
/// "what is the wait?" does not.
static DEFINING: LazyLock<Phrasebook<bool>> =
    LazyLock::new(|| Phrasebook::of("words-defining", true).and("words-not-defining", false));
/// The words that a request for a definition may have beside its terms.
static POLITE: LazyLock<Phrasebook<()>> =
    LazyLock::new(|| Phrasebook::of("words-polite", ()).and("words-defining", ()));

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
    pub(super) denials: Denials,
    /// The keys of the yaku that were named.
    pub(super) yaku: Vec<&'static str>,
    pub(super) in_riichi: Vec<Option<Player>>,
    /// The other player who is said to be the dealer.
    pub(super) dealer: Option<Player>,
    /// The han and fu, if any were given, and how they were written.
    pub(super) size: Option<((u8, Option<u8>), String)>,
    pub(super) scores: Scores,
    /// What somebody says that the win is worth.
    pub(super) claimed: Vec<Points>,
    pub(super) unread: Vec<Unread>,
    /// The text in the form in which phrases are compared.
    pub(super) folded: Vec<char>,
    /// The same text as it was written.
    pub(super) written: Vec<char>,
    pub(super) terms: Vec<Definable>,
    /// The first of the bot's commands that is named.
    pub(super) command: Option<&'static str>,
    /// The first word by which the asker wonders what to do, such as "should".
    pub(super) modal: Option<String>,
    /// Every cue that the sentence has.
    cues: Vec<Cue>,
    /// How many words meant nothing to the bot.
    pub(super) prose_words: usize,
    has_a_light_word: bool,
    /// Whether the text points at something in sight, as "is this furiten?" does.
    points_at_a_hand: bool,
    pub(super) asks_for_a_meaning: bool,
    /// Whether the text is terms alone, with any words that ask for their meaning.
    pub(super) is_only_terms: bool,
}

impl Sentence {
    /// `command` is the question of any command that the text came after.
    pub fn read(text: &str, command: Question, bare_suit: Suit) -> Self {
        let text = text::without_links(text);
        let lexer = Lexer::new(&text);
        let folded: Vec<char> = lexer.chars.iter().copied().map(text::fold).collect();
        let scanned = scan::scan(&lexer, &folded, bare_suit);
        let mut tokens = Tokens(scanned.tokens);
        circumstances::make_a_date_a_riichi(&mut tokens);
        persons::settle(&mut tokens);
        circumstances::name_dragons_as_yaku(&mut tokens);
        let mut words = circumstances::claim_counts(&mut tokens);
        let claims = parts::claim(&mut tokens);
        let mut question = question::asked(&tokens, &claims);
        let mut scores = Scores::default();
        let mut claimed = Vec::new();
        if command == Question::Need || points::asks_for_needs(&tokens) {
            question = Some(Question::Need);
            scores = points::claim_scores(&mut tokens, &lexer);
        } else if matches!(question, None | Some(Question::Score | Question::Why)) {
            claimed = points::claim_claimed(&mut tokens);
        } else if points::lists_scores(&tokens) {
            scores = points::claim_scores(&mut tokens, &lexer);
        }
        if !claimed.is_empty() && (question.is_none() || own_yaku(&tokens, question).is_empty()) {
            question = Some(Question::Score);
        }
        let search = hand::search(&lexer, &tokens, bare_suit);

        let hand_suit = match &search.found {
            Found::Hand(hand, _) => notation::only_suit(hand.tiles()),
            Found::Unreadable(_) | Found::Nothing => None,
        };
        if let Found::Hand(hand, _) = &search.found
            && hand.tiles().any(Tile::is_red)
        {
            circumstances::claim_talk_of_red_fives(&mut tokens);
        }
        circumstances::add_from_cues(&mut words, &tokens, &lexer, question);
        let mut word_lexemes = circumstances::affirmed_words(&tokens, &lexer);
        word_lexemes.extend(search.words);

        let in_riichi = circumstances::riichi_players(&tokens, &claims, question);
        let named = terms::named_in(&folded);
        let mut unread = unread::unread(&tokens, &lexer, question, &scanned.prose, &search.places);
        unread.extend(guesses::guesses(&tokens, &claims, &lexer, question, &scanned.prose));
        for (term, span) in &named {
            if !term.is_everyday() && !tokens.iter().any(|token| overlap(&token.span, span)) {
                unread.push(Unread { matter: Matter::Mention, text: lexer.text(span.clone()) });
            }
        }
        for tile in opponents::untimed(&tokens, &claims, &in_riichi) {
            unread.push(Unread { matter: Matter::Timing, text: tile.to_string() });
        }
        let points_at_a_hand = POINTING.all_in(&folded).next().is_some();
        let asks_for_a_meaning = DEFINING.all_in(&folded).any(|&is_defining| is_defining);
        Self {
            question,
            hand: search.found,
            strays: search.strays,
            claims,
            loose: tokens.iter().filter_map(Token::free_tiles).flatten().copied().collect(),
            words: lexer.words(words, &word_lexemes, hand_suit),
            denials: circumstances::denials(&tokens),
            yaku: own_yaku(&tokens, question),
            in_riichi,
            dealer: persons::dealer(&tokens),
            size: size(&tokens, &lexer),
            scores,
            claimed,
            unread,
            terms: terms::in_order_of_interest(&named),
            command: vocabulary::first_command_in(&text),
            modal: first_modal(&tokens, &lexer),
            cues: tokens.iter().flat_map(Token::cues).copied().collect(),
            prose_words: scanned.prose.len(),
            has_a_light_word: scanned
                .prose
                .iter()
                .any(|span| scan::is_light(&lexer.text(span.clone()))),
            points_at_a_hand,
            asks_for_a_meaning,
            is_only_terms: !named.is_empty() && is_only_terms(&folded, &named),
            folded,
            written: lexer.chars.clone(),
        }
    }

    /// All the tiles that have this part.
    pub(super) fn tiles(&self, part: Part) -> Vec<Tile> {
        parts::tiles_of(&self.claims, &[part])
    }

    pub(super) fn has(&self, cue: Cue) -> bool {
        self.cues.contains(&cue)
    }

    pub fn tells_a_hand(&self) -> bool {
        match self.hand {
            Found::Hand(..) => true,
            Found::Unreadable(_) => self.loose.len() >= FEWEST_OF_A_MISTYPED_HAND,
            Found::Nothing => false,
        }
    }

    /// Whether the text reads as prose, and not as notation with a typo.
    pub fn is_prose(&self) -> bool {
        self.question.is_some()
            || self.has(Cue::Me)
            || self.has(Cue::Them)
            || self.points_at_a_hand
            || self.prose_words >= 2
            || self.has_a_light_word
            || self.prose_words == 0 && self.has(Cue::Link)
            || !self.claims.is_empty() && self.has(Cue::Link)
    }

    /// Whether the sentence asks to be shown round, to be quizzed, or how tiles are written.
    pub fn asks_the_way(&self) -> bool {
        self.has(Cue::Newcomer) || self.has(Cue::Practice) || self.has(Cue::Notation)
    }

    /// Whether the words make a question, even with no question mark.
    pub fn is_worded_as_a_question(&self) -> bool {
        ASKING.all_in(&self.folded).next().is_some()
    }

    pub fn asks_for_a_definition(&self) -> bool {
        self.asks_for_a_meaning && (!self.terms.is_empty() || (1..=3).contains(&self.loose.len()))
    }

    /// Whether the sentence is about tiles against a river that it gives.
    pub(super) fn asks_about_a_river(&self) -> bool {
        let has_typed_river =
            self.words.as_ref().is_ok_and(|(words, _)| !words.table.threats.is_empty());
        self.question == Some(Question::Safety)
            && (has_typed_river || !self.tiles(Part::TheirDiscards).is_empty())
    }

    pub(super) fn names_a_tile(&self) -> bool {
        !self.loose.is_empty() || !self.tiles(Part::ToCut).is_empty()
    }

    /// Whether the question has an answer without any hand: it is about tiles against a river, a
    /// size of win, a term or a command.
    pub fn needs_no_hand(&self) -> bool {
        if self.points_at_a_hand {
            return false;
        }
        if self.asks_about_a_river() {
            return self.names_a_tile();
        }
        if !self.claims.is_empty() {
            return false;
        }
        if self.size.is_some() || self.asks_for_a_definition() || self.asks_the_way() {
            return true;
        }
        let says_nothing_else =
            self.question.is_none() && self.words.as_ref().is_ok_and(|(words, _)| words.is_empty());
        says_nothing_else
            && (self.command.is_some() || self.terms.iter().any(|term| !term.is_everyday()))
    }
}

const fn overlap(first: &Range<usize>, second: &Range<usize>) -> bool {
    first.start < second.end && second.start < first.end
}

fn first_modal(tokens: &Tokens, lexer: &Lexer) -> Option<String> {
    let modal = tokens.iter().find(|token| token.is(Cue::Modal) && !token.is(Cue::Or))?;
    Some(lexer.text(modal.span.clone()))
}

/// The yaku that are claimed for the asker's hand. "Why not pinfu?" asks about one that is denied.
fn own_yaku(tokens: &Tokens, question: Option<Question>) -> Vec<&'static str> {
    let mut yaku = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        let Meaning::Yaku(key) = token.meaning else { continue };
        let is_claimed = !tokens.is_denied(at) || question == Some(Question::Why);
        if is_claimed && !tokens.is_about_their_hand(at) && !yaku.contains(&key) {
            yaku.push(key);
        }
    }
    yaku
}

fn size(tokens: &Tokens, lexer: &Lexer) -> Option<((u8, Option<u8>), String)> {
    let mut figures = Vec::new();
    let mut written = Vec::new();
    for token in tokens.iter() {
        if let Meaning::Size(figure) = &token.meaning {
            figures.push(figure.clone());
            written.push(lexer.text(token.span.clone()));
        }
    }
    Some((lexer.size(&figures).ok()?, written.join(" ")))
}

fn is_only_terms(folded: &[char], named: &[(Definable, Range<usize>)]) -> bool {
    let mut at = 0;
    while at < folded.len() {
        let term_end = named.iter().find(|(_, span)| span.contains(&at)).map(|(_, span)| span.end);
        let polite_end = POLITE.longest_at(folded, at).map(|(_, end)| end);
        match term_end.max(polite_end) {
            Some(end) => at = end,
            None if folded[at].is_alphanumeric() => return false,
            None => at += 1,
        }
    }
    true
}

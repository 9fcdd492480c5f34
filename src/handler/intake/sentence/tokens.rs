//! Lays a sentence out as cues, tiles, words of the notation and punctuation. Other prose is left out.

use std::ops::{Deref, DerefMut, Range};

use super::UNDERSTOOD;
use super::cues::{Cue, cues_at};
use crate::handler::intake::phrases;
use crate::mahjong::notation::prose::{self, Spoken};
use crate::mahjong::{Suit, Tile, notation};

#[derive(Debug)]
pub(super) struct Token {
    pub meaning: Meaning,
    pub span: Range<usize>,
    /// Whether only spaces lie between this token and the one before it.
    pub is_adjacent: bool,
    /// Whether these tiles have been given a part, or this cue has given one.
    pub is_claimed: bool,
}

#[derive(Debug, PartialEq)]
pub(super) enum Meaning {
    Cues(&'static [Cue]),
    Tiles(Vec<Tile>),
    Word,
    Yaku(&'static str),
    Comma,
    Stop,
}

impl Token {
    pub fn is(&self, cue: Cue) -> bool {
        matches!(self.meaning, Meaning::Cues(cues) if cues.contains(&cue))
    }

    /// The tiles, if these are tiles that have no part yet.
    pub fn free_tiles(&self) -> Option<&[Tile]> {
        if let (Meaning::Tiles(tiles), false) = (&self.meaning, self.is_claimed) {
            Some(tiles)
        } else {
            None
        }
    }
}

#[derive(Debug)]
pub(super) struct Tokens(Vec<Token>);

impl Tokens {
    pub fn of(chars: &[char], bare_suit: Suit) -> Self {
        let mut found = all_but_tiles(chars);
        let mut others = chars.to_vec();
        for (meaning, span) in &found {
            if !matches!(meaning, Meaning::Comma | Meaning::Stop) {
                others[span.clone()].fill(UNDERSTOOD);
            }
        }
        let words = prose::tile_words(&others);
        // Beside tiles that have suits, bare digits are an ordinary number.
        let has_suits = words.iter().any(|word| {
            !word.is_bare && others[word.span.clone()].iter().any(char::is_ascii_digit)
        });
        for word in words.into_iter().filter(|word| !(word.is_bare && has_suits)) {
            let tiles = notation::read_tiles(
                &String::from_iter(&chars[word.span.clone()]),
                Some(bare_suit),
            );
            // Tiles after a `+` have their part already.
            let is_drawn = chars[word.span.clone()].contains(&'+');
            found.extend(
                tiles
                    .ok()
                    .filter(|tiles| !is_drawn || tiles.len() > 1)
                    .map(|tiles| (Meaning::Tiles(tiles), word.span)),
            );
        }
        found.sort_by_key(|(_, span)| span.start);

        let mut tokens: Vec<Token> = Vec::new();
        for (meaning, span) in found {
            let between = tokens.last().and_then(|last| chars.get(last.span.end..span.start));
            let is_adjacent = between
                .is_some_and(|gap| gap.iter().all(|c| c.is_whitespace() || ":・/".contains(*c)));
            // A comma or an "or" between tiles only lists them.
            if let (Meaning::Tiles(_), [.., Token { meaning: Meaning::Tiles(_), .. }, mark]) =
                (&meaning, &tokens[..])
                && is_adjacent
                && mark.is_adjacent
                && (mark.meaning == Meaning::Comma || mark.is(Cue::Or))
            {
                tokens.pop();
            }
            tokens.push(Token { meaning, span, is_adjacent, is_claimed: false });
        }
        Self(tokens)
    }

    /// The indexes of the tokens around `at` that no punctuation parts from it.
    pub fn clause(&self, at: usize) -> Range<usize> {
        let is_inside = |token: &&Token| !matches!(token.meaning, Meaning::Comma | Meaning::Stop);
        at - self[..at].iter().rev().take_while(is_inside).count()
            ..at + self[at..].iter().take_while(is_inside).count()
    }

    pub fn clause_has(&self, at: usize, cue: Cue) -> bool {
        self[self.clause(at)].iter().any(|token| token.is(cue))
    }

    pub fn has(&self, cue: Cue) -> bool {
        self.iter().any(|token| token.is(cue))
    }

    /// The indexes at which `cue` stands.
    pub fn places(&self, cue: Cue) -> impl Iterator<Item = usize> {
        (0..self.len()).filter(move |&at| self[at].is(cue))
    }

    /// Who the verb at `at` is about: [`Cue::Me`] or [`Cue::Them`], whichever is last before it in
    /// its clause, or else first after it.
    pub fn subject(&self, at: usize) -> Option<Cue> {
        let clause = self.clause(at);
        let person = |token: &Token| [Cue::Them, Cue::Me].into_iter().find(|&cue| token.is(cue));
        self[clause.start..=at]
            .iter()
            .rev()
            .find_map(person)
            .or_else(|| self[at..clause.end].iter().find_map(person))
    }

    /// The places of each riichi that another player is said to be in.
    pub fn their_riichis(&self) -> impl Iterator<Item = usize> {
        self.places(Cue::Riichi)
            .filter(|&at| self.subject(at) == Some(Cue::Them) && !self.is_denied(at))
    }

    /// The opponent who was last named at or before `at`, and whom a "he" there would mean.
    pub fn opponent(&self, at: usize) -> Option<Cue> {
        let names = [Cue::Kamicha, Cue::Toimen, Cue::Shimocha, Cue::Someone];
        self[..=at].iter().rev().find_map(|token| names.into_iter().find(|&name| token.is(name)))
    }

    /// Whether the word at `at` is denied, as in "didn't riichi", "no dora or ippatsu" and `一発なし`.
    pub fn is_denied(&self, at: usize) -> bool {
        let mut start = at;
        while start >= 2 && self[start - 1].is(Cue::Or) {
            start -= 2;
        }
        // In "I don't have 1s in my discards", the denial reaches past the tiles and their owner.
        let is_passed_over = |token: &&Token| {
            self[at].is(Cue::Discarded)
                && (token.is(Cue::Me)
                    || token.is(Cue::Them)
                    || matches!(token.meaning, Meaning::Tiles(_)))
        };
        let before = self[..start].iter().rev().find(|token| !is_passed_over(token));
        before.is_some_and(|token| token.is(Cue::Not) && !token.is(Cue::Modal))
            || self.get(at + 1).is_some_and(|next| next.is(Cue::NotAfter) && next.is_adjacent)
            || self[at].is(Cue::NotAfter)
    }

    /// Whether the verb at `at` is asked about, and not told. A modal governs the nearest verb: the
    /// next one in English, and the one before it in Japanese.
    pub fn is_hypothetical(&self, at: usize) -> bool {
        let clause = self.clause(at);
        let governs = |token: &Token| match token.meaning {
            _ if token.is(Cue::Modal) => Some(true),
            Meaning::Cues(cues) if cues.iter().any(|cue| VERBS.contains(cue)) => Some(false),
            _ => None,
        };
        let is_governed = self[clause.start..at].iter().rev().find_map(governs) == Some(true)
            || self[at + 1..clause.end].iter().take(1).any(|next| next.is(Cue::Modal));
        !self[at].is(Cue::Past) && (self[at].is(Cue::Modal) || is_governed)
    }
}

const VERBS: [Cue; 8] = [
    Cue::Discard,
    Cue::Discarded,
    Cue::Ron,
    Cue::Tsumo,
    Cue::Chi,
    Cue::Pon,
    Cue::Call,
    Cue::Riichi,
];

/// Where a cue and a word of the notation start together, the longer one wins, and on a tie the cue.
fn all_but_tiles(chars: &[char]) -> Vec<(Meaning, Range<usize>)> {
    let folded: Vec<char> = chars.iter().copied().map(phrases::fold).collect();
    let (mut found, mut at) = (Vec::new(), 0);
    while at < chars.len() {
        let word = prose::spoken_at(chars, at).map(|(spoken, end)| match spoken {
            Spoken::TileName => (None, end),
            Spoken::Circumstance => (Some(Meaning::Word), end),
            Spoken::Yaku(key) => (Some(Meaning::Yaku(key)), end),
        });
        let cues = cues_at(&folded, at).map(|(cues, end)| (Some(Meaning::Cues(cues)), end));
        let mark = match chars[at] {
            ',' | '、' => Some((Some(Meaning::Comma), at + 1)),
            '.' | '?' | '!' | ';' | '。' | '\n' => Some((Some(Meaning::Stop), at + 1)),
            _ => None,
        };
        let longest = [word, cues, mark].into_iter().flatten().max_by_key(|&(_, end)| end);
        let next = longest.as_ref().map_or(at + 1, |&(_, end)| end);
        found.extend(longest.and_then(|(meaning, end)| Some((meaning?, at..end))));
        at = next;
    }
    found
}

impl Deref for Tokens {
    type Target = [Token];

    fn deref(&self) -> &[Token] {
        &self.0
    }
}

impl DerefMut for Tokens {
    fn deref_mut(&mut self) -> &mut [Token] {
        &mut self.0
    }
}

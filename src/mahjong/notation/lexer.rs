//! Turns each character, or short run of characters, of the input into a symbol.

use std::ops::Range;

use super::symbol::{Lexeme, Numerals, Symbol};
use super::vocabulary::{self, Term, Word, starts_with_any};
use super::{MAX_CHARS, Mark, Misread, Typo, characters};
use crate::mahjong::{Flag, Kind, Suit, Wind};

/// Holds the input twice: as `typed`, for error messages, and as `chars`, in which variants such as
/// full-width digits are made plain and invisible characters are left out.
pub(crate) struct Lexer<'a> {
    typed: &'a str,
    pub chars: Vec<char>,
}

impl<'a> Lexer<'a> {
    pub fn new(typed: &'a str) -> Self {
        let chars = if typed.is_ascii() {
            typed.bytes().map(char::from).collect()
        } else {
            typed.chars().filter(|&c| !characters::is_invisible(c)).map(characters::plain).collect()
        };
        Self { typed, chars }
    }

    pub fn within_limit(text: &'a str) -> Result<Self, Misread> {
        let is_too_long = text.len() > MAX_CHARS && text.chars().nth(MAX_CHARS).is_some();
        if is_too_long { Err(Misread::TooLong) } else { Ok(Self::new(text)) }
    }

    /// Builds an error that points at the character at `at`. For [`Typo::Unknown`], the error
    /// points at the whole word, and suggests a similar spelling if there is one.
    pub fn typo(&self, typo: Typo, at: usize) -> Misread {
        if typo != Typo::Unknown {
            return self.blame(typo, at..at + 1);
        }
        let word = self.word_around(at);
        match vocabulary::nearest(&self.text(word.clone())) {
            Some(spelling) => self.blame(Typo::Misspelt(spelling), word),
            None => self.blame(typo, word),
        }
    }

    /// Builds an error that quotes `span` of `chars` as it was typed.
    pub fn blame(&self, typo: Typo, span: Range<usize>) -> Misread {
        let mut mark = Mark { text: String::new(), position: 1 };
        let visible = self.typed.chars().zip(1..).filter(|&(c, _)| !characters::is_invisible(c));
        for (character, position) in visible.skip(span.start).take(span.len()) {
            if mark.text.is_empty() {
                mark.position = position;
            }
            mark.text.push(character);
        }
        Misread::At(typo, mark)
    }

    /// The letters of one script around `at`, with any hyphen or apostrophe between them.
    fn word_around(&self, at: usize) -> Range<usize> {
        if !self.chars[at].is_alphabetic() {
            return at..at + 1;
        }
        let mut word = at..at + 1;
        while word.start > 0 && self.is_in_word(word.start - 1, self.chars[at]) {
            word.start -= 1;
        }
        while word.end < self.chars.len() && self.is_in_word(word.end, self.chars[at]) {
            word.end += 1;
        }
        word
    }

    /// Whether the character at `at` can be in one word with `letter`.
    fn is_in_word(&self, at: usize, letter: char) -> bool {
        if matches!(self.chars[at], '-' | '\'') {
            return at > 0
                && self.is_letter_like(at - 1, letter)
                && self.is_letter_like(at + 1, letter);
        }
        self.is_letter_like(at, letter)
    }

    fn is_letter_like(&self, at: usize, letter: char) -> bool {
        self.chars.get(at).is_some_and(|c| c.is_alphabetic() && c.is_ascii() == letter.is_ascii())
    }

    pub fn text(&self, range: Range<usize>) -> String {
        self.chars[range].iter().collect()
    }

    /// The text from the first of some lexemes to the last.
    #[cfg(feature = "bot")]
    pub fn text_of(&self, lexemes: &[Lexeme]) -> String {
        match (lexemes.first(), lexemes.last()) {
            (Some(first), Some(last)) => self.text(first.at..last.end),
            _ => String::new(),
        }
    }

    /// Fails at the first [`Symbol::Bad`].
    pub(super) fn refuse_bad(&self, lexemes: &[Lexeme]) -> Result<(), Misread> {
        for &Lexeme { symbol, at, end } in lexemes {
            match symbol {
                Symbol::Bad(Typo::LocalYaku) => return Err(self.blame(Typo::LocalYaku, at..end)),
                Symbol::Bad(typo) => return Err(self.typo(typo, at)),
                _ => {}
            }
        }
        Ok(())
    }

    /// Lexes the whole input, and fails at the first [`Symbol::Bad`].
    pub fn lex_all(&self) -> Result<Vec<Lexeme>, Misread> {
        let mut lexemes = Vec::with_capacity(self.chars.len());
        let mut at = 0;
        while at < self.chars.len() {
            let lexeme = self.lexeme_at(at);
            self.refuse_bad(&[lexeme])?;
            lexemes.push(lexeme);
            at = lexeme.end;
        }
        Ok(lexemes)
    }

    /// Lexes the whole input, with a [`Symbol::Bad`] for any text that cannot be read.
    #[cfg(feature = "bot")]
    pub fn lex(&self) -> Vec<Lexeme> {
        let mut lexemes = Vec::with_capacity(self.chars.len());
        let mut at = 0;
        while at < self.chars.len() {
            let lexeme = self.lexeme_at(at);
            lexemes.push(lexeme);
            at = lexeme.end;
        }
        lexemes
    }

    pub fn lexeme_at(&self, at: usize) -> Lexeme {
        match self.phrase(at) {
            Some((symbol, end)) => Lexeme { symbol, at, end },
            None => Lexeme { symbol: self.single(at), at, end: at + 1 },
        }
    }

    /// A symbol of several characters that starts at `at`, and where it ends.
    fn phrase(&self, at: usize) -> Option<(Symbol, usize)> {
        let rest = &self.chars[at..];
        match self.chars[at] {
            // A count, as in `2 honba`, cannot start in the middle of a row of digits.
            '0'..='9' if at > 0 && self.chars[at - 1].is_ascii_digit() => None,
            '0'..='9' => {
                let (word, end) = vocabulary::count_before_key(&self.chars, at)?;
                Some((Symbol::Word(word), end))
            }
            ':' | '<' => {
                let (name, length) = characters::emoji(rest)?;
                let symbol = characters::tile_in_emoji_name(&name)
                    .map_or(Symbol::Bad(Typo::Emoji), Symbol::Tile);
                Some((symbol, at + length))
            }
            _ if let Some((wind, number, end)) = short_round(&self.chars, at) => {
                Some((Symbol::Word(Word::Round(wind, Some(number))), end))
            }
            '`' => Some((Symbol::Gap, self.past_language_tag(at)?)),
            _ => match tenhou_link(rest) {
                Some(length) => Some((Symbol::Gap, at + length)),
                None => self.term(at),
            },
        }
    }

    fn term(&self, at: usize) -> Option<(Symbol, usize)> {
        let (term, end) = vocabulary::term_at(&self.chars, at)?;
        // In `南南家`, the second `南` could be a tile.
        let runs_on =
            at > 0 && self.chars[at - 1..=at].iter().all(|&c| characters::is_tile_sign(c));
        Some(match term {
            Term::Call(call) => (Symbol::Call(call), end),
            Term::Suit(suit) => (Symbol::Suit(suit), end),
            Term::Honour(rank) => (Symbol::Tile(Kind::of(Suit::Honour, rank).into()), end),
            Term::LocalYaku => (Symbol::Bad(Typo::LocalYaku), end),
            _ if runs_on => (Symbol::Bad(Typo::RunOnWord), end),
            Term::Key(key) => {
                let (word, end) = vocabulary::with_value(key, &self.chars, at, end);
                (Symbol::Word(word), end)
            }
            Term::Word(word @ Word::Flag(Flag::Ron | Flag::Tsumo)) => {
                (Symbol::Word(word), vocabulary::past_sign(&self.chars, end).unwrap_or(end))
            }
            Term::Word(word) => (Symbol::Word(word), end),
        })
    }

    /// The index just past a Markdown code block's language tag, if such a block opens at `at`. A
    /// tag that is also a word of the notation is not skipped.
    fn past_language_tag(&self, at: usize) -> Option<usize> {
        const FENCE: [char; 3] = ['`'; 3];
        let rest = self.chars[at..].strip_prefix(&FENCE)?;
        let tag = rest.split(|c| !c.is_ascii_alphabetic()).next()?;
        let start = at + FENCE.len();
        let end = start + tag.len();
        let fences =
            self.chars[..at].windows(FENCE.len()).filter(|window| *window == FENCE).count();
        let is_tag = fences % 2 == 0
            && tag.iter().any(char::is_ascii_lowercase)
            && matches!(self.chars.get(end), Some('\n' | '\r'))
            && vocabulary::term_at(&self.chars, start).is_none_or(|(_, found)| found < end);
        if is_tag { Some(end) } else { None }
    }

    fn single(&self, at: usize) -> Symbol {
        let character = self.chars[at];
        let after_digit = at > 0 && self.chars[at - 1].is_ascii_digit();
        let doubled = self.chars.get(at + 1) == Some(&character);
        match character {
            '0'..='9' => Symbol::Number(character as u8 - b'0', Numerals::Arabic),
            '-' | '+' | '=' if after_digit && self.is_call_mark(at) => Symbol::Bad(Typo::CallMark),
            '\'' | '*'
                if after_digit && self.chars.get(at + 1).is_some_and(char::is_ascii_digit) =>
            {
                Symbol::Bad(Typo::CallMark)
            }
            'S' | 'P' if after_digit && doubled => Symbol::Bad(Typo::Ambiguous),
            'm' | 'M' => Symbol::Suit(Suit::Man),
            'z' | 'Z' => Symbol::Suit(Suit::Honour),
            'h' | 'H' if after_digit => Symbol::Suit(Suit::Honour),
            'p' => Symbol::Suit(Suit::Pin),
            's' => Symbol::Suit(Suit::Sou),
            'P' if after_digit => Symbol::Suit(Suit::Pin),
            'S' if after_digit => Symbol::Suit(Suit::Sou),
            'r' | 'R' => Symbol::RedLast,
            '赤' => Symbol::RedNext,
            '+' => Symbol::Plus,
            '[' => Symbol::Open,
            ']' => Symbol::Close,
            _ if characters::is_punctuation(character) => Symbol::Gap,
            _ => single_sign(character),
        }
    }

    /// Whether the sign at `at` says whom a meld was called from, as in `s7-89` and `z222=`.
    fn is_call_mark(&self, at: usize) -> bool {
        // Walking back through `m123p456` ends on a letter; through `123m456`, on a digit.
        let run = self.chars[..at].iter().rev();
        let opener = run.take_while(|c| c.is_ascii_digit() || is_suit_letter(c)).last();
        self.chars[at] == '='
            || opener.is_some_and(is_suit_letter)
                && !self.chars.get(at + 1).is_some_and(is_suit_letter)
    }
}

fn is_suit_letter(character: &char) -> bool {
    Suit::from_letter(*character).is_some()
}

fn single_sign(character: char) -> Symbol {
    if let Some(number) = characters::kanji_numeral(character) {
        Symbol::Number(number, Numerals::Kanji)
    } else if let Some(number) = characters::circled_numeral(character) {
        Symbol::Number(number, Numerals::Circled)
    } else if let Some(suit) = characters::suit_word(character) {
        Symbol::Suit(suit)
    } else if let Some(kind) = characters::tile(character) {
        Symbol::Tile(kind.into())
    } else {
        Symbol::Bad(Typo::Unknown)
    }
}

/// The length of a link to Tenhou's hand analyser, up to where its hand begins.
fn tenhou_link(text: &[char]) -> Option<usize> {
    let scheme = starts_with_any(text, &["https://", "http://"]).unwrap_or(0);
    let address = starts_with_any(&text[scheme..], &["tenhou.net/2/?q=", "tenhou.net/2/?p="])?;
    Some(scheme + address)
}

/// Reads a round such as `E1` or `S4` that stands as a word of its own at `at`, with where it ends.
/// A small `s` is a suit.
fn short_round(chars: &[char], at: usize) -> Option<(Wind, u8, usize)> {
    let wind = match chars[at] {
        'E' | 'e' => Wind::East,
        'S' => Wind::South,
        'W' => Wind::West,
        _ => return None,
    };
    let number = chars.get(at + 1)?.to_digit(10).filter(|number| (1..=4).contains(number))?;
    let is_alone = !chars[..at].last().is_some_and(char::is_ascii_alphanumeric)
        && !chars.get(at + 2).is_some_and(char::is_ascii_alphanumeric);
    is_alone.then_some((wind, number as u8, at + 2))
}

//! Turns each character, or short run of characters, of the input into a symbol.

use std::ops::Range;

use super::vocabulary::{self, Term, Word, starts_with};
use super::{MAX_CHARS, Mark, Misread, Typo, characters};
use crate::mahjong::{Call, Flag, Kind, Suit, Tile};

/// How a number is written, which decides its suit when none is named.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Numerals {
    Arabic,
    Kanji,
    Circled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Symbol {
    Number(u8, Numerals),
    Tile(Tile),
    Suit(Suit),
    /// `赤`, which marks the next five as red.
    RedNext,
    /// `r`, which marks the five before it as red, or else the five after it.
    RedLast,
    Call(Call),
    Word(Word),
    Plus,
    Open,
    Close,
    Gap,
    Bad(Typo),
}

impl Symbol {
    pub const fn is_tile_part(self) -> bool {
        matches!(self, Self::Number(..) | Self::Tile(_) | Self::Suit(_) | Self::RedNext)
    }
}

/// A symbol and its span in [`Lexer::chars`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lexeme {
    pub symbol: Symbol,
    /// The index of the symbol's first character.
    pub at: usize,
    pub end: usize,
}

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
        self.blame(vocabulary::nearest(&self.text(word.clone())).map_or(typo, Typo::Misspelt), word)
    }

    /// Builds an error that quotes `span` of `chars` as it was typed.
    pub fn blame(&self, typo: Typo, span: Range<usize>) -> Misread {
        let visible = self.typed.chars().zip(1..).filter(|&(c, _)| !characters::is_invisible(c));
        let mut marked = visible.skip(span.start).take(span.len()).peekable();
        let position = marked.peek().map_or(1, |&(_, position)| position);
        Misread::At(typo, Mark { text: marked.map(|(c, _)| c).collect(), position })
    }

    /// The letters of one script around `at`, with any hyphen or apostrophe between them.
    fn word_around(&self, at: usize) -> Range<usize> {
        let is_letter = |index: usize| {
            let is_alike =
                |c: &char| c.is_alphabetic() && c.is_ascii() == self.chars[at].is_ascii();
            self.chars.get(index).is_some_and(is_alike)
        };
        let in_word = |&index: &usize| {
            is_letter(index)
                || matches!(self.chars[index], '-' | '\'')
                    && index.checked_sub(1).is_some_and(is_letter)
                    && is_letter(index + 1)
        };
        if !is_letter(at) {
            return at..at + 1;
        }
        let before = (0..at).rev().take_while(in_word).count();
        at - before..at + (at..self.chars.len()).take_while(in_word).count()
    }

    pub fn text(&self, range: Range<usize>) -> String {
        self.chars[range].iter().collect()
    }

    /// The text from the first of some lexemes to the last.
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
        let (symbol, end) = self.phrase(at).unwrap_or_else(|| (self.single(at), at + 1));
        Lexeme { symbol, at, end }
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
            '`' => Some((Symbol::Gap, self.past_language_tag(at)?)),
            _ => {
                tenhou_link(rest).map(|length| (Symbol::Gap, at + length)).or_else(|| self.term(at))
            }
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
        let (start, end) = (at + FENCE.len(), at + FENCE.len() + tag.len());
        let fences =
            self.chars[..at].windows(FENCE.len()).filter(|window| *window == FENCE).count();
        let is_tag = fences % 2 == 0
            && tag.iter().any(char::is_ascii_lowercase)
            && matches!(self.chars.get(end), Some('\n' | '\r'))
            && vocabulary::term_at(&self.chars, start).is_none_or(|(_, found)| found < end);
        is_tag.then_some(end)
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
            _ => single_sign(character).unwrap_or(Symbol::Bad(Typo::Unknown)),
        }
    }

    /// Whether the sign at `at` says whom a meld was called from, as in `s7-89` and `z222=`.
    fn is_call_mark(&self, at: usize) -> bool {
        let is_suit_letter = |character: &char| Suit::from_letter(*character).is_some();
        // Walking back through `m123p456` ends on a letter; through `123m456`, on a digit.
        let run = self.chars[..at].iter().rev();
        let opener = run.take_while(|c| c.is_ascii_digit() || is_suit_letter(c)).last();
        self.chars[at] == '='
            || opener.is_some_and(is_suit_letter)
                && !self.chars.get(at + 1).is_some_and(is_suit_letter)
    }
}

fn single_sign(character: char) -> Option<Symbol> {
    let kanji = characters::kanji_numeral(character).map(|n| Symbol::Number(n, Numerals::Kanji));
    kanji
        .or_else(|| {
            characters::circled_numeral(character).map(|n| Symbol::Number(n, Numerals::Circled))
        })
        .or_else(|| characters::suit_word(character).map(Symbol::Suit))
        .or_else(|| characters::tile(character).map(|kind| Symbol::Tile(kind.into())))
}

/// The length of a link to Tenhou's hand analyser, up to where its hand begins.
fn tenhou_link(text: &[char]) -> Option<usize> {
    let any_of = |text: &[char], options: &[&str]| {
        options.iter().find_map(|option| starts_with(text, option))
    };
    let scheme = any_of(text, &["https://", "http://"]).unwrap_or(0);
    Some(scheme + any_of(&text[scheme..], &["tenhou.net/2/?q=", "tenhou.net/2/?p="])?)
}

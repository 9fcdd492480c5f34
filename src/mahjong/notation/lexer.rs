//! Names each character, or short run of characters, of the input.

use std::ops::Range;

use super::vocabulary::{self, Word, starts_with};
use super::{MAX_CHARS, Mark, Misread, Slip, symbols};
use crate::mahjong::{Call, Suit, Tile};

/// How a number is written, which decides its suit when none is named.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Script {
    Arabic,
    Kanji,
    Circled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    Number(u8, Script),
    Tile(Tile),
    Suit(Suit),
    /// `赤`, before its five.
    RedNext,
    /// `r`, after its five.
    RedLast,
    Call(Call),
    Word(Word),
    Plus,
    Open,
    Close,
    Gap,
    Bad(Slip),
}

impl Token {
    pub const fn is_tile_part(self) -> bool {
        matches!(self, Self::Number(..) | Self::Tile(_) | Self::Suit(_) | Self::RedNext)
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Lexeme {
    pub token: Token,
    /// The index of its first character.
    pub at: usize,
}

/// The input, as typed and with full-width characters narrowed.
pub(super) struct Source {
    typed: Vec<char>,
    pub chars: Vec<char>,
}

impl Source {
    pub fn new(text: &str) -> Self {
        let typed: Vec<char> = text.chars().collect();
        Self { chars: typed.iter().copied().map(symbols::narrow).collect(), typed }
    }

    pub fn within_limit(text: &str) -> Result<Self, Misread> {
        match text.chars().nth(MAX_CHARS) {
            Some(_) => Err(Misread::TooLong),
            None => Ok(Self::new(text)),
        }
    }

    pub fn slip(&self, slip: Slip, at: usize) -> Misread {
        Misread::At(slip, Mark { character: self.typed[at], position: at + 1 })
    }

    pub fn text(&self, range: Range<usize>) -> String {
        self.chars[range].iter().collect()
    }

    /// Every lexeme, or the first character that has no meaning.
    pub fn lex_all(&self) -> Result<Vec<Lexeme>, Misread> {
        let lexemes = self.lex();
        let first_bad = lexemes.iter().find_map(|lexeme| match lexeme.token {
            Token::Bad(slip) => Some(self.slip(slip, lexeme.at)),
            _ => None,
        });
        first_bad.map_or(Ok(lexemes), Err)
    }

    /// Every lexeme, with [`Token::Bad`] for what has no meaning.
    pub fn lex(&self) -> Vec<Lexeme> {
        let mut lexemes = Vec::with_capacity(self.chars.len());
        let mut at = 0;
        while at < self.chars.len() {
            if symbols::is_invisible(self.chars[at]) {
                at += 1;
                continue;
            }
            let (token, length) = self.phrase(at).unwrap_or_else(|| (self.single(at), 1));
            lexemes.push(Lexeme { token, at });
            at += length;
        }
        lexemes
    }

    /// A token of several characters that starts at `at`, and its length.
    fn phrase(&self, at: usize) -> Option<(Token, usize)> {
        let rest = &self.chars[at..];
        let word =
            || vocabulary::word_at(&self.chars, at).map(|(word, len)| (Token::Word(word), len));
        let call = || vocabulary::call_at(rest).map(|(call, len)| (Token::Call(call), len));
        let link = || tenhou_link(rest).map(|len| (Token::Gap, len));
        let run_on = || vocabulary::any_word_at(rest).map(|len| (Token::Bad(Slip::RunOnWord), len));
        link().or_else(word).or_else(call).or_else(run_on).or_else(|| emoji(rest))
    }

    fn single(&self, at: usize) -> Token {
        let character = self.chars[at];
        let after_digit = at > 0 && self.chars[at - 1].is_ascii_digit();
        let doubled = self.chars.get(at + 1) == Some(&character);
        match character {
            '0'..='9' => Token::Number(character as u8 - b'0', Script::Arabic),
            '-' | '+' | '=' if after_digit && self.is_call_mark(at) => Token::Bad(Slip::CallMark),
            'S' | 'P' if after_digit && doubled => Token::Bad(Slip::Ambiguous),
            'm' | 'M' => Token::Suit(Suit::Man),
            'z' | 'Z' => Token::Suit(Suit::Honour),
            'p' => Token::Suit(Suit::Pin),
            's' => Token::Suit(Suit::Sou),
            'P' if after_digit => Token::Suit(Suit::Pin),
            'S' if after_digit => Token::Suit(Suit::Sou),
            'r' | 'R' => Token::RedLast,
            '赤' => Token::RedNext,
            '+' => Token::Plus,
            '[' => Token::Open,
            ']' => Token::Close,
            _ if symbols::is_punctuation(character) => Token::Gap,
            _ => symbol(character).unwrap_or(Token::Bad(Slip::Unknown)),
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

fn symbol(character: char) -> Option<Token> {
    let kanji = symbols::kanji_numeral(character).map(|n| Token::Number(n, Script::Kanji));
    kanji
        .or_else(|| symbols::circled_numeral(character).map(|n| Token::Number(n, Script::Circled)))
        .or_else(|| symbols::suit_word(character).map(Token::Suit))
        .or_else(|| symbols::tile(character).map(|kind| Token::Tile(kind.into())))
}

/// The length of a link to Tenhou's hand analyser, up to where its hand begins.
fn tenhou_link(text: &[char]) -> Option<usize> {
    let any_of = |text: &[char], options: &[&str]| {
        options.iter().find_map(|option| starts_with(text, option))
    };
    let scheme = any_of(text, &["https://", "http://"]).unwrap_or(0);
    Some(scheme + any_of(&text[scheme..], &["tenhou.net/2/?q=", "tenhou.net/2/?p="])?)
}

/// `:1z:`, or a server's own emoji as Discord sends it: `<:1z:1234>`.
fn emoji(text: &[char]) -> Option<(Token, usize)> {
    let name_at = [":", "<:", "<a:"].iter().find_map(|opener| starts_with(text, opener))?;
    let in_name = |character: &&char| character.is_ascii_alphanumeric() || **character == '_';
    let name: String = text[name_at..].iter().take_while(in_name).collect();
    let mut length = name_at + name.len();
    length += starts_with(&text[length..], ":")?;
    if text[0] == '<' {
        length += text[length..].iter().take_while(|c| c.is_ascii_digit()).count();
        length += starts_with(&text[length..], ">")?;
    }
    Some((symbols::emoji_tile(&name).map_or(Token::Bad(Slip::Emoji), Token::Tile), length))
}

//! Splits a sentence into tokens, in one pass. Prose that means nothing to the bot is left out.

use std::ops::Range;
use std::sync::LazyLock;

use super::cues::{COPIES, COUNTS, CUES, Cue};
use super::pieces::{self, Stretch};
use super::spelled;
use super::token::{Link, Meaning, Sort, Token};
use crate::locale;
use crate::mahjong::notation::{self, Key, Lexeme, Lexer, Symbol, Typo, Value, ValueKind, Word};
use crate::mahjong::{RuleSets, Suit};

static FILLERS: LazyLock<Vec<String>> = LazyLock::new(|| locale::spellings("words-joining"));
/// Words that may stand before a verb without being its subject.
static LIGHT_WORDS: LazyLock<Vec<String>> = LazyLock::new(|| locale::spellings("words-light"));

pub struct Scanned {
    pub tokens: Vec<Token>,
    /// Where each word lies that is no token.
    pub prose: Vec<Range<usize>>,
}

/// `folded` is the lexer's text in the form in which phrases are compared.
pub fn scan(lexer: &Lexer, folded: &[char], bare_suit: Suit) -> Scanned {
    let mut scanner = Scanner {
        lexer,
        bare_suit,
        tokens: Vec::new(),
        prose: Vec::new(),
        link: Link::Apart,
        is_after_a_stranger: false,
    };
    // The lexemes since the last phrase or mark, among which are any tiles.
    let mut pending = Vec::new();
    let mut at = 0;
    while at < folded.len() {
        let mut lexeme = lexer.lexeme_at(at);
        if let Some((meaning, end)) = phrase_at(lexer, folded, lexeme) {
            scanner.add_stretches(&pending);
            pending.clear();
            scanner.add(meaning, at..end);
            at = end;
            continue;
        }
        if matches!(lexeme.symbol, Symbol::Word(Word::Keyed(..) | Word::Flag(_) | Word::Seat(_))) {
            // The word was not taken as notation, and what follows it is no value of its.
            lexeme = Lexeme { symbol: Symbol::Bad(Typo::Unknown), at, end: at + 1 };
        }
        pending.push(lexeme);
        at = lexeme.end;
    }
    scanner.add_stretches(&pending);
    let mut tokens = spelled::join(scanner.tokens, lexer, bare_suit);
    doubt_bare_digits(&mut tokens, lexer);
    read_versus_as_or(&mut tokens);
    Scanned { tokens: without_list_marks(tokens), prose: scanner.prose }
}

/// The size, word, cue or mark that starts where `lexeme` does, and where it ends. The longest
/// wins, and on a tie the cue.
fn phrase_at(lexer: &Lexer, folded: &[char], lexeme: Lexeme) -> Option<(Meaning, usize)> {
    let at = lexeme.at;
    if let Some(figure) = notation::figure_at(&lexer.chars, at) {
        let end = figure.span.end;
        return Some((Meaning::Size(figure), end));
    }
    if let Some(end) = end_of_points(&lexer.chars, at).filter(|&end| end >= lexeme.end) {
        return Some((Meaning::Points(points(&lexer.chars[at..end])), end));
    }
    let cue = CUES.longest_at(folded, at);
    if let Some((copies, end)) = COPIES.longest_at(folded, at)
        && !lexer.chars[..at].last().is_some_and(char::is_ascii_digit)
        && cue.is_none_or(|(_, cue_end)| cue_end < end)
    {
        return Some((Meaning::Copies(copies[0]), end));
    }
    if let Some((counts, end)) = COUNTS.longest_at(folded, at)
        && end >= lexeme.end
        && cue.is_none_or(|(_, cue_end)| cue_end < end)
    {
        return Some((Meaning::Count(counts[0]), end));
    }
    if let Some((cues, end)) = cue {
        let is_tile_name = matches!(lexeme.symbol, Symbol::Tile(_) | Symbol::Suit(_));
        let has_a_rival = is_tile_name || is_sure_word(lexer, lexeme);
        if !has_a_rival || end >= lexeme.end {
            return Some((Meaning::Cues(cues.to_vec()), end));
        }
    }
    match lexeme.symbol {
        Symbol::Bad(Typo::LocalYaku) => {
            return Some((Meaning::Cues(vec![Cue::Unweighed]), lexeme.end));
        }
        Symbol::Word(Word::Yaku(key)) => return Some((Meaning::Yaku(key), lexeme.end)),
        Symbol::Word(_) if is_sure_word(lexer, lexeme) || is_likely_word(lexer, lexeme) => {
            return Some((Meaning::Word(lexeme), lexeme.end));
        }
        _ => {}
    }
    match lexer.chars[at] {
        ',' | '、' => Some((Meaning::Comma, at + 1)),
        '.' | '?' | '!' | ';' | '。' | '\n' => Some((Meaning::Stop, at + 1)),
        _ => None,
    }
}

/// Where the number of points that starts at `at` ends. `400p` is none: its zeros are red fives.
fn end_of_points(chars: &[char], at: usize) -> Option<usize> {
    if !chars[at].is_ascii_digit() || chars[..at].last().is_some_and(char::is_ascii_alphanumeric) {
        return None;
    }
    let mut end = at;
    while chars.get(end).is_some_and(char::is_ascii_digit)
        || matches!(chars[end..], [',', '0'..='9', '0', '0', ..] | ['.', '0'..='9', 'k', ..])
    {
        end += 1;
    }
    let is_followed_by_a_letter = |at: usize| chars.get(at).is_some_and(char::is_ascii_alphabetic);
    if chars.get(end) == Some(&'k') && !is_followed_by_a_letter(end + 1) {
        return Some(end + 1);
    }
    let is_a_suit = chars.get(end).is_some_and(|&letter| "mpsz".contains(letter))
        && !is_followed_by_a_letter(end + 1);
    let is_round = (3..=7).contains(&(end - at)) && chars[at..end].ends_with(&['0', '0']);
    (is_round && !is_a_suit).then_some(end)
}

/// The value of `25,000` or `42.3k`.
fn points(written: &[char]) -> u32 {
    let number: String = written.iter().filter(|&&it| it.is_ascii_digit() || it == '.').collect();
    let unit = if written.ends_with(&['k']) { 1000.0 } else { 1.0 };
    (number.parse::<f64>().unwrap_or_default() * unit).round() as u32
}

/// Whether the lexeme is a word of the notation even where a cue starts with it. A key counts only
/// with a value that is surely its own, since `discards 1p 7p` runs on past the first tile.
fn is_sure_word(lexer: &Lexer, lexeme: Lexeme) -> bool {
    let Symbol::Word(word) = lexeme.symbol else { return false };
    // One kanji, such as the `子` of `様子`, is often part of another word.
    if lexeme.end - lexeme.at == 1 && pieces::is_in_compound(&lexer.chars, lexeme.at..lexeme.end) {
        return false;
    }
    match word {
        Word::Keyed(_, Value::Count(_)) => true,
        Word::Keyed(key, Value::Text(start, end)) => {
            let has_sign = lexer.chars[lexeme.at..start].contains(&'=');
            start < end && (has_sign || key.takes() == ValueKind::Wind)
        }
        Word::Yaku(_) | Word::Flag(_) | Word::Seat(_) | Word::Round(..) => true,
        Word::Sanma | Word::NonDealer => true,
        Word::Values | Word::Closed(_) | Word::NoRiichi | Word::Extra(_) => false,
    }
}

/// Whether the lexeme is a key with a fitting value but no `=`, as in `ind 3p` and `rules tenhou`.
fn is_likely_word(lexer: &Lexer, lexeme: Lexeme) -> bool {
    let Symbol::Word(Word::Keyed(key, Value::Text(start, end))) = lexeme.symbol else {
        return false;
    };
    match key {
        Key::Rules => RuleSets::default().find(&lexer.text(start..end).to_lowercase()).is_some(),
        _ => start < end,
    }
}

struct Scanner<'a> {
    lexer: &'a Lexer<'a>,
    bare_suit: Suit,
    tokens: Vec<Token>,
    prose: Vec<Range<usize>>,
    /// What has come since the last token.
    link: Link,
    is_after_a_stranger: bool,
}

impl Scanner<'_> {
    fn add(&mut self, meaning: Meaning, span: Range<usize>) {
        let is_adjacent = self.tokens.last().is_some_and(|last| {
            let between = &self.lexer.chars[last.span.end..span.start];
            between.iter().all(|&sign| sign.is_whitespace() || ":・/".contains(sign))
        });
        self.tokens.push(Token {
            meaning,
            span,
            link: self.link,
            is_adjacent,
            follows_a_stranger: self.is_after_a_stranger,
            is_claimed: false,
            player: None,
        });
        self.link = Link::Gap;
        self.is_after_a_stranger = false;
    }

    fn add_stretches(&mut self, lexemes: &[Lexeme]) {
        for stretch in pieces::split(self.lexer, lexemes, self.bare_suit) {
            match stretch {
                Stretch::Piece(piece, span) => self.add(Meaning::Piece(piece), span),
                Stretch::Prose(span) => {
                    let word = self.lexer.text(span.clone());
                    if word.starts_with(char::is_alphabetic) {
                        self.prose.push(span);
                    }
                    let is_filler = is_among(&FILLERS, &word);
                    self.link = self.link.max(if is_filler { Link::Filler } else { Link::Apart });
                    self.is_after_a_stranger = !is_filler && could_be_a_name(&word);
                }
            }
        }
    }
}

/// Whether the word is one such as "on" or "for", and so is no mistyped word of the notation.
pub fn is_light(word: &str) -> bool {
    is_among(&LIGHT_WORDS, word)
}

fn is_among(words: &[String], word: &str) -> bool {
    words.iter().any(|known| known.eq_ignore_ascii_case(word))
}

/// Japanese prose that ends in hiragana is a verb or a particle.
fn could_be_a_name(word: &str) -> bool {
    word.ends_with(|last: char| last.is_alphabetic() && !matches!(last, 'ぁ'..='ゖ'))
        && !is_light(word)
}

/// Beside tiles that have suits, bare digits are an ordinary number, or need a later suit letter.
fn doubt_bare_digits(tokens: &mut [Token], lexer: &Lexer) {
    let has_suits = tokens.iter().any(|token| {
        matches!(&token.meaning, Meaning::Piece(piece) if piece.sort == Sort::Tiles)
            && lexer.chars[token.span.clone()].iter().any(char::is_ascii_digit)
    });
    for token in tokens {
        if let Meaning::Piece(piece) = &mut token.meaning
            && piece.sort == Sort::Digits
            && has_suits
        {
            piece.tiles = None;
        }
    }
}

/// In "1m vs 7m", the second tile is a rival to the first, and nobody's river.
fn read_versus_as_or(tokens: &mut [Token]) {
    for at in 1..tokens.len() {
        let is_between_two = is_one_tile(tokens.get(at - 1)) && is_one_tile(tokens.get(at + 1));
        if tokens[at].is(Cue::Against) && is_between_two && !is_one_tile(tokens.get(at + 2)) {
            tokens[at].meaning = Meaning::Cues(vec![Cue::Or]);
        }
    }
}

fn is_one_tile(token: Option<&Token>) -> bool {
    token.and_then(Token::tiles).is_some_and(|tiles| tiles.len() == 1)
}

/// Drops each comma or "or" between tiles, where it only lists them.
fn without_list_marks(tokens: Vec<Token>) -> Vec<Token> {
    let mut kept: Vec<Token> = Vec::new();
    for mut token in tokens {
        if let [.., tiles, mark] = &kept[..]
            && tiles.tiles().is_some()
            && token.tiles().is_some()
            && mark.is_adjacent
            && token.is_adjacent
            && (matches!(mark.meaning, Meaning::Comma) || mark.is(Cue::Or))
        {
            if mark.is(Cue::Or) {
                token.link = Link::Or;
            } else {
                token.link = Link::Mark;
            }
            kept.pop();
        }
        kept.push(token);
    }
    kept
}

//! Matches text against spellings, exactly or nearly.

use super::dictionary::{Spellings, dictionary};
use super::terms::{Key, Term, Word};
use crate::mahjong::notation::characters;

/// The length of `expected` if `text` starts with it, ignoring ASCII case.
fn starts_with(text: &[char], expected: &str) -> Option<usize> {
    let mut length = 0;
    for wanted in expected.chars() {
        if !text.get(length)?.eq_ignore_ascii_case(&wanted) {
            return None;
        }
        length += 1;
    }
    Some(length)
}

/// The length of the first of `options` that `text` starts with, ignoring ASCII case.
pub(crate) fn starts_with_any(text: &[char], options: &[&str]) -> Option<usize> {
    options.iter().find_map(|option| starts_with(text, option))
}

/// Where `spelling` ends, if it stands at `at`.
fn end_of(spelling: &str, chars: &[char], mut at: usize) -> Option<usize> {
    for wanted in spelling.chars() {
        let is_there = chars.get(at).is_some_and(|found| found.eq_ignore_ascii_case(&wanted));
        match wanted {
            ' ' => at += chars[at..].iter().take_while(|c| matches!(c, ' ' | '-' | '_')).count(),
            ',' | ':' => at += usize::from(is_there),
            _ if is_there => at += 1,
            _ => return None,
        }
    }
    Some(at)
}

/// The longest meaning that is spelled at `at` and `fits` there, and where it ends. Of two that are
/// as long, the later wins.
fn longest_fitting<T: Copy>(
    spellings: &Spellings<T>,
    chars: &[char],
    at: usize,
    fits: impl Fn(T, usize) -> bool,
) -> Option<(T, usize)> {
    let mut longest = None;
    let mut furthest = at;
    for &(meaning, spelling) in spellings.starting_with(chars.get(at).copied()) {
        if let Some(end) = end_of(spelling, chars, at)
            && end >= furthest
            && fits(meaning, end)
        {
            longest = Some((meaning, end));
            furthest = end;
        }
    }
    longest
}

/// The longest whole word of `spellings` at `at`, and where it ends.
pub(crate) fn longest<T: Copy>(
    spellings: &Spellings<T>,
    chars: &[char],
    at: usize,
) -> Option<(T, usize)> {
    longest_fitting(spellings, chars, at, |_, end| is_whole(chars, at, end))
}

/// The longest term at `at`, and where it ends. A key wins over a flag, yaku or plain word of the
/// same spelling.
pub(crate) fn term_at(chars: &[char], at: usize) -> Option<(Term, usize)> {
    // Most input is digits and lone suit letters, which start no word.
    let could_start = match chars.get(at..)? {
        [first, second, ..] if first.is_ascii_alphabetic() => second.is_ascii_alphabetic(),
        [first, ..] => !first.is_ascii() && first.is_alphabetic(),
        [] => false,
    };
    if !could_start {
        return None;
    }
    longest_fitting(&dictionary().terms, chars, at, |term, end| is_meant(term, chars, at, end))
}

/// Whether the spelling of `term` at `at..end` stands for that term, given what is around it.
fn is_meant(term: Term, chars: &[char], at: usize, end: usize) -> bool {
    match term {
        Term::Call(_) => !is_before_equals(chars, end),
        // `pei` alone is the North tile.
        Term::Key(Key::Kita) if starts_with(&chars[at..], "pei").is_some() => {
            is_whole(chars, at, end) && is_before_equals(chars, end)
        }
        // In a sentence, "call", "cut", "against" and "passed" are ordinary words.
        Term::Key(
            Key::Call
            | Key::Cut
            | Key::Kan
            | Key::Against
            | Key::Passed
            | Key::Opponent
            | Key::Melds
            | Key::TheirSeat
            | Key::Scores,
        ) => is_whole(chars, at, end) && is_before_equals(chars, end),
        Term::Honour(4) if is_before_equals(chars, end) => false,
        Term::Word(Word::Seat(_) | Word::Round(..)) if chars[at].is_ascii() => {
            is_whole(chars, at, end) && !has_value(chars, end)
        }
        _ => is_whole(chars, at, end),
    }
}

fn is_before_equals(chars: &[char], at: usize) -> bool {
    chars[at..].iter().find(|character| **character != ' ') == Some(&'=')
}

/// Whether the whole text is a word that takes a value, such as `dora`.
#[cfg(feature = "bot")]
pub(crate) fn is_key(text: &str) -> bool {
    let chars: Vec<char> = text.chars().collect();
    matches!(term_at(&chars, 0), Some((Term::Key(_), end)) if end == chars.len())
}

/// Whether a value follows the word that ends at `end`. If so, as in `east seat=W` and
/// `east seat west`, the first wind is a tile and `seat` is a key.
fn has_value(chars: &[char], end: usize) -> bool {
    let next = end + chars[end..].iter().take_while(|&&c| c == ' ').count();
    matches!(chars.get(next), Some('=' | ':'))
        || matches!(term_at(chars, next), Some((Term::Honour(1..=4), _)))
}

/// Whether the characters are neither part of a longer word nor of a row of tiles.
fn is_whole(chars: &[char], start: usize, end: usize) -> bool {
    let before = &chars[..start];
    let word = &chars[start..end];
    let after = chars.get(end);
    if word.iter().all(|&c| characters::is_tile_sign(c)) {
        // `一発` could also be two tiles, so such a word must stand clear of other tiles.
        return before.last().is_none_or(is_clear_of_tiles) && after.is_none_or(is_clear_of_tiles);
    }
    if word.iter().all(char::is_ascii) {
        let starts = match before {
            [.., '0'..='9', 'm' | 'p' | 's' | 'z'] => true,
            _ => !before.last().is_some_and(char::is_ascii_alphabetic),
        };
        // In `east 123m` and `east 1 2 3m`, the digit is a tile and no number of a round.
        let runs_into_tiles =
            word.last().is_some_and(char::is_ascii_digit) && continues_tiles(&chars[end..]);
        return starts && !runs_into_tiles && !after.is_some_and(char::is_ascii_alphabetic);
    }
    // In `役牌 白白白`, the first `白` starts a row of tiles, and is no part of the yaku's name.
    word.last() != after || !after.is_some_and(|&c| characters::is_tile_sign(c))
}

fn is_clear_of_tiles(&neighbour: &char) -> bool {
    characters::is_punctuation(neighbour)
        || !neighbour.is_ascii()
            && neighbour.is_alphabetic()
            && !characters::is_tile_sign(neighbour)
}

/// Whether the text after a digit makes that digit one of a row of tiles.
fn continues_tiles(after_digit: &[char]) -> bool {
    match *after_digit {
        [' ', '0'..='9'] | [' ', '0'..='9', ' ' | 'm' | 'p' | 's', ..] => true,
        [next, ..] => next.is_ascii_digit() || characters::suit_word(next).is_some(),
        [] => false,
    }
}

/// The known spelling that `word` is most likely a misspelling of.
pub(crate) fn nearest(word: &str) -> Option<&'static str> {
    let word = word.to_lowercase();
    let length = word.chars().count();
    let mut nearest = None;
    let mut best_likeness = 0.0;
    for &(term, known) in dictionary().terms.iter() {
        if term == Term::LocalYaku || !is_near(&word, length, known) {
            continue;
        }
        let likeness = strsim::jaro_winkler(&word, known);
        if likeness >= best_likeness {
            nearest = Some(known);
            best_likeness = likeness;
        }
    }
    if nearest == Some(word.as_str()) { None } else { nearest }
}

/// Whether `word`, of `length` characters, is within an edit or two of `known`.
fn is_near(word: &str, length: usize, known: &str) -> bool {
    let most_edits = (length / 3).min(2);
    // Short words are all near each other, so their first letters must match too.
    let starts_alike = length > 4 || known.chars().next() == word.chars().next();
    // Comparing lengths first keeps a very long word cheap.
    starts_alike
        && known.chars().count().abs_diff(length) <= most_edits
        && strsim::osa_distance(word, known) <= most_edits
}

/// Every spelling of a yaku, in any language.
#[cfg(feature = "bot")]
pub(crate) fn spellings_of_yaku(key: &str) -> Vec<&'static str> {
    let mut spellings = Vec::new();
    for &(term, spelling) in dictionary().terms.iter() {
        let is_meant = match term {
            Term::Word(Word::Yaku(known)) => known == key,
            Term::Word(Word::Flag(flag)) => flag.into_str() == key,
            _ => false,
        };
        if is_meant {
            spellings.push(spelling);
        }
    }
    spellings
}

/// Whether a word of prose is one slip away from a flag or a yaku, as "richii" is.
#[cfg(feature = "bot")]
pub(crate) fn is_a_misspelt_circumstance(word: &str) -> bool {
    const FEWEST_LETTERS: usize = 5;
    if word.len() < FEWEST_LETTERS || !word.is_ascii() {
        return false;
    }
    let word = word.to_ascii_lowercase();
    dictionary().terms.starting_with(word.chars().next()).any(|&(term, spelling)| {
        matches!(term, Term::Word(Word::Flag(_) | Word::Yaku(_)))
            && is_one_slip_from(&word, spelling)
    })
}

/// A slip is one wrong letter, or the wrong letter doubled.
#[cfg(feature = "bot")]
fn is_one_slip_from(word: &str, spelling: &str) -> bool {
    spelling.len().abs_diff(word.len()) <= 1
        && (strsim::osa_distance(word, spelling) <= 1 || undoubled(word) == undoubled(spelling))
}

#[cfg(feature = "bot")]
fn undoubled(word: &str) -> Vec<char> {
    let mut letters: Vec<char> = word.chars().collect();
    letters.dedup();
    letters
}

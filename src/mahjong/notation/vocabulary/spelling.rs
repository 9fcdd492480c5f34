//! Matches text against spellings, exactly or nearly.

use super::dictionary::{Spellings, dictionary};
use super::terms::{Key, Term, Word};
use crate::mahjong::notation::characters;

/// The length of `expected` if `text` starts with it, ignoring ASCII case.
pub(crate) fn starts_with(text: &[char], expected: &str) -> Option<usize> {
    let mut length = 0;
    for wanted in expected.chars() {
        text.get(length).filter(|found| found.eq_ignore_ascii_case(&wanted))?;
        length += 1;
    }
    Some(length)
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

/// Each meaning that is spelled at `at`, and where it ends.
fn spelled<T: Copy>(
    spellings: &Spellings<T>,
    chars: &[char],
    at: usize,
) -> impl Iterator<Item = (T, usize)> {
    spellings
        .starting_with(chars.get(at).copied())
        .filter_map(move |&(meaning, spelling)| Some((meaning, end_of(spelling, chars, at)?)))
}

/// The longest whole word of `spellings` at `at`, and where it ends.
pub(crate) fn longest<T: Copy>(
    spellings: &Spellings<T>,
    chars: &[char],
    at: usize,
) -> Option<(T, usize)> {
    let found = spelled(spellings, chars, at);
    found.filter(|&(_, end)| is_whole(chars, at, end)).max_by_key(|&(_, end)| end)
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
    let fits = |&(term, end): &(Term, usize)| match term {
        Term::Call(_) => true,
        // `pei` alone is the North tile.
        Term::Key(Key::Kita) if starts_with(&chars[at..], "pei").is_some() => {
            is_whole(chars, at, end) && is_before_equals(chars, end)
        }
        // In a sentence, "call", "cut", "against" and "passed" are ordinary words.
        Term::Key(Key::Call | Key::Cut | Key::Against | Key::Passed) => {
            is_whole(chars, at, end) && is_before_equals(chars, end)
        }
        Term::Honour(4) if is_before_equals(chars, end) => false,
        Term::Word(Word::Seat(_) | Word::Round(_)) if chars[at].is_ascii() => {
            is_whole(chars, at, end) && !has_value(chars, end)
        }
        _ => is_whole(chars, at, end),
    };
    spelled(&dictionary().terms, chars, at).filter(fits).max_by_key(|&(_, end)| end)
}

fn is_before_equals(chars: &[char], at: usize) -> bool {
    chars[at..].iter().find(|character| **character != ' ') == Some(&'=')
}

/// Whether the whole text is a word that takes a value, such as `dora`.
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
    let (before, word, after) = (&chars[..start], &chars[start..end], chars.get(end));
    if word.iter().all(|&c| characters::is_tile_sign(c)) {
        // `一発` could also be two tiles, so such a word must stand clear of other tiles.
        let is_clear = |&c: &char| {
            characters::is_punctuation(c)
                || !c.is_ascii() && c.is_alphabetic() && !characters::is_tile_sign(c)
        };
        return before.last().is_none_or(is_clear) && after.is_none_or(is_clear);
    }
    if word.iter().all(char::is_ascii) {
        let starts = match before {
            [.., '0'..='9', 'm' | 'p' | 's' | 'z'] => true,
            _ => !before.last().is_some_and(char::is_ascii_alphabetic),
        };
        // In `east 123m` and `east 1 2 3m`, the digit is a tile and no number of a round.
        let runs_into_tiles = word.last().is_some_and(char::is_ascii_digit)
            && match chars[end..] {
                [next, ..] if next.is_ascii_digit() || characters::suit_word(next).is_some() => {
                    true
                }
                [' ', '0'..='9'] | [' ', '0'..='9', ' ' | 'm' | 'p' | 's', ..] => true,
                _ => false,
            };
        return starts && !runs_into_tiles && !after.is_some_and(char::is_ascii_alphabetic);
    }
    // In `役牌 白白白`, the first `白` starts a row of tiles, and is no part of the yaku's name.
    word.last() != after || !after.is_some_and(|&c| characters::is_tile_sign(c))
}

/// The known spelling that `word` is most likely a misspelling of.
pub(crate) fn nearest(word: &str) -> Option<&'static str> {
    let word = word.to_lowercase();
    let length = word.chars().count();
    let most_edits = (length / 3).min(2);
    let is_near = |known: &&str| {
        // Short words are all near each other, so their first letters must match too.
        let starts_alike = length > 4 || known.chars().next() == word.chars().next();
        // Comparing lengths first keeps a very long word cheap.
        starts_alike
            && known.chars().count().abs_diff(length) <= most_edits
            && strsim::osa_distance(&word, known) <= most_edits
    };
    let likeness = |known| strsim::jaro_winkler(&word, known);
    let known = dictionary().terms.iter().filter(|(term, _)| *term != Term::LocalYaku);
    let near = known.map(|&(_, spelling)| spelling).filter(is_near);
    near.max_by(|a, b| likeness(a).total_cmp(&likeness(b))).filter(|&known| known != word)
}

/// Every spelling of a yaku, in any language.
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

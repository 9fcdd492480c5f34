//! Reads what a player wrote as an answer, and tells answers from chat.

use std::sync::LazyLock;

use regex::Regex;

use crate::locale;
use crate::mahjong::{KindSet, Suit, Tile, notation};
use crate::mistake::Mistake;
use crate::quiz::{Answer, Asking, Points, Problem, Topic};

/// A message of more characters than this is chat, whatever it says.
const LONGEST_TABLE_TALK: usize = 60;

/// A pattern that matches any phrase of the message `id`, unless it is part of a longer word.
fn any_phrase(id: &str) -> String {
    let mut patterns = Vec::new();
    for phrase in locale::phrases(id) {
        let edge = if phrase.is_ascii() { r"(?-u:\b)" } else { "" };
        patterns.push(format!("{edge}{}{edge}", regex::escape(&phrase)));
    }
    format!("(?i:{})", patterns.join("|"))
}

/// Normalises an answer: narrows full-width characters, drops final punctuation, and turns `/`, `・`
/// and `&` into spaces.
fn tidied(text: &str) -> String {
    let narrowed: String = text.chars().map(notation::narrow).collect();
    narrowed
        .trim_end_matches(|c: char| c.is_whitespace() || "|`.?!。…".contains(c))
        .replace(['/', '・', '&'], " ")
}

/// The tidied text without the words that people put around and between its parts, as in
/// `waits on 3 and 6`.
fn without_filler(text: &str) -> String {
    static FILLER: LazyLock<Regex> = LazyLock::new(|| {
        let before = any_phrase("phrases-before-answer");
        let between = any_phrase("phrases-within-answer");
        let after = any_phrase("phrases-after-answer");
        Regex::new(&format!("^{before}|{after}+$|{between}")).expect("the pattern is valid")
    });
    FILLER.replace_all(&tidied(text), " ").trim().to_owned()
}

/// The tidied text in lower case, without spaces, separators, or spoiler and code marks.
fn squeezed(text: &str) -> String {
    tidied(text)
        .to_ascii_lowercase()
        .chars()
        .filter(|c| !c.is_whitespace() && !"|`,、-".contains(*c))
        .collect()
}

pub(crate) fn says_not_ready(text: &str) -> bool {
    locale::spellings("words-not-ready").contains(&squeezed(&without_filler(text)))
}

pub(crate) fn could_be_table_talk(text: &str) -> bool {
    (1..=LONGEST_TABLE_TALK).contains(&text.chars().count())
}

/// Whether a chat message looks like an answer to `problem`.
pub(crate) fn is_table_talk(text: &str, problem: &Problem) -> bool {
    match problem.topic() {
        _ if problem.choice_count() > 0 => read_choice(text, problem).is_ok(),
        _ if is_about_something_else(text, problem) => false,
        Topic::Waits => says_not_ready(text) || is_list_of_waits(text),
        Topic::Cut | Topic::Safe => tiles_in_chat(text, None).len() == 1,
        Topic::Score => read_points(text).is_some() || han_of_limit(text).is_some(),
    }
}

/// Whether a message names tiles without a digit, and of a suit that the hand lacks. Then `east` or
/// `中` is an ordinary word.
fn is_about_something_else(text: &str, problem: &Problem) -> bool {
    let suits = problem.suits();
    let tiles = tiles_in_chat(text, None);
    !tidied(text).contains(|character: char| character.is_ascii_digit())
        && tiles.iter().any(|tile| !suits.contains(&tile.kind().suit()))
}

/// Whether a message is only distinct tiles. This rules out chat such as `888` (applause) and `10`.
fn is_list_of_waits(text: &str) -> bool {
    let tiles = tiles_in_chat(text, Some(Suit::Pin));
    let kinds: KindSet = tiles.iter().map(|tile| tile.kind()).collect();
    !tiles.is_empty() && kinds.len() == tiles.len() && !tidied(text).contains('0')
}

/// The tiles of a message that holds nothing else. The notation passes over punctuation, but in
/// chat `+1`, `1.5` and `8)` are no tiles.
fn tiles_in_chat(text: &str, bare_suit: Option<Suit>) -> Vec<Tile> {
    let text = without_filler(text);
    let text = text.trim_start_matches(['|', '`']);
    let has_signs =
        text.starts_with('-') || squeezed(text).contains(|it: char| it.is_ascii_punctuation());
    let opens_with_emoji = text.starts_with("<:");
    if has_signs && !opens_with_emoji {
        return Vec::new();
    }
    // A capital is an honour beside other tiles, but `W` and `NEW` are words.
    let text =
        if text.starts_with(char::is_alphabetic) { text.to_lowercase() } else { text.to_owned() };
    notation::read_tiles(&text, bare_suit).unwrap_or_default()
}

pub(crate) fn read_answer(text: &str, problem: &Problem) -> Result<Answer, Mistake> {
    match problem.topic() {
        _ if problem.choice_count() > 0 => read_choice(text, problem),
        Topic::Waits => read_waits(text, problem),
        Topic::Cut | Topic::Safe => read_cut(text, problem),
        Topic::Score => {
            let limit = han_of_limit(text).map(|han| Points::of_limit(han, problem.position()));
            read_points(text).or(limit).map(Answer::Score).ok_or(Mistake::NotPoints)
        }
    }
}

/// Reads a host's choice by its text, or else any choice by its number. The menu sends `#2`, which
/// is the second choice even where another one reads "2".
fn read_choice(text: &str, problem: &Problem) -> Result<Answer, Mistake> {
    let choices = if let Asking::Host(host) = problem.asking() { &host.choices[..] } else { &[] };
    let numbered = |text: &str| {
        let index = squeezed(text).parse::<usize>().ok()?.checked_sub(1);
        index.filter(|&index| index < problem.choice_count())
    };
    let index = (text.strip_prefix('#').and_then(numbered))
        .or_else(|| choices.iter().position(|choice| choice == text))
        .or_else(|| choices.iter().position(|choice| squeezed(choice) == squeezed(text)))
        .or_else(|| numbered(text));
    index
        .map(|index| Answer::Choice(index as u8))
        .ok_or(Mistake::NotAChoice(problem.choice_count()))
}

fn read_cut(text: &str, problem: &Problem) -> Result<Answer, Mistake> {
    let kinds =
        notation::read_kinds(&without_filler(text), problem.digit_suit()).unwrap_or_default();
    match kinds.iter().next() {
        Some(kind) if kinds.len() == 1 && problem.hand().counts().get(kind) > 0 => {
            Ok(Answer::Cut(kind))
        }
        Some(kind) if kinds.len() == 1 => Err(Mistake::NotHeld(kind)),
        _ => Err(Mistake::NotOneTile),
    }
}

/// Reads the name of a limit hand, such as `mangan`, as the fewest han that reach it.
fn han_of_limit(text: &str) -> Option<u8> {
    let name = squeezed(&without_filler(text));
    [5, 6, 8, 11, 13]
        .into_iter()
        .find(|han| locale::spellings(&format!("words-{han}-han")).contains(&name))
}

/// Reads points written as `7700`, `7,700 points`, `2000/3900` in either order, or `4000 all`.
fn read_points(text: &str) -> Option<Points> {
    static NUMBER: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"[0-9]{1,2},[0-9]{3}(?-u:\b)|[0-9]+").expect("the pattern is valid")
    });
    let text = without_filler(text);
    let number = |found: regex::Match| {
        found
            .as_str()
            .replace(',', "")
            .parse()
            .ok()
            .filter(|points: &u32| *points > 0 && points.is_multiple_of(100))
    };
    let numbers: Vec<u32> = NUMBER.find_iter(&text).map(number).collect::<Option<_>>()?;
    let word = squeezed(&NUMBER.replace_all(&text, "").replace(['ー', '–'], ""));
    let is_one_of = |id| locale::spellings(id).iter().any(|it| it.replace('ー', "") == word);
    let is_plain = || word.is_empty() || is_one_of("words-points");
    match numbers[..] {
        [points] if is_plain() => Some(Points::Sum(points)),
        [each] if is_one_of("words-all") => Some(Points::All(each)),
        [one, other] if is_plain() => {
            Some(Points::Split { others: one.min(other), dealer: one.max(other) })
        }
        _ => None,
    }
}

fn read_waits(text: &str, problem: &Problem) -> Result<Answer, Mistake> {
    let text = &without_filler(text);
    if says_not_ready(text) {
        Ok(Answer::Waits(KindSet::default()))
    } else if text.split_whitespace().any(says_not_ready) {
        Err(Mistake::ReadyAndNot)
    } else if squeezed(text).contains('0') && notation::read_tiles(text, None).is_err() {
        // A `0` without a suit more likely means "none", or is part of a number, than a red five.
        Err(Mistake::ZeroInAnswer)
    } else {
        notation::read_kinds(text, problem.digit_suit()).map(Answer::Waits).map_err(Mistake::Answer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn points_are_read_as_people_write_them() {
        let split = Some(Points::Split { others: 2000, dealer: 3900 });
        for text in
            ["2000/3900", "3900-2000", "2,000, 3,900", "2000,3900", "||２０００・３９００||"]
        {
            assert_eq!(read_points(text), split, "{text}");
        }
        for text in ["7700", "7,700 points.", "7,700点", "7700?"] {
            assert_eq!(read_points(text), Some(Points::Sum(7700)), "{text}");
        }
        for text in ["4000 All", "4000オール", "4000∀"] {
            assert_eq!(read_points(text), Some(Points::All(4000)), "{text}");
        }
        assert_eq!(read_points("300,500"), Some(Points::Split { others: 300, dealer: 500 }));
        for text in ["", "0", "147", "3 han 30 fu", "about 2000", "100 200 300", "99999999900"] {
            assert_eq!(read_points(text), None, "{text}");
        }
    }
}

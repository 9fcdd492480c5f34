//! Reads what a player wrote as an answer, and tells answers from chat.

use std::sync::LazyLock;

use regex::Regex;

use crate::mahjong::{KindSet, Suit, notation};
use crate::mistake::Mistake;
use crate::presenter;
use crate::quiz::{Answer, Asking, Points, Problem, Topic};

/// Normalises an answer: narrows full-width characters, drops final punctuation, and turns `/`, `・`
/// and `&` into spaces.
fn tidied(text: &str) -> String {
    let narrowed: String = text.chars().map(notation::narrow).collect();
    narrowed
        .trim_end_matches(|c: char| c.is_whitespace() || "|`.?!。…".contains(c))
        .replace(['/', '・', '&'], " ")
}

/// The tidied text in lower case, without spaces, separators, or spoiler and code marks.
fn squeezed(text: &str) -> String {
    tidied(text)
        .to_ascii_lowercase()
        .chars()
        .filter(|c| !c.is_whitespace() && !"|`,、-".contains(*c))
        .collect()
}

pub(super) fn says_not_ready(text: &str) -> bool {
    presenter::spellings("words-not-ready").contains(&squeezed(text))
}

/// Whether a chat message looks like an answer to a question on `topic`.
pub(super) fn is_table_talk(text: &str, topic: Topic) -> bool {
    match topic {
        Topic::Waits => is_only_tiles(text),
        Topic::Cut | Topic::Safe => {
            is_only_tiles(text)
                && squeezed(text).len() == "3p".len()
                && !squeezed(text).ends_with(char::is_numeric)
        }
        Topic::Score => read_points(text).is_some(),
    }
}

/// Whether a message is only distinct tiles, in digits or mpsz. This rules out chat such as `888`
/// (applause) and `10`.
fn is_only_tiles(text: &str) -> bool {
    let is_plain = squeezed(text).chars().all(|it| matches!(it, '1'..='9' | 'm' | 'p' | 's' | 'z'));
    let starts_with_digit = text.trim_start_matches(['|', '`']).starts_with(char::is_numeric);
    let is_distinct = || {
        let tiles = notation::read_tiles(&tidied(text).to_lowercase(), Some(Suit::Pin));
        tiles.is_ok_and(|tiles| {
            tiles.iter().map(|tile| tile.kind()).collect::<KindSet>().len() == tiles.len()
        })
    };
    starts_with_digit && is_plain && is_distinct()
}

pub(crate) fn read_answer(text: &str, problem: &Problem) -> Result<Answer, Mistake> {
    match problem.topic() {
        _ if problem.choice_count() > 0 => read_choice(text, problem),
        Topic::Waits => read_waits(text, problem),
        Topic::Cut | Topic::Safe => read_cut(text, problem),
        Topic::Score => {
            let points = read_points(text).or_else(|| read_limit(text, problem));
            points.map(Answer::Score).ok_or(Mistake::NotPoints)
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
    let kinds = notation::read_kinds(&tidied(text), problem.digit_suit()).unwrap_or_default();
    match kinds.iter().next() {
        Some(kind) if kinds.len() == 1 && problem.hand().counts().get(kind) > 0 => {
            Ok(Answer::Cut(kind))
        }
        Some(kind) if kinds.len() == 1 => Err(Mistake::NotHeld(kind)),
        _ => Err(Mistake::NotOneTile),
    }
}

/// Reads the name of a limit hand, such as `mangan`, as the points that it pays in this position.
fn read_limit(text: &str, problem: &Problem) -> Option<Points> {
    let is_named =
        |han: &u8| presenter::spellings(&format!("words-{han}-han")).contains(&squeezed(text));
    [5, 6, 8, 11, 13]
        .into_iter()
        .find(is_named)
        .map(|han| Points::of_limit(han, problem.position()))
}

/// Reads points written as `7700`, `7,700 points`, `2000/3900` in either order, or `4000 all`.
fn read_points(text: &str) -> Option<Points> {
    static NUMBER: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"[0-9]{1,2},[0-9]{3}(?-u:\b)|[0-9]+").expect("the pattern is valid")
    });
    let text = tidied(text);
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
    let is_one_of = |id| presenter::spellings(id).iter().any(|it| it.replace('ー', "") == word);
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
    let text = &tidied(text);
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

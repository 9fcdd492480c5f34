//! Finds where a host's words, and their values, lie in a line.
//!
//! A value stands in quotes, or else runs to the next `word=`. An `answer=` without quotes runs only
//! as far as it lists answers, since a deck's note may follow it after a comma.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;
use strum::VariantArray;

use super::lists;
use crate::locale;
use crate::mahjong::{Suit, notation};
use crate::quiz::HostQuestion;
use crate::reading::key_value::{self, EQUALS, Sign};

// These bound the search. What lies past them is left to the notation, which refuses it.
const MOST_BYTES: usize = 16_000;
const MOST_WORDS: usize = 6;
const MOST_ANSWERS: usize = 34;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum HostWord {
    Ask,
    Choices,
    Answer,
}

impl HostWord {
    /// The word in every language.
    pub fn spellings(self) -> Vec<String> {
        locale::spellings(&format!("words-host-{}", self.into_str()))
    }
}

/// One of the words in a text.
pub struct Span {
    pub word: HostWord,
    /// The word with its value and any quotes.
    pub whole: Range<usize>,
    pub value: Range<usize>,
}

/// Matches a word and its `=`. There is one group for each [`HostWord`], in order.
static OPENING: LazyLock<Regex> = LazyLock::new(|| {
    let groups: Vec<String> =
        HostWord::VARIANTS.iter().map(|word| format!("({})", word.spellings().join("|"))).collect();
    pattern(&format!(r"(?i)(?:^|\s)(?:{}){EQUALS} *", groups.join("|")))
});
static ITEM: LazyLock<Regex> = LazyLock::new(|| pattern(r"^#?[^\s,;、，|#＃]*"));
static LIST_MARK: LazyLock<Regex> = LazyLock::new(|| pattern(r"^ *[,;、，|] *"));
/// Matches one or two more tiles after a space. A longer run of tiles is the hand.
static SPACED_TILES: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^( +[0-9]{1,2}[mpsz]?)(?:$|[\s,;])"));
/// Matches points, or what follows their thousands comma.
static HUNDREDS: LazyLock<Regex> = LazyLock::new(|| pattern(r"^[0-9]{1,3}00"));

fn pattern(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is valid")
}

/// The host's words in `text`, from left to right.
pub fn spans(text: &str) -> Vec<Span> {
    if text.len() > MOST_BYTES || !Sign::Equals.is_in(text) {
        return Vec::new();
    }
    // Where an answer ends depends on the choices, which may stand after it.
    let first_look = spans_given(text, &[]);
    let Some(span) = first_look.iter().rfind(|span| span.word == HostWord::Choices) else {
        return first_look;
    };
    let mut choices = lists::items(&text[span.value.clone()]);
    choices.truncate(HostQuestion::MOST_CHOICES);
    choices.retain(|choice| choice.chars().count() <= HostQuestion::LONGEST_CHOICE);
    spans_given(text, &choices)
}

fn spans_given(text: &str, choices: &[&str]) -> Vec<Span> {
    let mut spans = Vec::new();
    let mut from = 0;
    while spans.len() < MOST_WORDS
        && let Some(span) = next_span(text, from, choices)
    {
        from = span.whole.end;
        spans.push(span);
    }
    spans
}

fn next_span(text: &str, from: usize, choices: &[&str]) -> Option<Span> {
    let opening = OPENING.captures(&text[from..])?;
    let matched_group = opening.iter().skip(1).position(|group| group.is_some())?;
    let word = HostWord::VARIANTS[matched_group];
    let start = from + opening.get(0)?.start();
    let value_start = from + opening.get(0)?.end();
    let rest = &text[value_start..];
    if let Some(quoted) = key_value::quoted_value(rest) {
        return Some(Span {
            word,
            whole: start..value_start + quoted.end,
            value: value_start + quoted.inside.start..value_start + quoted.inside.end,
        });
    }
    let length = match word {
        HostWord::Answer => length_of_answer(rest, choices),
        HostWord::Ask | HostWord::Choices => key_value::length_of_prose(rest),
    };
    let end = value_start + length;
    Some(Span { word, whole: start..end, value: value_start..end })
}

/// How much of `text`, which follows an `answer=`, lists answers.
fn length_of_answer(text: &str, choices: &[&str]) -> usize {
    let mut end = opening_choice(text, choices).unwrap_or_else(|| opening_item(text)).len();
    for _ in 1..MOST_ANSWERS {
        let rest = &text[end..];
        if let Some(mark) = LIST_MARK.find(rest)
            && let Some(item) = further_answer(&rest[mark.end()..], choices)
        {
            end += mark.end() + item.len();
        } else if let Some(spaced) = SPACED_TILES.captures(rest) {
            end += spaced[1].len();
        } else {
            break;
        }
    }
    end
}

/// The choice, tiles or points that `text` opens with.
fn further_answer<'a>(text: &'a str, choices: &[&str]) -> Option<&'a str> {
    if let Some(choice) = opening_choice(text, choices) {
        return Some(choice);
    }
    let item = opening_item(text);
    let is_answer = HUNDREDS.is_match(item) || notation::read_tiles(item, Some(Suit::Pin)).is_ok();
    if is_answer { Some(item) } else { None }
}

fn opening_item(text: &str) -> &str {
    ITEM.find(text).map_or("", |item| item.as_str())
}

/// The longest of `choices` that `text` opens with, as whole words.
fn opening_choice<'a>(text: &'a str, choices: &[&str]) -> Option<&'a str> {
    let mut longest = None;
    for choice in choices {
        if let Some((opening, rest)) = text.split_at_checked(choice.len())
            && opening.eq_ignore_ascii_case(choice)
            && opening_item(rest).is_empty()
        {
            longest = longest.max(Some(choice.len()));
        }
    }
    Some(&text[..longest?])
}

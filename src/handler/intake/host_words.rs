//! The words by which a host sets their own question: `ask=`, `choices=` and `answer=`.
//!
//! A value stands in quotes, or else runs to the next `word=`. An `answer=` without quotes is one word.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use super::answer_text::read_answer;
use crate::mistake::Mistake;
use crate::presenter;
use crate::quiz::{Answer, Asking, HostQuestion, Problem, Topic};

pub const NAMES: [&str; 3] = ["ask", "choices", "answer"];
const COMMAS: [char; 3] = [',', '、', '，'];

/// Matches one of the words and its `=`. The group that matches is at the word's place in [`NAMES`].
static OPENING: LazyLock<Regex> = LazyLock::new(|| {
    let group =
        |name| format!("({})", presenter::spellings(&format!("words-host-{name}")).join("|"));
    pattern(&format!(r"(?i)(?:^|\s)(?:{})[=＝] *", NAMES.map(group).join("|")))
});
static QUOTED: LazyLock<Regex> =
    LazyLock::new(|| pattern(r#"^(?:"+([^"\n]*)"+|“([^”\n]*)”|「([^」\n]*)」)"#));
static NEXT_WORD: LazyLock<Regex> = LazyLock::new(|| pattern(r"\s[^\s=＝]+[=＝]|\s[#＃]|\n"));

fn pattern(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is valid")
}

/// The host's words as they were typed.
#[derive(Default)]
pub struct HostWords {
    ask: String,
    choices: String,
    answer: String,
}

/// One of the words in a text: which it is, and where it and its value lie.
struct Found {
    name: &'static str,
    whole: Range<usize>,
    value: Range<usize>,
}

fn first_in(text: &str) -> Option<Found> {
    let opening = OPENING.captures(text)?;
    let name = NAMES[opening.iter().skip(1).position(|group| group.is_some())?];
    let (start, from) = (opening.get(0)?.start(), opening.get(0)?.end());
    let rest = &text[from..];
    let (value, length) = match QUOTED.captures(rest) {
        Some(quoted) => (quoted.iter().skip(1).flatten().next()?.range(), quoted.get(0)?.end()),
        None => {
            let one_word = rest.find(char::is_whitespace).filter(|_| name == "answer");
            let length =
                one_word.or_else(|| Some(NEXT_WORD.find(rest)?.start())).unwrap_or(rest.len());
            (0..length, length)
        }
    };
    Some(Found { name, whole: start..from + length, value: from + value.start..from + value.end })
}

impl HostWords {
    /// Splits the host's words off a position.
    pub fn split_off(text: &str) -> (String, Self) {
        let (mut position, mut words) = (text.to_owned(), Self::default());
        while let Some(Found { name, whole, value }) = first_in(&position) {
            let value =
                position[value].split_whitespace().collect::<Vec<_>>().join(" ").replace('"', "'");
            match name {
                "ask" => words.ask = value,
                "choices" => words.choices = value,
                _ => words.answer = value,
            }
            position.replace_range(whole, " ");
        }
        (position, words)
    }

    /// Gives `problem` the host's question and key, if there is either.
    pub fn apply_to(self, problem: Problem) -> Result<Problem, Mistake> {
        let listed = |text: &str| -> Vec<String> {
            // Bars let an item hold a comma, as `1,000|2,000` does.
            let marks: &[char] = if text.contains('|') { &['|'] } else { &COMMAS };
            text.split(marks)
                .map(str::trim)
                .filter(|item| !item.is_empty())
                .map(str::to_owned)
                .collect()
        };
        let mut host = HostQuestion {
            question: Some(self.ask).filter(|it| !it.is_empty()),
            choices: listed(&self.choices),
            key: Vec::new(),
        };
        if host == HostQuestion::default() && self.answer.is_empty() {
            return Ok(problem);
        }
        let is_too_long = |text: &String, most| text.chars().count() > most;
        if host.question.iter().any(|text| is_too_long(text, HostQuestion::LONGEST_QUESTION))
            || host.choices.iter().any(|text| is_too_long(text, HostQuestion::LONGEST_CHOICE))
            || host.choices.len() == 1
            || host.choices.len() > HostQuestion::MOST_CHOICES
            || !host.choices.is_empty() && self.answer.is_empty()
        {
            return Err(Mistake::BadHostQuestion);
        }
        let unkeyed = problem.clone().with_asking(Asking::Host(host.clone()));
        // A set of waits, or a pair of payments, is one answer however it is listed.
        let is_one_answer = host.choices.is_empty()
            && matches!(problem.topic(), Topic::Waits | Topic::Score)
            || host.choices.contains(&self.answer);
        let answers = if is_one_answer && !self.answer.is_empty() {
            vec![self.answer]
        } else {
            listed(&self.answer)
        };
        for text in answers {
            host.key.push(
                read_answer(&text, &unkeyed)
                    .map_err(|cause| Mistake::BadHostAnswer(Box::new(cause)))?,
            );
        }
        Ok(problem.with_asking(Asking::Host(host)))
    }
}

/// The problem's own words, each after a space, as [`HostWords::split_off`] reads them.
pub fn written(problem: &Problem) -> String {
    let Asking::Host(HostQuestion { question, choices, key }) = problem.asking() else {
        return String::new();
    };
    let answer = |answer: &Answer| match answer {
        Answer::Choice(index) => choices.get(usize::from(*index)).cloned().unwrap_or_default(),
        waits if waits.to_string().is_empty() => "noten".to_owned(),
        other => other.to_string(),
    };
    let values = [
        question.clone().unwrap_or_default(),
        choices.join("|"),
        key.iter().map(answer).collect::<Vec<_>>().join("|"),
    ];
    let words = NAMES.into_iter().zip(values).filter(|(_, value)| !value.is_empty());
    words.map(|(name, value)| format!(" {name}=\"{value}\"")).collect()
}

/// The marks that split a deck's line into cells or start its note, each with its stand-in.
const MASKS: [(char, char); 4] =
    [(',', '\u{f8f0}'), (';', '\u{f8f1}'), ('#', '\u{f8f2}'), ('＃', '\u{f8f3}')];

/// Hides those marks where they are part of a host's word, until [`unmasked`] brings them back.
pub fn masked(deck: &str) -> String {
    // After an unquoted `answer=`, only more tiles go on past a comma. Anything else is the next cell.
    static UNQUOTED_ANSWER: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"^[^,;]*(?:,[0-9]+[mpsz]\b)*"));
    let (mut done, mut rest) = (String::new(), deck);
    while let Some(Found { name, whole, mut value }) = first_in(rest) {
        if name == "answer" && value.end == whole.end {
            value.end =
                value.start + UNQUOTED_ANSWER.find(&rest[value.clone()]).map_or(0, |it| it.end());
        }
        let hidden = MASKS.iter().fold(rest[value.clone()].to_owned(), |text, (mark, mask)| {
            text.replace(*mark, &mask.to_string())
        });
        done = done + &rest[..value.start] + &hidden;
        rest = &rest[value.end..];
    }
    done + rest
}

pub fn unmasked(text: &str) -> String {
    text.chars()
        .map(|character| {
            MASKS.iter().find(|(_, mask)| *mask == character).map_or(character, |(mark, _)| *mark)
        })
        .collect()
}

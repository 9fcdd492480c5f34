//! Takes the words that any language shows back to the commands and values that they stand for.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::command::{Alias, COMMANDS, Study, Takes};
use crate::config::Language;
use crate::mahjong::notation::narrow;
use crate::view;

pub(super) static ALIASES: LazyLock<Vec<Alias>> = LazyLock::new(|| {
    let words = |name| view::spellings(&format!("aliases-{name}"));
    COMMANDS
        .iter()
        .flat_map(|spec| words(spec.name).into_iter().map(move |word| Alias { word, spec }))
        .collect()
});

/// In "which cut gives more points?", the cut is the question.
static QUESTIONS: LazyLock<[(Study, Vec<String>); 2]> = LazyLock::new(|| {
    [(Study::Discards, "words-cut"), (Study::Score, "words-score")]
        .map(|(study, id)| (study, view::spellings(id)))
});

static CHOICES: LazyLock<HashMap<String, &str>> = LazyLock::new(|| {
    let params = COMMANDS.iter().flat_map(|spec| spec.params);
    let values =
        params.flat_map(|it| if let Takes::Choice(all) = it.takes { all() } else { Vec::new() });
    values
        .flat_map(|value| Language::all().map(move |it| (view::choice_label(it, value), value)))
        .chain(ALIASES.iter().map(|alias| (alias.word.clone(), alias.spec.name)))
        .collect()
});

/// The text with each choice that is written as some language shows it put back to its value.
pub(super) fn untranslate(text: &str) -> String {
    let word = |word: &str| {
        let label = word.rsplit(['=', '＝']).next().unwrap_or(word);
        CHOICES.get(label).map_or_else(|| word.to_owned(), |value| word.replace(label, value))
    };
    text.split_whitespace().map(word).collect::<Vec<_>>().join(" ")
}

/// What a question in someone's own words wants to know about its hand.
pub(super) fn asked(question: &str) -> Study {
    let question: String = question.chars().map(|it| narrow(it).to_ascii_lowercase()).collect();
    let has = |word: &String| {
        if word.is_ascii() {
            question.split(|it: char| !it.is_ascii_alphabetic()).any(|it| it == word)
        } else {
            question.contains(word)
        }
    };
    let found = QUESTIONS.iter().find(|(_, words)| words.iter().any(has));
    found.map_or(Study::Waits, |&(study, _)| study)
}

//! Takes the words that any language shows back to the values that they stand for.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::command::{COMMANDS, Takes};
use crate::config::Language;
use crate::view;

static CHOICES: LazyLock<HashMap<String, &str>> = LazyLock::new(|| {
    let params = COMMANDS.iter().flat_map(|spec| spec.params);
    let values =
        params.flat_map(|it| if let Takes::Choice(all) = it.takes { all() } else { Vec::new() });
    values
        .flat_map(|value| Language::all().map(move |it| (view::choice_label(it, value), value)))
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

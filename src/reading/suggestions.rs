//! Autocomplete for parameters with too many choices to list. A choice is found by any of its
//! spellings, in any language.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::text;
use crate::command::{COMMANDS, Param};
use crate::config::Language;
use crate::locale;

/// The folded spellings of each choice: its value, its labels, and its `spellings-` messages.
static SPELLINGS: LazyLock<HashMap<&str, Vec<String>>> = LazyLock::new(|| {
    let spellings = |value: &str| {
        let labels = Language::all().map(|language| locale::choice_label(language, value));
        let others = locale::spellings(&format!("spellings-{value}"));
        labels.chain(others).chain([value.to_owned()]).map(|text| fold(&text)).collect()
    };
    let params = COMMANDS.iter().flat_map(|spec| spec.params);
    params.filter_map(Param::suggested).flatten().map(|value| (value, spellings(value))).collect()
});

/// Words such as "wait", which may follow the name of any shape.
static ENDINGS: LazyLock<Vec<String>> =
    LazyLock::new(|| locale::spellings("words-after-shape").iter().map(|it| letters(it)).collect());

/// The text without its spaces and signs, in one width, one case and one kind of kana.
fn letters(text: &str) -> String {
    text.chars().map(text::fold).filter(|letter| letter.is_alphanumeric()).collect()
}

/// The form in which spellings are compared: only their [`letters`], without any of the
/// [`ENDINGS`].
fn fold(text: &str) -> String {
    let letters = letters(text);
    let stem = |ending: &String| letters.strip_suffix(ending).filter(|it| !it.is_empty());
    ENDINGS.iter().find_map(stem).unwrap_or(&letters).to_owned()
}

/// The choice that `text` spells in full.
pub(super) fn spelled(text: &str) -> Option<&'static str> {
    let text = fold(text);
    SPELLINGS.iter().find(|(_, spellings)| spellings.contains(&text)).map(|(&value, _)| value)
}

/// The choices with a spelling that contains `typed`, best match first, up to the most that a list
/// can show.
pub(crate) fn suggest(param: &Param, typed: &str) -> Vec<&'static str> {
    let typed = fold(typed);
    let distance = |value: &str| {
        let holding = SPELLINGS.get(value)?.iter().filter(|spelling| spelling.contains(&typed));
        holding.map(|spelling| (*spelling != typed, !spelling.starts_with(&typed))).min()
    };
    let mut choices = param.suggested().unwrap_or_default();
    choices.retain(|it| distance(it).is_some());
    choices.sort_by_key(|it| distance(it));
    choices.truncate(Param::MOST_CHOICES);
    choices
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_spelling_stands_for_two_choices() {
        for (value, spellings) in &*SPELLINGS {
            let others = SPELLINGS.iter().filter(|(other, _)| *other != value);
            let shared = others.flat_map(|(_, theirs)| theirs).find(|it| spellings.contains(it));
            assert_eq!(shared, None, "{value}");
        }
    }

    #[test]
    fn every_list_of_spellings_belongs_to_a_choice() {
        let lines = Language::ENGLISH.fluent_source().lines();
        for (value, _) in lines.filter_map(|it| it.strip_prefix("spellings-")?.split_once(' ')) {
            assert!(SPELLINGS.contains_key(value), "{value}");
        }
    }
}

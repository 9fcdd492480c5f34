//! Translates the words of any language back to the commands and values that they stand for.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::key_value::{self, Sign};
use super::suggestions;
use crate::command::{COMMANDS, Invocation, Spec, Surface, Takes};
use crate::config::Language;
use crate::locale;
use crate::mahjong::notation::narrow;

/// The most words in any spelling of a choice.
const LONGEST_NAME: usize = 6;

/// Another name for a command, in lower case.
pub(super) struct Alias {
    pub word: String,
    pub spec: &'static Spec,
}

pub(super) static ALIASES: LazyLock<Vec<Alias>> = LazyLock::new(|| {
    let mut aliases = Vec::new();
    for spec in COMMANDS {
        for word in locale::spellings(&format!("aliases-{}", spec.name)) {
            aliases.push(Alias { word, spec });
        }
    }
    aliases
});

/// Maps each translated label of a choice to its value, and each alias to its command's name.
static CHOICES: LazyLock<HashMap<String, &str>> = LazyLock::new(|| {
    let mut choices = HashMap::new();
    for param in COMMANDS.iter().flat_map(|spec| spec.params) {
        let Takes::Choice(values) = param.takes else { continue };
        for value in values() {
            for language in Language::all() {
                choices.insert(locale::choice_label(language, value), value);
            }
        }
    }
    for alias in ALIASES.iter() {
        choices.insert(alias.word.clone(), alias.spec.name);
    }
    choices
});

/// Replaces each translated choice in a typed command with the value that it stands for.
pub(super) fn untranslate(text: &str) -> String {
    let words: Vec<&str> = text.split_whitespace().collect();
    let mut rest = words.as_slice();
    let mut plain = Vec::new();
    while let Some(first) = rest.first() {
        if let Some((value, length)) = respell_opening(rest) {
            plain.push(value);
            rest = &rest[length..];
        } else {
            plain.push(untranslate_word(first));
            rest = &rest[1..];
        }
    }
    plain.join(" ")
}

fn untranslate_word(word: &str) -> String {
    let label = key_value::last_value(word, Sign::Equals);
    match CHOICES.get(label) {
        Some(value) => word.replace(label, value),
        None => word.to_owned(),
    }
}

/// Respells as many of the first `words` as spell a choice, and says how many that is.
fn respell_opening(words: &[&str]) -> Option<(String, usize)> {
    for length in (1..=words.len().min(LONGEST_NAME)).rev() {
        if let Some(value) = respell(&words[..length].join(" ")) {
            return Some((value, length));
        }
    }
    None
}

/// Replaces a choice's spelling with its value. The spelling must be the whole phrase, or directly
/// follow an option's or command's name.
fn respell(phrase: &str) -> Option<String> {
    let after_sign = key_value::last_value(phrase, Sign::EqualsOrColon);
    if let Some(respelled) = respell_ending(phrase, after_sign) {
        return Some(respelled);
    }
    // Japanese needs no space after a command's name.
    let after_latin = phrase.trim_start_matches(|it| narrow(it).is_ascii_graphic());
    if after_latin.starts_with(' ') {
        return None;
    }
    respell_ending(phrase, after_latin)
}

/// Replaces the `spelling` that ends `phrase`, if at most one word comes before it.
fn respell_ending(phrase: &str, spelling: &str) -> Option<String> {
    let name = phrase.strip_suffix(spelling)?;
    if name.contains(' ') {
        return None;
    }
    let value = suggestions::spelled(spelling)?;
    Some(format!("{name} {value}").trim_start().to_owned())
}

/// Like [`untranslate`], for a slash command's autocompleted options, where the user may have typed
/// a spelling instead of picking a suggestion.
pub(super) fn untranslate_options(mut invocation: Invocation) -> Invocation {
    let Some(spec) = invocation.spec() else { return invocation };
    for (name, text) in &mut invocation.options {
        if let Some(param) = spec.param(name)
            && param.suggested().is_some()
            && let Some(value) = suggestions::spelled(text)
        {
            value.clone_into(text);
        }
    }
    invocation
}

/// The command that `word` names, by its own name or by an alias.
pub(super) fn command_named(word: &str) -> Option<&'static str> {
    let own = COMMANDS.iter().find(|spec| spec.surface == Surface::Chat && spec.name == word);
    if let Some(spec) = own {
        return Some(spec.name);
    }
    let alias = ALIASES.iter().find(|alias| alias.word == word)?;
    Some(alias.spec.name)
}

/// The first command that any word of `text` names.
pub(super) fn first_command_in(text: &str) -> Option<&'static str> {
    text.to_lowercase()
        .split(|character: char| !character.is_alphanumeric())
        .find_map(command_named)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::command::{Command, Parsed};
    use crate::quiz::Source;
    use crate::reading::commands::{Typed, recognise};
    use crate::solver::Named;

    fn shape(text: &str) -> Option<&'static str> {
        match recognise(&untranslate(text), "!", &[]) {
            Typed::Command(Ok(Parsed { command: Command::Shapes(it), .. })) => it.map(Named::key),
            Typed::Command(Ok(Parsed { command: Command::Practice(it), .. })) => {
                if let Source::Shape(named) = it.source {
                    Some(named.key())
                } else {
                    None
                }
            }
            _ => None,
        }
    }

    #[test]
    fn every_label_of_a_shape_can_be_typed_back() {
        for key in Named::all().map(Named::key) {
            for label in Language::all().map(|language| locale::choice_label(language, key)) {
                for text in ["!shapes _", "!practice _ hard", "!practice 上級 shape=_"] {
                    assert_eq!(shape(&text.replace('_', &label)), Some(key), "{text}: {label}");
                }
            }
        }
    }

    #[test]
    fn a_shape_is_known_however_it_is_spelled() {
        for (text, key) in [
            ("!shapes Sanmen Nobetan", Some("sanmentan")),
            ("!shapes ryanmenten", Some("sanmenchan")),
            ("!shapes ３面張", Some("sanmenchan")),
            ("！shapes煙突", Some("entotsu")),
            ("!shapes たつまき", Some("tatsumaki")),
            ("!shapes shape: 嵌張待ち", Some("kanchan")),
            ("!shapes chuuren wait", Some("nine-gates")),
            ("!shapes chimney sweep", None),
        ] {
            assert_eq!(shape(text), key, "{text}");
        }
    }
}

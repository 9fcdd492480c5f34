//! Translates the words of any language back to the commands and values that they stand for.

use std::collections::HashMap;
use std::sync::LazyLock;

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
    let words = |name| locale::spellings(&format!("aliases-{name}"));
    COMMANDS
        .iter()
        .flat_map(|spec| words(spec.name).into_iter().map(move |word| Alias { word, spec }))
        .collect()
});

/// Maps each translated label of a choice to its value, and each alias to its command's name.
static CHOICES: LazyLock<HashMap<String, &str>> = LazyLock::new(|| {
    let params = COMMANDS.iter().flat_map(|spec| spec.params);
    let values = params
        .flat_map(|param| if let Takes::Choice(all) = param.takes { all() } else { Vec::new() });
    values
        .flat_map(|value| {
            Language::all().map(move |language| (locale::choice_label(language, value), value))
        })
        .chain(ALIASES.iter().map(|alias| (alias.word.clone(), alias.spec.name)))
        .collect()
});

/// Replaces each translated choice in a typed command with the value that it stands for.
pub(super) fn untranslate(text: &str) -> String {
    let word = |word: &str| {
        let label = word.rsplit(['=', '＝']).next().unwrap_or(word);
        CHOICES.get(label).map_or_else(|| word.to_owned(), |value| word.replace(label, value))
    };
    let words: Vec<&str> = text.split_whitespace().collect();
    let (mut rest, mut plain) = (&words[..], Vec::new());
    while let Some(first) = rest.first() {
        let mut lengths = (1..=rest.len().min(LONGEST_NAME)).rev();
        let name = lengths.find_map(|length| Some((respell(&rest[..length].join(" "))?, length)));
        let (value, length) = name.unwrap_or_else(|| (word(first), 1));
        plain.push(value);
        rest = &rest[length..];
    }
    plain.join(" ")
}

/// Replaces a choice's spelling with its value. The spelling must be the whole phrase, or directly
/// follow an option's or command's name.
fn respell(phrase: &str) -> Option<String> {
    let after_sign = phrase.rsplit(['=', '＝', ':', '：']).next().unwrap_or(phrase);
    // Japanese needs no space after a command's name.
    let after_latin = phrase.trim_start_matches(|it| narrow(it).is_ascii_graphic());
    let joined = Some(after_latin).filter(|it| !it.starts_with(' '));
    [after_sign].into_iter().chain(joined).find_map(|spelling| {
        let name = phrase.strip_suffix(spelling).filter(|it| !it.contains(' '))?;
        Some(format!("{name} {}", suggestions::spelled(spelling)?).trim_start().to_owned())
    })
}

/// Like [`untranslate`], for a slash command's autocompleted options, where the user may have typed
/// a spelling instead of picking a suggestion.
pub(super) fn untranslate_options(mut invocation: Invocation) -> Invocation {
    let spec = invocation.spec();
    for (name, text) in &mut invocation.options {
        if spec.and_then(|spec| spec.param(name)?.suggested()).is_some()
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
    own.or_else(|| Some(ALIASES.iter().find(|alias| alias.word == word)?.spec))
        .map(|spec| spec.name)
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

//! Looks wording up in the Fluent files, and turns its light markup into [`Text`].

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use crate::config::Language;
use crate::reply::Text;

type Bundle = FluentBundle<FluentResource>;

/// The first placeholder for [`Text`] arguments. Each such argument goes through Fluent as one
/// private-use character, and is put back after the markup is parsed. So markup works in a locale's
/// message, but never in an argument.
const FIRST_SLOT: u32 = 0xe000;

/// A value for a message's variable.
pub(super) enum Arg {
    Number(i64),
    /// A fixed string from the code, by which the message can choose a variant.
    Key(&'static str),
    Text(Text),
}

impl From<Text> for Arg {
    fn from(text: Text) -> Self {
        Self::Text(text)
    }
}

impl From<String> for Arg {
    fn from(text: String) -> Self {
        Self::Text(Text::plain(text))
    }
}

impl From<&'static str> for Arg {
    fn from(key: &'static str) -> Self {
        Self::Key(key)
    }
}

macro_rules! number_args {
    ($($number:ty),*) => {$(
        impl From<$number> for Arg {
            fn from(number: $number) -> Self {
                Self::Number(number as i64)
            }
        }
    )*};
}

number_args!(i8, u8, u32, u64, i64, usize);

fn bundle(language: Language) -> &'static Bundle {
    static BUNDLES: OnceLock<Vec<Bundle>> = OnceLock::new();
    let load = |language: Language| {
        let mut bundle = Bundle::new_concurrent(language.code().parse().into_iter().collect());
        // Isolation marks would be copied along with a hand, and show as boxes in some terminals.
        bundle.set_use_isolating(false);
        // A message that does not parse is skipped, and so falls back to English. A test checks
        // that every message parses.
        let resource = FluentResource::try_new(language.fluent_source().to_owned());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
        bundle
    };
    &BUNDLES.get_or_init(|| Language::all().map(load).collect())[language.index()]
}

pub(super) fn exists(id: &str) -> bool {
    bundle(Language::ENGLISH).has_message(id)
}

/// Collects the space-separated words of the message `id` from every language that has it.
pub(crate) fn spellings(id: &str) -> Vec<String> {
    in_every_language(id).join(" ").split_whitespace().map(str::to_owned).collect()
}

/// Collects the comma-separated phrases of the message `id` from every language that has it.
pub(crate) fn phrases(id: &str) -> Vec<String> {
    let lists = in_every_language(id).join(",");
    lists
        .split([',', '、', '\n'])
        .map(str::trim)
        .filter(|phrase| !phrase.is_empty())
        .map(str::to_owned)
        .collect()
}

/// The language whose own letters `text` has, such as Japanese for hiragana.
pub(crate) fn language_of(text: &str) -> Option<Language> {
    Language::all().find(|&language| {
        let letters = format(language, "own-letters", Vec::new()).to_string();
        text.chars().any(|letter| letters.contains(letter))
    })
}

fn in_every_language(id: &str) -> Vec<String> {
    let languages = Language::all().filter(|&language| bundle(language).has_message(id));
    languages.map(|language| format(language, id, Vec::new()).to_string()).collect()
}

pub(super) fn format(language: Language, id: &str, args: Vec<(&'static str, Arg)>) -> Text {
    let (mut values, mut slots) = (FluentArgs::with_capacity(args.len()), Vec::new());
    for (name, arg) in args {
        match arg {
            Arg::Number(number) => values.set(name, number),
            Arg::Key(key) => values.set(name, key),
            Arg::Text(text) => {
                values.set(name, char::from_u32(FIRST_SLOT + slots.len() as u32).map(String::from));
                slots.push(text);
            }
        }
    }
    let mut errors = Vec::new();
    let formatted = [language, Language::ENGLISH].map(bundle).into_iter().find_map(|bundle| {
        Some(bundle.format_pattern(bundle.get_message(id)?.value()?, Some(&values), &mut errors))
    });
    debug_assert!(formatted.is_some() && errors.is_empty(), "{id}: {errors:?}");
    parse_markup(formatted.as_deref().unwrap_or(id), &slots)
}

/// Parses a formatted message, in which backticks mark code and `**` marks bold.
fn parse_markup(markup: &str, slots: &[Text]) -> Text {
    let mut text = Text::default();
    for (part, is_code) in markup.split('`').zip([false, true].into_iter().cycle()) {
        for (piece, is_strong) in part.split("**").zip([false, true].into_iter().cycle()) {
            let filled = fill(piece, slots);
            text = text
                + match (is_code, is_strong) {
                    (true, _) => filled.into_code(),
                    (false, true) => filled.strong(),
                    (false, false) => filled,
                };
        }
    }
    text
}

/// Replaces each placeholder character in `piece` with its argument from `slots`.
fn fill(piece: &str, slots: &[Text]) -> Text {
    let slot = |character: char| slots.get((character as u32).checked_sub(FIRST_SLOT)? as usize);
    piece.split_inclusive(|character| slot(character).is_some()).fold(
        Text::default(),
        |text, run| {
            let mut before = run.chars();
            match before.next_back().and_then(slot) {
                Some(argument) => text + Text::plain(before.as_str()) + argument.clone(),
                None => text + Text::plain(run),
            }
        },
    )
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use regex::Regex;

    use super::*;

    /// Each message's id, with the variables it uses.
    fn messages(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
        let token = Regex::new(r"(?m)^([a-z][-a-z0-9]*) =|\$([a-z_]+)").unwrap();
        let (mut messages, mut current) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
        for found in token.captures_iter(language.fluent_source()) {
            if let Some(id) = found.get(1) {
                current = id.as_str();
                assert!(
                    messages.insert(current, BTreeSet::new()).is_none(),
                    "{current} is there twice"
                );
            }
            messages.entry(current).or_default().extend(found.get(2).map(|it| it.as_str()));
        }
        messages
    }

    #[test]
    fn every_language_has_every_message_with_the_same_variables() {
        let english = messages(Language::ENGLISH);
        for language in Language::all() {
            let parsed = FluentResource::try_new(language.fluent_source().to_owned());
            assert_eq!(parsed.err().map(|(_, errors)| errors), None, "{}", language.code());
            let translated = messages(language);
            for id in english.keys().chain(translated.keys()) {
                assert_eq!(translated.get(id), english.get(id), "{id} in {}", language.code());
            }
        }
    }

    #[test]
    fn markup_in_an_argument_stays_text() {
        let name = "**`\u{e001}";
        let text = parse_markup("a `b` **\u{e000}!**", &[Text::plain(name), Text::plain("other")]);
        let expected = Text::plain("a ") + Text::code("b") + Text::plain(" ");
        assert_eq!(text, expected + Text::plain(format!("{name}!")).strong());
    }
}

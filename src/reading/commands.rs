//! Recognises commands in typed messages.

use std::sync::LazyLock;

use regex::Regex;

use super::text::unwrapped;
use super::vocabulary::{self, Alias};
use crate::command::{Action, COMMANDS, Invocation, Misuse, Param, Parsed, Spec, Surface, Takes};
use crate::config::Settings;
use crate::mahjong::notation::{self, narrow};

/// Matches a command's name. Tiles may follow with no space, as is usual on a Japanese keyboard.
static NAME: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^[A-Za-zＡ-Ｚａ-ｚ](?:[-_－‐-—]?[A-Za-zＡ-Ｚａ-ｚ])*")
        .expect("the pattern is valid")
});

/// Matches one word. A value in quotes is part of its word, so no option is looked for inside it.
static WORD: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"(?:[=＝](?:"[^"\n]*"|“[^”\n]*”|「[^」\n]*」)|\S)+"#)
        .expect("the pattern is valid")
});

pub(crate) enum Typed {
    Command(Result<Parsed, Misuse>),
    /// The message opens with a command's name, but without the prefix.
    Unprefixed(Result<Parsed, Misuse>),
    /// The message has the prefix but no known command, so it may be meant for another bot.
    Foreign,
    /// The message is ordinary chat.
    Chat,
}

/// Classifies a message that has been through [`tidy`](super::tidy()). A misused command is tried
/// again with its choices translated, because the user may have written them in another language.
pub(crate) fn command_in(text: &str, settings: &Settings) -> Typed {
    let aliases = if settings.aliases { vocabulary::ALIASES.as_slice() } else { &[] };
    let typed = recognise(text, &settings.prefix, aliases);
    if matches!(typed, Typed::Command(Err(_)) | Typed::Unprefixed(Err(_))) {
        let retried = recognise(&vocabulary::untranslate(text), &settings.prefix, aliases);
        if matches!(retried, Typed::Command(Ok(_)) | Typed::Unprefixed(Ok(_))) {
            return retried;
        }
    }
    typed
}

pub(crate) fn slash_command(invocation: Invocation) -> Result<Parsed, Misuse> {
    vocabulary::untranslate_options(invocation).parse()
}

/// The command of a button, menu or dialog. An id from another version of the bot may give none.
pub(crate) fn control(id: &str, values: &[String]) -> Option<Parsed> {
    Action::parse(id)?.into_command(values.join(" "), |text| parse(text, &[])?.ok())
}

pub(super) fn recognise(message: &str, prefix: &str, aliases: &[Alias]) -> Typed {
    let after_prefix = strip_prefix(message, prefix);
    let prefixed = after_prefix.and_then(|text| parse(text, aliases)).map(Typed::Command);
    // Retry on the whole message, because the prefix may be the first letter of a command's name.
    let found = prefixed.or_else(|| parse(message, aliases).map(Typed::Unprefixed));
    found.unwrap_or(if after_prefix.is_some() { Typed::Foreign } else { Typed::Chat })
}

fn strip_prefix<'a>(message: &'a str, prefix: &str) -> Option<&'a str> {
    let mut rest = message.chars();
    let is_next =
        |wanted: char| rest.next().is_some_and(|c| narrow(c).eq_ignore_ascii_case(&wanted));
    prefix.chars().all(is_next).then_some(rest.as_str())
}

/// Splits `text` into its leading name, in lower-case ASCII, and the rest.
fn name(text: &str) -> Option<(String, &str)> {
    let (name, rest) = text.split_at_checked(NAME.find(text)?.end())?;
    let plain = |c| if matches!(c, '‐'..='—') { '-' } else { narrow(c).to_ascii_lowercase() };
    Some((name.chars().map(plain).collect(), rest))
}

/// The command that `text` starts with, if it is one of `specs`, and the text after it.
fn find<'a>(specs: &'static [Spec], text: &'a str) -> Option<(&'static Spec, &'a str)> {
    let (name, rest) = name(text)?;
    let mut typed = specs.iter().filter(|spec| spec.surface == Surface::Chat);
    let spec = typed.find(|spec| spec.name == name || spec.aliases.contains(&name.as_str()))?;
    Some((spec, argument(rest)))
}

/// Like [`find`], for a command that is called by an alias.
fn find_alias<'a>(aliases: &[Alias], text: &'a str) -> Option<(&'static Spec, &'a str)> {
    let name = name(text);
    let after = |word: &str| match &name {
        Some((name, rest)) => (name == word).then_some(*rest),
        None => text.strip_prefix(word).filter(|rest| !continues_word(rest)),
    };
    aliases.iter().find_map(|alias| Some((alias.spec, argument(after(&alias.word)?))))
}

/// Whether `rest` makes the alias before it part of a longer word. Japanese has no spaces, so only
/// the next characters tell `待ち一二三` from `待ち合わせ`.
fn continues_word(rest: &str) -> bool {
    rest.starts_with(char::is_alphabetic) && !notation::opens_with_tile(rest)
}

/// The text after a command's name, without separating punctuation. An ASCII colon is dropped only
/// before a space, because it may open an emoji.
fn argument(rest: &str) -> &str {
    let after_colon = rest.strip_prefix(": ").or_else(|| rest.strip_prefix('：'));
    unwrapped(after_colon.unwrap_or(rest).trim_start_matches([',', '、']))
}

pub(super) fn parse(text: &str, aliases: &[Alias]) -> Option<Result<Parsed, Misuse>> {
    let (spec, rest) = find(COMMANDS, text).or_else(|| find_alias(aliases, text))?;
    let (leaf, rest) =
        find(spec.subcommands, rest).unwrap_or((spec.subcommands.first().unwrap_or(spec), rest));
    let parse =
        |rest| leaf.parse(options(leaf, rest).map_err(|word| Misuse::Unexpected { spec, word })?);
    // Phones add final punctuation, but in `prefix=?` the mark is meant, so try the text as is
    // first.
    let unpunctuated = rest.trim_end_matches(['.', '?', '!', '…', '。', '？', '！']);
    Some(parse(rest).or_else(|misuse| parse(unpunctuated).map_err(|_| misuse)))
}

/// Assigns the words of `text` to parameters. The error is the first word that fits no parameter.
fn options(spec: &'static Spec, text: &str) -> Result<Vec<(String, String)>, String> {
    let is_free_text =
        |param: &Param| matches!(param.takes, Takes::Text | Takes::Player | Takes::DeckName);
    let positional = || spec.params.iter().filter(|param| param.positional);
    // A lone parameter gets the text untouched, so that an error can point into it.
    if let [only, rest @ ..] = spec.params
        && rest.iter().all(|param| param.is_word || matches!(param.takes, Takes::File))
        && !text.is_empty()
        && named_value(spec, text).is_none()
    {
        return Ok(vec![(only.name.to_owned(), text.to_owned())]);
    }

    if positional().any(|it| matches!(it.takes, Takes::Lines)) {
        return Ok(words_and_lines(spec, text));
    }

    let mut options: Vec<(&'static Param, String)> = Vec::new();
    let mut is_in_prose = false;
    for word in WORD.find_iter(text).map(|word| word.as_str()) {
        // In a host's `ask=What do you cut`, the last word is no topic.
        is_in_prose |= opens_prose(spec, word);
        // The previous option still awaits its value, as after `level:` in `level: hard`.
        let is_awaited =
            options.last().is_some_and(|(param, value)| value.is_empty() && !is_free_text(param));
        let is_unfilled = |param: &&Param| {
            !is_awaited
                && !is_free_text(param)
                && options.iter().all(|(given, _)| given.name != param.name)
        };
        // A number that is out of range is still meant for the parameter that takes one.
        let is_meant = |param: &&Param| {
            matches!(param.takes, Takes::Number(_))
                && word.chars().all(char::is_numeric)
                && !positional().any(is_free_text)
        };
        let unfilled = || positional().filter(is_unfilled);
        let fitting = || {
            unfilled()
                .filter(|param| !is_in_prose || matches!(param.takes, Takes::User))
                .find(|param| param.accept(word).is_some())
                .or_else(|| unfilled().find(is_meant))
        };
        let open =
            options.iter().rposition(|(param, value)| value.is_empty() || is_free_text(param));
        if let Some((param, value)) = named_value(spec, word).or_else(|| Some((fitting()?, word))) {
            options.push((param, value.to_owned()));
        } else if let Some(open) = open {
            let value = &mut options[open].1;
            *value = format!("{value} {word}").trim_start().to_owned();
        } else {
            options.push((positional().find(|it| is_free_text(it)).ok_or(word)?, word.to_owned()));
        }
    }
    Ok(options.into_iter().map(|(param, value)| (param.name.to_owned(), value)).collect())
}

fn opens_prose(spec: &'static Spec, word: &str) -> bool {
    let param = word.split_once(['=', '＝']).and_then(|(name, _)| spec.param(name));
    param.is_some_and(|param| param.is_word && matches!(param.takes, Takes::Lines))
}

/// Gives one word to each positional parameter, and the remaining text to the [`Takes::Lines`] one.
fn words_and_lines(spec: &'static Spec, mut rest: &str) -> Vec<(String, String)> {
    let value = |param: &Param| {
        let mut value = unwrapped(rest);
        if !matches!(param.takes, Takes::Lines) {
            (value, rest) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
            value = named_value(spec, value).map_or(value, |(_, named)| named);
        }
        (param.name.to_owned(), value.to_owned())
    };
    spec.params.iter().filter(|param| param.positional).map(value).collect()
}

/// Parses a named option: `rounds=5`, or `rounds:5` as a slash command shows it.
fn named_value<'a>(spec: &'static Spec, word: &'a str) -> Option<(&'static Param, &'a str)> {
    let (name, value) = word.split_once(['=', '＝', ':', '：'])?;
    let param = spec.param(&name.chars().map(narrow).collect::<String>());
    Some((param.filter(|param| !param.is_word)?, value))
}

//! Recognises commands in typed messages.

use std::sync::LazyLock;

use regex::Regex;

use super::spec::{Misuse, Param, Spec, Surface, Takes};
use super::{COMMANDS, Parsed};
use crate::mahjong::notation::narrow;

/// A command's name. Tiles may follow with no space, as they do from a Japanese keyboard.
static NAME: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^[A-Za-zＡ-Ｚａ-ｚ][-_A-Za-z－Ａ-Ｚａ-ｚ]*").expect("the pattern is valid")
});

pub(crate) enum Typed<'a> {
    Command(Result<Parsed, Misuse>),
    /// It has the prefix, but is meant for another bot.
    Foreign,
    /// No command at all.
    Chat(&'a str),
}

/// `addressed` says that the message is plainly for the bot, so that it needs no prefix.
pub(crate) fn recognise<'a>(message: &'a str, prefix: &str, addressed: bool) -> Typed<'a> {
    let message = message.trim();
    let in_spoiler = message.strip_prefix("||").and_then(|it| it.strip_suffix("||"));
    let message = in_spoiler.map_or(message, str::trim);
    let after_prefix = strip_prefix(message, prefix);
    let found = after_prefix.and_then(parse).or_else(|| addressed.then(|| parse(message))?);
    match (found, after_prefix) {
        (Some(command), _) => Typed::Command(command),
        (None, Some(_)) => Typed::Foreign,
        (None, None) => Typed::Chat(message),
    }
}

fn strip_prefix<'a>(message: &'a str, prefix: &str) -> Option<&'a str> {
    let mut rest = message.chars();
    let is_next =
        |wanted: char| rest.next().is_some_and(|it| narrow(it).eq_ignore_ascii_case(&wanted));
    prefix.chars().all(is_next).then_some(rest.as_str())
}

/// The command that `text` starts with, if it is one of `specs`, and the text after it.
fn find<'a>(specs: &'static [Spec], text: &'a str) -> Option<(&'static Spec, &'a str)> {
    let found = NAME.find(text)?;
    let name = found.as_str().chars().map(narrow).collect::<String>().to_ascii_lowercase();
    let mut typed = specs.iter().filter(|spec| spec.surface == Surface::Chat);
    let spec = typed.find(|spec| spec.name == name || spec.aliases.contains(&name.as_str()))?;
    Some((spec, text[found.end()..].trim()))
}

pub(super) fn parse(text: &str) -> Option<Result<Parsed, Misuse>> {
    let (spec, rest) = find(COMMANDS, text)?;
    let (leaf, rest) =
        find(spec.subcommands, rest).unwrap_or((spec.subcommands.first().unwrap_or(spec), rest));
    let options = options(leaf, rest).map_err(|word| Misuse::Unexpected { spec, word });
    Some(options.and_then(|options| leaf.parse(options)))
}

/// Sorts words into options, or gives the first word that fits none.
fn options(spec: &'static Spec, text: &str) -> Result<Vec<(String, String)>, String> {
    let is_free_text = |param: &Param| matches!(param.takes, Takes::Text | Takes::Player);
    let positional = || spec.params.iter().filter(|param| param.positional);
    // A lone parameter gets the text untouched, so that an error can point into it.
    if let [only, rest @ ..] = spec.params
        && rest.iter().all(|param| param.is_word)
        && !text.is_empty()
        && named_value(spec, text).is_none()
    {
        return Ok(vec![(only.name.to_owned(), text.to_owned())]);
    }

    let mut options: Vec<(&'static Param, String)> = Vec::new();
    for word in text.split_whitespace() {
        let fitting =
            || positional().find(|param| !is_free_text(param) && param.accept(word).is_some());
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

/// `rounds=5`, or `rounds:5` as a slash command shows it.
fn named_value<'a>(spec: &'static Spec, word: &'a str) -> Option<(&'static Param, &'a str)> {
    let (name, value) = word.split_once(['=', '＝', ':', '：'])?;
    let param = spec.param(&name.chars().map(narrow).collect::<String>());
    Some((param.filter(|param| !param.is_word)?, value))
}

//! Takes off what keyboards, clipboards and markup put around a typed command.

use crate::mahjong::notation::is_invisible;

/// Pairs of opening and closing marks. A longer mark is listed before any mark that it starts with.
const WRAPPERS: [(&str, &str); 8] = [
    ("```", "```"),
    ("`", "`"),
    ("||", "||"),
    ("\"", "\""),
    ("'", "'"),
    ("“", "”"),
    ("‘", "’"),
    ("「", "」"),
];

/// The message without invisible characters, and out of any quotes, spoiler or code block.
pub(crate) fn tidy(message: &str) -> String {
    unwrapped(&visible(message)).to_owned()
}

/// A user's prose as it is stored: its visible words, with one space between them.
pub(crate) fn one_line(text: &str) -> String {
    let words = text.split(|character: char| character.is_whitespace() || character.is_control());
    let words: Vec<String> = words.map(visible).filter(|word| !word.is_empty()).collect();
    words.join(" ")
}

fn visible(message: &str) -> String {
    let mut visible = String::with_capacity(message.len());
    for character in message.chars() {
        // A joiner or a variation selector is part of an emoji, and so perhaps of a player's name.
        let shapes_emoji = matches!(character, '\u{200d}' | '\u{fe0e}' | '\u{fe0f}')
            && visible.ends_with(|last: char| !last.is_ascii());
        if shapes_emoji || !is_invisible(character) {
            visible.push(character);
        }
    }
    visible
}

/// The text without the whitespace and pairs of [`WRAPPERS`] that surround it.
pub(super) fn unwrapped(text: &str) -> &str {
    let mut text = text.trim();
    while let Some(inside) = WRAPPERS.iter().find_map(|&(open, close)| inside(text, open, close)) {
        text = inside.trim();
    }
    text
}

fn inside<'a>(text: &'a str, open: &str, close: &str) -> Option<&'a str> {
    // In `「23m」「11z」` the first and last marks are not a pair.
    let inside = text.strip_prefix(open)?.strip_suffix(close).filter(|it| !it.contains(close))?;
    // As in Discord, a word alone on the first line of a code block names its language.
    let is_language = |line: &str| open == "```" && line.chars().all(|it| it.is_ascii_lowercase());
    Some(match inside.split_once('\n') {
        Some((first, code)) if is_language(first) && !code.trim().is_empty() => code,
        _ => inside,
    })
}

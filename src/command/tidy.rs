//! Takes off what keyboards, clipboards and markup put around a typed command.

/// Longer marks stand before the marks they begin with.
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
    let mut visible = String::with_capacity(message.len());
    for character in message.chars() {
        // A joiner is part of an emoji, and so perhaps of a player's name.
        let joins = character == '\u{200d}' && visible.ends_with(|it: char| !it.is_ascii());
        if joins || !is_invisible(character) {
            visible.push(character);
        }
    }
    unwrapped(&visible).to_owned()
}

const fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}'
    )
}

pub(super) fn unwrapped(text: &str) -> &str {
    let mut text = text.trim();
    while let Some(inside) = WRAPPERS.iter().find_map(|&(open, close)| inside(text, open, close)) {
        text = inside.trim();
    }
    text
}

fn inside<'a>(text: &'a str, open: &str, close: &str) -> Option<&'a str> {
    // In `「23m」「11z」` the outer marks are no pair.
    let inside = text.strip_prefix(open)?.strip_suffix(close).filter(|it| !it.contains(close))?;
    // As in Discord, a word alone on the first line of a code block names its language.
    let is_language = |line: &str| open == "```" && line.chars().all(|it| it.is_ascii_lowercase());
    Some(match inside.split_once('\n') {
        Some((first, code)) if is_language(first) && !code.trim().is_empty() => code,
        _ => inside,
    })
}

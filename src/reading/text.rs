//! Normalises users' text: takes off what keyboards, clipboards and markup put around it, and folds
//! the variants of a character together.

use crate::mahjong::notation::{is_invisible, narrow, plain};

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
    let mut words = Vec::new();
    for word in text.split(|character: char| character.is_whitespace() || character.is_control()) {
        let word = visible(word);
        if !word.is_empty() {
            words.push(word);
        }
    }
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
    let inside = text.strip_prefix(open)?.strip_suffix(close)?;
    // In `「23m」「11z」` the first and last marks are not a pair.
    if inside.contains(close) {
        return None;
    }
    // As in Discord, a word alone on the first line of a code block names its language.
    if open == "```"
        && let Some((first_line, code)) = inside.split_once('\n')
        && first_line.chars().all(|letter| letter.is_ascii_lowercase())
        && !code.trim().is_empty()
    {
        return Some(code);
    }
    Some(inside)
}

/// The text without links, whose digits would look like tiles. A link to Tenhou's hand analyser
/// stays, since it holds a hand.
pub(crate) fn without_links(text: &str) -> String {
    let mut kept = String::new();
    for word in text.split_inclusive(char::is_whitespace) {
        if !word.contains("://") || word.contains("tenhou.net/2/") {
            kept.push_str(word);
        }
    }
    kept
}

pub(super) fn has_question_mark(text: &str) -> bool {
    text.contains(['?', '？'])
}

/// The text with ASCII in place of its full-width characters.
pub(super) fn narrowed(text: &str) -> String {
    text.chars().map(narrow).collect()
}

/// The form in which keys and the names of commands are compared: [`narrowed`], in lower case.
pub(super) fn keyword(text: &str) -> String {
    narrowed(text).to_ascii_lowercase()
}

/// An answer [`narrowed`], without final punctuation, and with spaces for `/`, `・` and `&`.
pub(super) fn plain_answer(text: &str) -> String {
    narrowed(text)
        .trim_end_matches(|c: char| c.is_whitespace() || "|`.?!。…".contains(c))
        .replace(['/', '・', '&'], " ")
}

/// The [`plain_answer`] in lower case, without spaces, separators, or spoiler and code marks.
pub(super) fn squeezed(text: &str) -> String {
    let mut squeezed = plain_answer(text).to_ascii_lowercase();
    squeezed.retain(|c| !c.is_whitespace() && !"|`,、-".contains(c));
    squeezed
}

/// The text without its spaces and signs, in one width, one case and one kind of kana.
pub(super) fn letters(text: &str) -> String {
    text.chars().map(fold).filter(|letter| letter.is_alphanumeric()).collect()
}

/// The text in the form in which phrases are compared.
pub(super) fn folded(text: &str) -> Vec<char> {
    text.chars().filter(|&character| !is_invisible(character)).map(fold).collect()
}

/// A character in one width, one case and one kind of kana. A hyphen counts as a space.
pub(super) fn fold(character: char) -> char {
    const TO_KATAKANA: u32 = 'ア' as u32 - 'あ' as u32;
    match plain(character) {
        hiragana @ 'ぁ'..='ゖ' => {
            char::from_u32(hiragana as u32 + TO_KATAKANA).unwrap_or(hiragana)
        }
        '-' => ' ',
        other => other.to_ascii_lowercase(),
    }
}

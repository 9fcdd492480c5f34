//! Reads `key=value`, as it is written in a command's options, a host's words and a deck's lines.
//!
//! The sign may be full-width, and a value may stand in quotes.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

/// A pattern for the sign between a key and its value.
pub(super) const EQUALS: &str = "[=＝]";
/// A pattern for a value in quotes. Each kind of quote has a group for what is inside it.
const QUOTED: &str = r#"(?:"([^"\n]*)"|“([^”\n]*)”|「([^」\n]*)」)"#;

/// What may stand between a key and its value.
#[derive(Clone, Copy)]
pub(super) enum Sign {
    Equals,
    /// A slash command shows its options as `rounds:5`, and people type what they see.
    EqualsOrColon,
}

impl Sign {
    const fn characters(self) -> &'static [char] {
        match self {
            Self::Equals => &['=', '＝'],
            Self::EqualsOrColon => &['=', '＝', ':', '：'],
        }
    }

    pub fn is_in(self, text: &str) -> bool {
        text.contains(self.characters())
    }
}

/// A key and its value, as they were typed.
pub(super) struct KeyValue<'a> {
    pub key: &'a str,
    pub value: &'a str,
}

/// Splits `word` at its first sign.
pub(super) fn split(word: &str, sign: Sign) -> Option<KeyValue<'_>> {
    let (key, value) = word.split_once(sign.characters())?;
    Some(KeyValue { key, value })
}

/// What follows the last sign of `text`, or all of it if there is no sign.
pub(super) fn last_value(text: &str, sign: Sign) -> &str {
    match text.rsplit_once(sign.characters()) {
        Some((_, value)) => value,
        None => text,
    }
}

/// The words of `text`. A value in quotes is part of its word, so no key is found inside it.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    static WORD: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(&format!(r"(?:{EQUALS}{QUOTED}|\S)+")).expect("the pattern is valid")
    });
    WORD.find_iter(text).map(|word| word.as_str())
}

/// Where a value in quotes lies.
pub(super) struct Quoted {
    pub inside: Range<usize>,
    /// The index just past the closing quote.
    pub end: usize,
}

/// The value in quotes that `text` opens with.
pub(super) fn quoted_value(text: &str) -> Option<Quoted> {
    static OPENING: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(&format!("^{QUOTED}")).expect("the pattern is valid"));
    let groups = OPENING.captures(text)?;
    let inside = groups.iter().skip(1).flatten().next()?;
    Some(Quoted { inside: inside.range(), end: groups.get(0)?.end() })
}

/// The length of the value without quotes that `text` opens with. It runs to the next key, or to
/// the end of its cell or line, or to a `#` that starts a note.
pub(super) fn length_of_prose(text: &str) -> usize {
    static END: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(&format!(r"\s[^\s=＝]+{EQUALS}|\s[#＃]|[\t\n]")).expect("the pattern is valid")
    });
    END.find(text).map_or(text.len(), |end| end.start())
}

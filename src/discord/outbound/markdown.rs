//! Writes [`Text`] as Discord's markdown, in which nothing a user wrote can act as markup.

use crate::reply::{Span, Text};

pub fn write(text: &Text) -> String {
    let mut markdown = String::new();
    for span in text.spans() {
        markdown += &match span {
            Span::Plain(text) => escape(text, markdown.is_empty()),
            Span::Strong(text) => format!("**{}**", escape(text, false)),
            // Nothing can be escaped in a code span, so a backtick gets its look-alike.
            Span::Code(text) => format!("`{}`", text.replace('`', "ˋ").replace('\n', " ")),
            Span::Countdown(time) => format!("<t:{}:R>", time.as_second()),
            Span::Channel(channel) => format!("<#{channel}>"),
        };
    }
    markdown
}

fn escape(text: &str, starts_line: bool) -> String {
    let mut escaped = String::with_capacity(text.len());
    for (at, character) in text.char_indices() {
        let opens_block = starts_line && at == 0 && "#->".contains(character);
        let opens_link = character == ':' && text[at..].starts_with("://");
        if opens_block || opens_link || r"\*_~|`[<".contains(character) {
            escaped.push('\\');
        }
        escaped.push(character);
        // Mentions are switched off, but `@everyone` would still be lit up.
        if character == '@' {
            escaped.push('\u{200b}');
        }
    }
    escaped
}

/// Discord counts in characters or in UTF-16 units, depending on the field. This is the larger.
pub fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

/// As many whole lines as fit in `limit`, with a mark if any are left out.
pub fn fit(lines: impl IntoIterator<Item = String>, limit: usize) -> String {
    const MARK: &str = "…";
    let mut text = lines.into_iter().collect::<Vec<_>>().join("\n");
    if length(&text) > limit {
        while length(&text) + length(MARK) > limit {
            text.truncate(text.trim_end().rfind('\n').map_or(0, |at| at + 1));
        }
        text += MARK;
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hostile_name_stays_text() {
        let name = Text::plain("# **[x](https://y)** <@1> `_|~\\");
        let expected = "\\# \\*\\*\\[x](https\\://y)\\*\\* \\<@\u{200b}1> \\`\\_\\|\\~\\\\";
        assert_eq!(write(&name), expected);
        assert_eq!(write(&Text::code("a`b")), "`aˋb`");
    }

    #[test]
    fn only_whole_lines_are_dropped() {
        let lines = || ["🀄🀄", "two", "three"].map(String::from);
        assert_eq!(fit(lines(), 14), "🀄🀄\ntwo\nthree");
        assert_eq!(fit(lines(), 13), "🀄🀄\ntwo\n…");
        assert_eq!(fit(lines(), 3), "…");
    }
}

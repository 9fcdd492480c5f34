//! Writes [`Text`] as Discord's markdown, in which nothing a user wrote can act as markup.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex::Regex;

use crate::discord::api::Emoji;
use crate::reply::{Span, Text};

/// Writes `text` as markdown. A tile that is missing from `emoji` is written by name.
pub fn write(text: &Text, emoji: &Emoji) -> String {
    let mut markdown = String::new();
    // The `**` marks go around a whole run, since two bold spans side by side would show their
    // asterisks.
    for run in text.spans().chunk_by(|left, right| is_strong(left) == is_strong(right)) {
        let mark = if run.iter().any(is_strong) { "**" } else { "" };
        markdown += mark;
        for span in run {
            markdown += &write_span(span, emoji, markdown.is_empty());
        }
        markdown += mark;
    }
    markdown
}

fn is_strong(span: &Span) -> bool {
    matches!(span, Span::Strong(_) | Span::Tile { is_strong: true, .. })
}

fn write_span(span: &Span, emoji: &Emoji, starts_line: bool) -> String {
    match span {
        // An emoji is too small to tell 6s from 9s, so the tile's name stands beside it.
        Span::Tile { tile, name, .. } if let Some(id) = emoji.id(*tile) => {
            format!("<:{tile}:{id}>{}", escape(name, false))
        }
        Span::Plain(text) | Span::Strong(text) | Span::Tile { name: text, .. } => {
            escape(&without_invites(text), starts_line)
        }
        // Nothing can be escaped in a code span, so a backtick gets its look-alike.
        Span::Code(text) => {
            format!("`{}`", without_invites(text).replace('`', "ˋ").replace('\n', " "))
        }
        Span::Countdown(time) => format!("<t:{}:R>", time.as_second()),
        Span::Channel(channel) => format!("<#{channel}>"),
        Span::Link(address) => format!("<{address}>"),
        Span::Role(role) => format!("<@&{role}>"),
    }
}

/// Writes one part of a message, such as its title, within `limit`. `lines` renders `texts`.
///
/// Emoji are used only if every tile has an emoji and the result fits. An emoji counts as about 25
/// characters, and tile names are better than a dropped line.
pub fn part<'a>(
    texts: impl IntoIterator<Item = &'a Text>,
    emoji: &Emoji,
    limit: usize,
    lines: impl Fn(&Emoji) -> Vec<String>,
) -> String {
    let drawn = lines(&emoji.covering(texts.into_iter().flat_map(Text::tiles))).join("\n");
    if length(&drawn) <= limit { drawn } else { fit(lines(&Emoji::default()), limit) }
}

/// Puts a zero-width space after the dot of an address such as `discord.gg/abc`. Discord would
/// otherwise link the address, even with no `https://` and inside code.
fn without_invites(text: &str) -> Cow<'_, str> {
    static HOST: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"(?i-u)discord(app)?\.\b").expect("the pattern is valid"));
    HOST.replace_all(text, "$0\u{200b}")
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
        // Mentions are switched off, but `@everyone` would still be highlighted.
        if character == '@' {
            escaped.push('\u{200b}');
        }
    }
    escaped
}

/// The length of `text` in UTF-16 units. Discord counts either these or characters, depending on
/// the field, and the count of units is never the smaller.
pub fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

/// Joins as many whole lines as fit in `limit`, and ends with `…` if any are left out.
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
    use serenity::model::id::EmojiId;

    use super::*;
    use crate::mahjong::Tile;

    #[test]
    fn a_hostile_name_stays_text() {
        let name = Text::plain("# **[x](https://y)** <@1> `_|~\\");
        let expected = "\\# \\*\\*\\[x](https\\://y)\\*\\* \\<@\u{200b}1> \\`\\_\\|\\~\\\\";
        assert_eq!(write(&name, &Emoji::default()), expected);
        assert_eq!(write(&Text::code("a`b"), &Emoji::default()), "`aˋb`");
    }

    #[test]
    fn an_invite_is_no_link() {
        for invite in ["discord.gg/abc", "see DISCORD.GG/abc", "discordapp.com/invite/abc"] {
            for text in [Text::plain(invite), Text::code(invite)] {
                let written = write(&text, &Emoji::default());
                assert!(written.contains(&invite.replace('.', ".\u{200b}")), "{written}");
            }
        }
        assert_eq!(write(&Text::plain("On Discord."), &Emoji::default()), "On Discord.");
    }

    #[test]
    fn a_part_has_emoji_for_every_tile_or_for_none() {
        let tiles: Vec<Tile> = Tile::all().take(3).collect();
        let emoji: Emoji = tiles.iter().copied().zip([7, 8].map(EmojiId::new)).collect();
        let written = |count, limit| {
            let named = tiles.iter().take(count).map(|&tile| Text::tile(tile, tile.to_string()));
            let text = Text::join(named, ", ").strong() + Text::code("12m");
            part([&text], &emoji, limit, |emoji| vec![write(&text, emoji)])
        };
        assert_eq!(written(2, 29), "**<:1m:7>1m, <:2m:8>2m**`12m`");
        assert_eq!(written(2, 28), "**1m, 2m**`12m`");
        assert_eq!(written(3, 99), "**1m, 2m, 3m**`12m`");
    }

    #[test]
    fn only_whole_lines_are_dropped() {
        let lines = || ["🀄🀄", "two", "three"].map(String::from);
        assert_eq!(fit(lines(), 14), "🀄🀄\ntwo\nthree");
        assert_eq!(fit(lines(), 13), "🀄🀄\ntwo\n…");
        assert_eq!(fit(lines(), 3), "…");
    }
}

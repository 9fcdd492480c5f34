//! A line of text whose styling is data, so that nothing a user wrote can become markup.

use std::{fmt, ops};

use jiff::Timestamp;

use crate::id::{ChannelId, RoleId};
use crate::mahjong::Tile;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Span {
    Plain(String),
    Strong(String),
    Code(String),
    /// A tile, with the name to show wherever tiles cannot be drawn.
    Tile {
        tile: Tile,
        name: String,
        is_strong: bool,
    },
    /// A time that the reader's screen counts down to, such as "in 40 seconds".
    Countdown(Timestamp),
    Channel(ChannelId),
    Role(RoleId),
    /// A URL that the bot built. It must never hold a user's text.
    Link(String),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Text(Vec<Span>);

impl Text {
    pub fn plain(text: impl Into<String>) -> Self {
        Span::Plain(without_direction_marks(text.into())).into()
    }

    pub fn code(text: impl Into<String>) -> Self {
        Span::Code(without_direction_marks(text.into())).into()
    }

    pub fn tile(tile: Tile, name: String) -> Self {
        Span::Tile { tile, name, is_strong: false }.into()
    }

    /// The same text with its plain parts in bold.
    pub fn strong(self) -> Self {
        self.map(|span| match span {
            Span::Plain(text) => Span::Strong(text),
            Span::Tile { tile, name, .. } => Span::Tile { tile, name, is_strong: true },
            other => other,
        })
    }

    /// The same text with its plain parts as code. Code is for copying, so it holds no tiles.
    pub fn into_code(self) -> Self {
        self.spelled()
            .map(|span| if let Span::Plain(text) = span { Span::Code(text) } else { span })
    }

    /// The same text with a name in place of each tile.
    pub fn spelled(self) -> Self {
        self.map(|span| match span {
            Span::Tile { name, is_strong: true, .. } => Span::Strong(name),
            Span::Tile { name, .. } => Span::Plain(name),
            other => other,
        })
    }

    fn map(self, change: impl Fn(Span) -> Span) -> Self {
        let mut changed = Self::default();
        for span in self.0 {
            changed = changed + change(span).into();
        }
        changed
    }

    pub fn join(parts: impl IntoIterator<Item = Self>, separator: &str) -> Self {
        let mut joined = Self::default();
        for part in parts {
            if joined.is_empty() {
                joined = part;
            } else if !part.is_empty() {
                joined = joined + Self::plain(separator) + part;
            }
        }
        joined
    }

    /// Joins the non-empty `parts` into one line, with a dot between them.
    pub fn dotted(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::join(parts, " · ")
    }

    pub fn spans(&self) -> &[Span] {
        &self.0
    }

    pub fn tiles(&self) -> impl Iterator<Item = Tile> {
        self.0
            .iter()
            .filter_map(|span| if let Span::Tile { tile, .. } = span { Some(*tile) } else { None })
    }

    pub const fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// Drops the characters, such as U+202E, by which a user's text could reorder what stands around it.
fn without_direction_marks(mut text: String) -> String {
    if !text.is_ascii() {
        text.retain(|character| {
            !matches!(
                character,
                '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
            )
        });
    }
    text
}

impl From<Span> for Text {
    fn from(span: Span) -> Self {
        match &span {
            Span::Plain(text) | Span::Strong(text) | Span::Code(text) if text.is_empty() => {
                Self::default()
            }
            _ => Self(vec![span]),
        }
    }
}

impl ops::Add for Text {
    type Output = Self;

    /// Appends `more`. Neighbouring spans of one style are merged, since the markup of two adjacent
    /// code spans would run together.
    fn add(mut self, more: Self) -> Self {
        for span in more.0 {
            match (self.0.last_mut(), span) {
                (Some(Span::Plain(text)), Span::Plain(next))
                | (Some(Span::Strong(text)), Span::Strong(next))
                | (Some(Span::Code(text)), Span::Code(next)) => text.push_str(&next),
                (_, span) => self.0.push(span),
            }
        }
        self
    }
}

/// Writes the text without its styling, for places such as button labels.
impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for span in &self.0 {
            match span {
                Span::Plain(text) | Span::Strong(text) | Span::Code(text) => f.write_str(text)?,
                Span::Tile { name, .. } | Span::Link(name) => f.write_str(name)?,
                Span::Countdown(time) => write!(f, "{}", time.strftime("%H:%M:%S UTC"))?,
                Span::Channel(channel) => write!(f, "#{channel}")?,
                Span::Role(role) => write!(f, "@{role}")?,
            }
        }
        Ok(())
    }
}

#[test]
fn a_users_text_cannot_reorder_the_line() {
    let line = Text::plain("a\u{202e}b 👨\u{200d}👩") + Text::code("\u{2067}c\u{200f}");
    assert_eq!(line.to_string(), "ab 👨\u{200d}👩c");
}

//! Named lists of positions that someone brought to be asked.

use std::fmt;
use std::str::FromStr;

use super::Problem;
use crate::id::UserId;
use crate::mahjong::notation::narrow;

/// One word in lower case, short enough for a button's id.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct DeckName(String);

impl DeckName {
    pub const LONGEST: usize = 30;
}

impl FromStr for DeckName {
    type Err = ();

    /// Spaces become hyphens. It needs a letter, so that it is never taken for a page or a count.
    fn from_str(text: &str) -> Result<Self, ()> {
        let narrowed: String = text.chars().map(narrow).collect();
        let name = narrowed.split_whitespace().collect::<Vec<_>>().join("-").to_lowercase();
        let is_valid = name.encode_utf16().count() <= Self::LONGEST
            && name.chars().all(|it| it.is_alphanumeric() || "-_".contains(it))
            && name.contains(char::is_alphabetic);
        is_valid.then_some(Self(name)).ok_or(())
    }
}

impl fmt::Display for DeckName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Deck {
    pub name: DeckName,
    pub author: UserId,
    pub author_name: String,
    pub cards: u32,
    /// Whether a review made it, and nobody has added to it.
    pub is_from_review: bool,
}

impl Deck {
    pub const MOST_CARDS: u32 = 200;
    pub const MOST_IN_A_SERVER: usize = 50;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Card {
    pub problem: Problem,
    /// Shown with the answer.
    pub note: Option<String>,
}

impl Card {
    pub const LONGEST_NOTE: usize = 300;
}

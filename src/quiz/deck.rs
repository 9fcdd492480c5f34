//! Decks: named lists of problems that users supply for quizzes and practice.

use std::fmt;
use std::str::FromStr;

use super::Problem;
use crate::id::UserId;
use crate::mahjong::notation::narrow;

/// A deck's name: one word in lower case, short enough for a button's id.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct DeckName(String);

impl DeckName {
    pub const LONGEST: usize = 30;

    /// Whether `typed` is part of the name, in any case or width.
    pub fn holds(&self, typed: &str) -> bool {
        self.0.contains(&plain_name(typed))
    }
}

fn plain_name(text: &str) -> String {
    let narrowed: String = text.chars().map(narrow).collect();
    narrowed.split_whitespace().collect::<Vec<_>>().join("-").to_lowercase()
}

impl FromStr for DeckName {
    type Err = ();

    /// Parses a name, turning spaces into hyphens. A bare number is refused, since commands would
    /// read it as a page number.
    fn from_str(text: &str) -> Result<Self, ()> {
        let name = plain_name(text);
        let is_valid = name.encode_utf16().count() <= Self::LONGEST
            && name.chars().all(|it| it.is_alphanumeric() || "-_".contains(it))
            && name.contains(char::is_alphanumeric)
            && !name.chars().all(char::is_numeric);
        if is_valid { Ok(Self(name)) } else { Err(()) }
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
    /// Whether the deck came from a review of a game log, and nobody has added to it since.
    pub is_from_review: bool,
}

impl Deck {
    pub const MOST_CARDS: u32 = 200;
    pub const MOST_IN_A_SERVER: usize = 50;
    /// The most decks that someone who is no moderator may have in a server.
    pub const MOST_BY_A_MEMBER: usize = 10;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Card {
    pub problem: Problem,
    /// The author's note, which is shown with the answer.
    pub note: Option<String>,
}

impl Card {
    pub const LONGEST_NOTE: usize = 300;

    fn is_same_as(&self, other: &Self) -> bool {
        self.note == other.note && self.problem.is_same_as(&other.problem)
    }

    /// Whether adding this card would tell a deck that has `held` nothing new.
    fn repeats(&self, held: &Self) -> bool {
        if self.note.is_some() {
            self.is_same_as(held)
        } else {
            self.problem.is_same_as(&held.problem)
        }
    }
}

/// The changes that adding some cards makes to a deck. Adding the same cards again changes nothing.
#[derive(Debug, Default)]
pub(crate) struct Addition {
    pub new_cards: Vec<Card>,
    /// Each existing card whose note is replaced: its number, counted from 1, and the new note.
    pub new_notes: Vec<(u32, String)>,
    /// How many of the added cards were already in the deck, or were given twice.
    pub repeats: usize,
}

impl Addition {
    pub fn of(added: &[Card], deck: &[Card]) -> Self {
        let mut addition = Self::default();
        // A deck may hold one hand twice with different notes, so a card that is added again
        // unchanged keeps its note.
        let mut replaceable: Vec<(&Card, u32)> = deck.iter().zip(1..).collect();
        replaceable.retain(|(held, _)| !added.iter().any(|card| card.is_same_as(held)));
        for card in added {
            if deck.iter().chain(&addition.new_cards).any(|held| card.repeats(held)) {
                addition.repeats += 1;
                continue;
            }
            let same_hand =
                replaceable.iter().position(|(held, _)| held.problem.is_same_as(&card.problem));
            if let Some(at) = same_hand
                && let Some(note) = &card.note
            {
                let (_, number) = replaceable.remove(at);
                addition.new_notes.push((number, note.clone()));
            } else {
                addition.new_cards.push(card.clone());
            }
        }
        addition
    }
}

//! The parts of one card, as text that is still to be parsed.

use super::sheet::split_note;
use crate::command::HandText;
use crate::config::Settings;
use crate::mahjong::notation::{self, Misread};
use crate::mahjong::{Hand, Suit};
use crate::mistake::Mistake;
use crate::quiz::{Card, Problem, Topic};
use crate::reading::host_words::HostWords;
use crate::reading::key_value::{self, Sign};
use crate::reading::posed::posed;
use crate::reading::text::{keyword, one_line, tidy};

pub struct CardText {
    pub position: String,
    pub host_words: HostWords,
    note: String,
}

impl CardText {
    /// Takes apart a position, with any words of the host's and any note after a `#`.
    pub fn of(text: &str) -> Self {
        let (position, note) = split_note(text);
        let (position, host_words) = HostWords::split_off(&tidy(position));
        Self { position, host_words, note: note.unwrap_or_default().to_owned() }
    }

    pub fn add_note(&mut self, more: &str) {
        self.note.push(' ');
        self.note.push_str(more);
    }

    /// Splits any `topic=` word off the position. Only decks use that word, so the notation cannot
    /// read it.
    pub fn position_and_topic(&self) -> (String, Option<Topic>) {
        for word in self.position.split_whitespace() {
            if let Some(topic) = topic_named_by(word) {
                return (tidy(&self.position.replacen(word, "", 1)), Some(topic));
            }
        }
        (tidy(&self.position), None)
    }

    pub fn read(self, settings: &Settings, in_play: &[Problem]) -> Result<Card, Mistake> {
        let note = one_line(&self.note);
        if note.chars().count() > Card::LONGEST_NOTE {
            return Err(Mistake::NoteTooLong);
        }
        let (position, topic) = self.position_and_topic();
        let typed = HandText { text: position, options: Vec::new() };
        let problem = self.host_words.apply_to(posed(&typed, None, topic, settings, in_play)?)?;
        let note = if note.is_empty() { None } else { Some(note) };
        Ok(Card { problem, note })
    }
}

fn topic_named_by(word: &str) -> Option<Topic> {
    let pair = key_value::split(word, Sign::Equals)?;
    if keyword(pair.key) != "topic" {
        return None;
    }
    keyword(pair.value).parse().ok()
}

/// Parses a cell as a hand. Any suit will do for bare digits, since callers need only the hand's
/// size.
pub fn read_hand(cell: &str) -> Result<Hand, Misread> {
    let (position, _) = CardText::of(cell).position_and_topic();
    Ok(notation::read(&position, Suit::Pin)?.hand)
}

pub fn hand_in(cell: &str) -> Option<Hand> {
    read_hand(cell).ok()
}

//! A deck as text: a plain list, or a table as a spreadsheet saves it.
//!
//! `sheet` splits the text into rows of cells. `columns` then says which cells are the position
//! and which are the note: by the header if there is one, and otherwise by what each cell reads as.

mod columns;
mod sheet;

use super::host_words;
use crate::command::tidy;
use crate::config::Settings;
use crate::handler::commands::pose;
use crate::mahjong::notation::{Style, narrow};
use crate::mistake::Mistake;
use crate::quiz::{Card, Deck, Problem, Topic};
use columns::CardText;
use sheet::{Row, Sheet};

/// Reads a deck's text as cards. If any lines are bad, the mistake lists them all.
pub fn read(text: &str, settings: &Settings, in_play: &[Problem]) -> Result<Vec<Card>, Mistake> {
    let sheet = Sheet::split(&host_words::masked(text));
    let (header, rows) = columns::after_heading(&sheet.rows);
    let rows: Vec<&Row> = rows.iter().filter(|row| !row.is_comment()).collect();
    if rows.len() > Deck::MOST_CARDS as usize {
        return Err(Mistake::DeckFull);
    }
    let (mut cards, mut bad_lines) = (Vec::new(), Vec::new());
    for (row, ordinal) in rows.into_iter().zip(1..) {
        let text = match &header {
            Some(header) => Ok(header.sort(row)),
            None => columns::sort_without_header(row, ordinal, sheet.separator),
        };
        match text.and_then(|text| card(text, settings, in_play)) {
            Ok(card) => cards.push(card),
            Err(cause) => bad_lines.push((row.line, cause)),
        }
    }
    if bad_lines.is_empty() { Ok(cards) } else { Err(Mistake::BadLines(bad_lines)) }
}

fn card(text: CardText, settings: &Settings, in_play: &[Problem]) -> Result<Card, Mistake> {
    if text.note.chars().count() > Card::LONGEST_NOTE {
        return Err(Mistake::NoteTooLong);
    }
    let (position, topic) = without_topic(&host_words::unmasked(&text.position));
    let problem = pose(&position, topic, settings, in_play)?;
    Ok(Card {
        problem,
        note: Some(host_words::unmasked(&text.note)).filter(|note| !note.is_empty()),
    })
}

/// Splits any `topic=` word off a position. Only decks use that word, so the notation cannot read
/// it.
fn without_topic(position: &str) -> (String, Option<Topic>) {
    let named_by = |word: &str| -> Option<Topic> {
        let word: String = word.chars().map(narrow).collect();
        word.to_ascii_lowercase().strip_prefix("topic=")?.parse().ok()
    };
    match position.split_whitespace().find_map(|word| Some((word, named_by(word)?))) {
        Some((word, topic)) => (tidy(&position.replacen(word, "", 1)), Some(topic)),
        None => (tidy(position), None),
    }
}

/// Writes cards as text that [`read`] accepts, in a server with these settings.
pub fn write(cards: &[Card], settings: &Settings) -> String {
    let line = |Card { problem, note }: &Card| {
        let rules = problem.position().rules();
        let is_unsaid = problem.named_rules().is_none() && rules != settings.rule_book.usual();
        let mut line = problem.text() + &Style::SUITED.rules(is_unsaid.then_some(&rules.name));
        if problem.topic() != Topic::Waits {
            line += &format!(" topic={}", problem.topic().into_str());
        }
        line += &host_words::written(problem);
        line.extend(note.iter().flat_map(|note| [" # ", note]));
        line + "\n"
    };
    cards.iter().map(line).collect()
}

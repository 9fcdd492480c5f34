//! A deck as text: a position on each line, perhaps with `topic=` and, after a `#`, a note.

use crate::command::tidy;
use crate::config::Settings;
use crate::handler::commands::pose;
use crate::mahjong::notation::{Style, narrow};
use crate::quiz::{Card, Deck, Problem, Topic};
use crate::view::Mistake;

/// A spreadsheet's second column comes after a tab.
const NOTE_MARKS: [char; 3] = ['#', '＃', '\t'];

/// The cards, or the first line that makes none.
pub fn read(text: &str, settings: &Settings, in_play: &[Problem]) -> Result<Vec<Card>, Mistake> {
    let is_card = |(line, _): &(&str, u32)| {
        let line = tidy(line);
        !line.is_empty() && !line.starts_with(NOTE_MARKS) && !line.starts_with("```")
    };
    let lines = || text.lines().zip(1..).filter(is_card);
    if lines().count() > Deck::MOST_CARDS as usize {
        return Err(Mistake::DeckFull);
    }
    let read = |(line, number)| {
        card(&tidy(line), settings, in_play).map_err(|cause| Mistake::BadLine(number, cause.into()))
    };
    lines().map(read).collect()
}

fn card(line: &str, settings: &Settings, in_play: &[Problem]) -> Result<Card, Mistake> {
    let (position, note) = line.split_once(NOTE_MARKS).unwrap_or((line, ""));
    let note = note.trim().trim_start_matches(NOTE_MARKS).split_whitespace();
    let note = note.collect::<Vec<_>>().join(" ");
    if note.chars().count() > Card::LONGEST_NOTE {
        return Err(Mistake::NoteTooLong);
    }
    let named = |word: &str| -> Option<Topic> {
        let word: String = word.chars().map(narrow).collect();
        word.to_ascii_lowercase().strip_prefix("topic=")?.parse().ok()
    };
    let topic = position.split_whitespace().find_map(|word| Some((word, named(word)?)));
    let position = topic.map_or(position.to_owned(), |(word, _)| position.replacen(word, "", 1));
    let problem = pose(&tidy(&position), topic.map(|(_, it)| it), settings, in_play)?;
    Ok(Card { problem, note: Some(note).filter(|it| !it.is_empty()) })
}

/// The text that [`read`] takes back, in a server with these settings.
pub fn write(cards: &[Card], settings: &Settings) -> String {
    let line = |Card { problem, note }: &Card| {
        let rules = problem.position().rules();
        let is_unsaid = problem.named_rules().is_none() && rules != settings.rule_book.usual();
        let mut line = problem.text() + &Style::SUITED.rules(is_unsaid.then_some(&rules.name));
        if problem.topic() != Topic::Waits {
            line += &format!(" topic={}", problem.topic().into_str());
        }
        line.extend(note.iter().flat_map(|note| [" # ", note]));
        line + "\n"
    };
    cards.iter().map(line).collect()
}

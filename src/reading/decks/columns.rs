//! Finds a deck's header, and reads a row by the columns that it names.

use std::collections::HashMap;
use std::sync::LazyLock;

use strum::VariantArray;

use super::card_text::{CardText, hand_in};
use super::sheet::{Row, is_error_value};
use crate::locale;
use crate::mahjong::notation;
use crate::mistake::Mistake;
use crate::reading::host_words::HostWord;
use crate::reading::text::{narrowed, tidy};

/// The meaning of each column, according to the header row.
pub struct Header(Vec<Column>);

#[derive(Clone, PartialEq, Eq)]
enum Column {
    Hand,
    Number,
    Topic,
    /// The column is named after this word of the notation, such as `dora`.
    Word(String),
    Host(HostWord),
    Note,
}

/// The headings that the locales list, and the column that each names.
static HEADINGS: LazyLock<HashMap<String, Column>> = LazyLock::new(|| {
    let mut lists = vec![
        (locale::spellings("words-hand-column"), Column::Hand),
        (locale::spellings("words-number-column"), Column::Number),
        (locale::spellings("words-topic-column"), Column::Topic),
    ];
    for &word in HostWord::VARIANTS {
        lists.push((word.spellings(), Column::Host(word)));
    }
    let mut headings = HashMap::new();
    for (names, column) in lists {
        for name in names {
            headings.insert(name, column.clone());
        }
    }
    headings
});

impl Column {
    fn named(heading: &str) -> Self {
        let heading = narrowed(&tidy(heading));
        let name = heading.trim_end_matches(['.', ':']).to_lowercase();
        match HEADINGS.get(&name) {
            Some(column) => column.clone(),
            None if notation::is_key(&name) => Self::Word(name),
            None => Self::Note,
        }
    }
}

impl Header {
    /// Reads the row as a header. A header must name exactly one column of hands.
    fn of(row: &Row) -> Option<Self> {
        let mut columns: Vec<Column> = row.cells.iter().map(|cell| Column::named(cell)).collect();
        columns.resize(row.width, Column::Note);
        let hand_columns = columns.iter().filter(|column| **column == Column::Hand).count();
        if hand_columns == 1 { Some(Self(columns)) } else { None }
    }

    pub fn sort(&self, row: &Row) -> Result<CardText, Mistake> {
        // A key such as `2,5,8` without quotes spills over, and moves every cell after it.
        let takes_lists = self.0.iter().any(|it| matches!(it, Column::Host(_) | Column::Word(_)));
        if takes_lists && row.cells.len() > self.0.len() {
            return Err(Mistake::MoreCellsThanHeadings);
        }
        let hand_at = self.0.iter().position(|column| *column == Column::Hand);
        let hand = hand_at.and_then(|at| row.cells.get(at));
        let mut card = CardText::of(hand.map_or("", String::as_str));
        for (at, cell) in row.cells.iter().enumerate() {
            let cell = cell.trim();
            if cell.is_empty() {
                continue;
            }
            match self.0.get(at).unwrap_or(&Column::Note) {
                Column::Hand | Column::Number => {}
                Column::Topic => card.position += &format!(" topic={cell}"),
                Column::Word(word) => card.position += &format!(" {word} {cell}"),
                Column::Host(word) => card.host_words.set(*word, cell),
                Column::Note => card.add_note(cell.strip_prefix("# ").unwrap_or(cell)),
            }
        }
        Ok(card)
    }
}

/// Returns the header, if there is one, and the rows that follow the header and any title.
pub fn after_heading(rows: &[Row]) -> (Option<Header>, &[Row]) {
    let first_hand = rows.iter().position(has_hand).unwrap_or(rows.len());
    let before_hands = &rows[..first_hand];
    for (at, row) in before_hands.iter().enumerate() {
        if let Some(header) = Header::of(row) {
            return (Some(header), &rows[at + 1..]);
        }
    }
    let titles = before_hands.iter().take_while(|row| is_title(row)).count();
    (None, &rows[titles..])
}

fn has_hand(row: &Row) -> bool {
    !row.is_comment() && row.cells.iter().any(|cell| hand_in(cell).is_some())
}

/// A line with a digit may be a mistyped hand, which must be reported, not skipped as a title.
fn is_title(row: &Row) -> bool {
    row.is_comment()
        || !row.cells.iter().any(|cell| cell.contains(char::is_numeric) || is_error_value(cell))
}

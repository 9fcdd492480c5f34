//! Splits a deck's text into rows of cells.

use crate::command::tidy;

/// The characters that start a note, or a line that is only a comment.
pub const NOTE_MARKS: [char; 2] = ['#', '＃'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Separator {
    Tab,
    Semicolon,
    Comma,
}

impl Separator {
    pub const fn character(self) -> char {
        match self {
            Self::Tab => '\t',
            Self::Semicolon => ';',
            Self::Comma => ',',
        }
    }

    /// Guesses the separator: the one found on the most lines, before any `#`. A tie goes to the
    /// separator that is rarer in prose.
    fn of(text: &str) -> Self {
        let before_notes = text.lines().filter_map(|line| line.split(NOTE_MARKS).next());
        let lines: Vec<&str> = before_notes.filter(|line| !line.trim().is_empty()).collect();
        let claim = |separator: &Self| {
            let lines_with =
                lines.iter().filter(|line| line.contains(separator.character())).count();
            let is_on_every_line = lines_with == lines.len();
            // A tab is never part of a hand, so a single tab beats any separator that some lines
            // lack.
            (is_on_every_line, *separator == Self::Tab && lines_with > 0, lines_with)
        };
        [Self::Comma, Self::Semicolon, Self::Tab].into_iter().max_by_key(claim).unwrap_or(Self::Tab)
    }
}

pub struct Sheet {
    pub separator: Separator,
    /// The rows that are not blank.
    pub rows: Vec<Row>,
}

pub struct Row {
    /// The line on which the row starts, counted from 1.
    pub line: u64,
    pub cells: Vec<String>,
}

impl Row {
    pub fn is_comment(&self) -> bool {
        let first = self.cells.iter().map(|cell| tidy(cell)).find(|cell| !cell.is_empty());
        first.is_none_or(|cell| cell.starts_with(NOTE_MARKS) || cell.starts_with("```"))
    }
}

impl Sheet {
    pub fn split(text: &str) -> Self {
        let separator = Separator::of(text);
        let mut reader = csv::ReaderBuilder::new()
            .delimiter(separator.character() as u8)
            .has_headers(false)
            .flexible(true)
            // A quote that is never closed would take all the later lines into one cell.
            .quoting(text.matches('"').count().is_multiple_of(2))
            .from_reader(text.as_bytes());
        let mut rows = Vec::new();
        // `csv` places a record at the first of any blank lines before it, so lines are counted
        // here.
        let (mut line, mut counted) = (1, 0);
        for record in reader.records().flatten() {
            let start = record.position().map_or(counted, |position| position.byte() as usize);
            let start = text.len() - text[start..].trim_start_matches(['\r', '\n']).len();
            line += text[counted..start].matches('\n').count() as u64;
            counted = start;
            if record.iter().any(|cell| !tidy(cell).is_empty()) {
                rows.push(Row { line, cells: record.iter().map(str::to_owned).collect() });
            }
        }
        Self { separator, rows }
    }
}

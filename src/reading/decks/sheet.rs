//! Splits a deck's text into rows of cells.

use crate::reading::host_words;
use crate::reading::text::tidy;

/// The characters that start a note, or a line that is only a comment.
pub const NOTE_MARKS: [char; 2] = ['#', '＃'];

/// Stand-ins for a comma and a semicolon that do not end a cell. They are control characters, which
/// are taken out of the text first.
const HIDDEN_COMMA: &str = "\u{1}";
const HIDDEN_SEMICOLON: &str = "\u{2}";

/// Splits `text` at the mark that starts its note. A mark in a host's question starts none.
pub fn split_note(text: &str) -> (&str, Option<&str>) {
    let spans = host_words::spans(text);
    for (at, mark) in text.match_indices(NOTE_MARKS) {
        if !spans.iter().any(|span| span.value.contains(&at)) {
            return (&text[..at], Some(&text[at + mark.len()..]));
        }
    }
    (text, None)
}

/// Whether the cell is what a spreadsheet writes where it has no value.
pub fn is_error_value(cell: &str) -> bool {
    ["#N/A", "#REF!", "#NAME?", "#VALUE!", "#NUM!", "#DIV/0!", "#NULL!", "#ERROR!", "NaN"]
        .contains(&cell)
}

/// Hides the commas and semicolons in the host's words of a line, as in `answer=2,5,8`.
fn with_hidden_separators(line: &str) -> String {
    let line = line.replace(|it: char| it.is_control() && it != '\t', " ");
    let mut hidden = String::new();
    let mut from = 0;
    for span in host_words::spans(&line) {
        // A spreadsheet has put this cell in quotes, and the comma after them does end it.
        let is_in_quoted_cell = line[..span.whole.start].matches('"').count() % 2 == 1;
        if !is_in_quoted_cell {
            hidden += &line[from..span.value.start];
            from = span.value.end;
            hidden += &line[span.value].replace(',', HIDDEN_COMMA).replace(';', HIDDEN_SEMICOLON);
        }
    }
    hidden + &line[from..]
}

/// Makes a line one cell, if a spreadsheet would otherwise split it. Then no cell starts with a
/// user's text, which could be a formula.
pub fn as_one_cell(line: String) -> String {
    let has_open_quote = line.matches('"').count() % 2 == 1;
    if has_open_quote || line.contains([',', ';']) {
        format!("\"{}\"", line.replace('"', "\"\""))
    } else {
        line
    }
}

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
        let before_notes = text.lines().map(|line| split_note(line).0);
        let lines: Vec<&str> = before_notes.filter(|line| !line.trim().is_empty()).collect();
        let candidates = [Self::Comma, Self::Semicolon, Self::Tab];
        candidates.into_iter().max_by_key(|it| it.claim_to(&lines)).unwrap_or(Self::Tab)
    }

    fn claim_to(self, lines: &[&str]) -> Claim {
        let lines_with = lines.iter().filter(|line| line.contains(self.character())).count();
        Claim {
            is_on_every_line: lines_with == lines.len(),
            is_a_tab_in_use: self == Self::Tab && lines_with > 0,
            lines_with,
        }
    }
}

/// The evidence that a character is a sheet's separator. The weightiest field is first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Claim {
    is_on_every_line: bool,
    /// A tab is never part of a hand, so a single tab beats any separator that some lines lack.
    is_a_tab_in_use: bool,
    lines_with: usize,
}

pub struct Sheet {
    pub separator: Separator,
    /// The rows that are not blank.
    pub rows: Vec<Row>,
}

pub struct Row {
    /// The line on which the row starts, counted from 1.
    pub line: u64,
    /// The cells up to the last that is not empty.
    pub cells: Vec<String>,
    /// How many cells there are with the empty ones at the end.
    pub width: usize,
}

impl Row {
    pub const MOST_CELLS: usize = 64;

    /// Whether there are too many cells. Those after a `#` may be one note with many commas.
    pub fn is_too_wide(&self) -> bool {
        self.cells.len() > Self::MOST_CELLS
            && self.cells[..Self::MOST_CELLS].iter().all(|cell| split_note(cell).1.is_none())
    }

    pub fn is_comment(&self) -> bool {
        let first = self.cells.iter().map(|cell| tidy(cell)).find(|cell| !cell.is_empty());
        let Some(first) = first else { return true };
        first.starts_with("```") || first.starts_with(NOTE_MARKS) && !is_error_value(&first)
    }
}

impl Sheet {
    pub fn split(text: &str) -> Self {
        let text = text.lines().map(with_hidden_separators).collect::<Vec<_>>().join("\n");
        // A quote that is never closed would take all the later lines into one cell.
        let has_quoting = text.matches('"').count().is_multiple_of(2);
        let separator = if has_quoting {
            let outside_quotes: Vec<&str> = text.split('"').step_by(2).collect();
            Separator::of(&outside_quotes.join("\""))
        } else {
            Separator::of(&text)
        };
        let mut reader = csv::ReaderBuilder::new()
            .delimiter(separator.character() as u8)
            .has_headers(false)
            .flexible(true)
            .quoting(has_quoting)
            .from_reader(text.as_bytes());
        let mut rows = Vec::new();
        // `csv` places a record at the first of any blank lines before it, so lines are counted
        // here.
        let mut line = 1;
        let mut counted = 0;
        for record in reader.records().flatten() {
            let start = record.position().map_or(counted, |position| position.byte() as usize);
            let start = text.len() - text[start..].trim_start_matches(['\r', '\n']).len();
            line += text[counted..start].matches('\n').count() as u64;
            counted = start;
            let cells = cells_of(&record);
            if !cells.is_empty() {
                rows.push(Row { line, cells, width: record.len() });
            }
        }
        Self { separator, rows }
    }
}

/// A record's cells up to the last that is not empty, with their hidden separators put back.
fn cells_of(record: &csv::StringRecord) -> Vec<String> {
    let mut cells = Vec::new();
    for cell in record {
        cells.push(cell.replace(HIDDEN_COMMA, ",").replace(HIDDEN_SEMICOLON, ";"));
    }
    while cells.last().is_some_and(|cell| tidy(cell).is_empty()) {
        cells.pop();
    }
    cells
}

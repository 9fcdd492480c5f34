//! Says which cells of a row are a card's position, and which are its note.

use std::collections::HashMap;
use std::sync::LazyLock;

use strum::VariantArray;

use super::card_text::CardText;
use super::sheet::{Row, Separator, is_error_value, split_note};
use crate::locale;
use crate::mahjong::notation::{self, FEWEST_TILES, Misread, Typo, narrow};
use crate::mahjong::{Hand, Suit};
use crate::mistake::Mistake;
use crate::reading::host_words::HostWord;
use crate::reading::text::tidy;

/// The most cells that a hand can be spread over: one for each tile of a hand with four kans.
const MOST_CELLS_OF_A_HAND: usize = 18;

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
        let heading: String = tidy(heading).chars().map(narrow).collect();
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
        (columns.iter().filter(|column| **column == Column::Hand).count() == 1)
            .then_some(Self(columns))
    }

    pub fn sort(&self, row: &Row) -> Result<CardText, Mistake> {
        // A key such as `2,5,8` without quotes spills over, and moves every cell after it.
        let takes_lists = self.0.iter().any(|it| matches!(it, Column::Host(_) | Column::Word(_)));
        if takes_lists && row.cells.len() > self.0.len() {
            return Err(Mistake::MoreCellsThanHeadings);
        }
        let hand = self.0.iter().zip(&row.cells).find(|(column, _)| **column == Column::Hand);
        let mut card = CardText::of(hand.map_or("", |(_, cell)| cell));
        let columns = self.0.iter().chain(std::iter::repeat(&Column::Note));
        for (cell, column) in row.cells.iter().map(|cell| cell.trim()).zip(columns) {
            match column {
                _ if cell.is_empty() => {}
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
    let has_hand =
        |row: &Row| !row.is_comment() && row.cells.iter().any(|cell| hand_in(cell).is_some());
    let before_hands = &rows[..rows.iter().position(has_hand).unwrap_or(rows.len())];
    if let Some((at, header)) =
        before_hands.iter().enumerate().find_map(|(at, row)| Some((at, Header::of(row)?)))
    {
        return (Some(header), &rows[at + 1..]);
    }
    // A line with a digit may be a mistyped hand, which must be reported, not skipped as a title.
    let is_title = |row: &&Row| {
        row.is_comment()
            || !row.cells.iter().any(|cell| cell.contains(char::is_numeric) || is_error_value(cell))
    };
    (None, &rows[before_hands.iter().take_while(is_title).count()..])
}

/// Splits a row into position and note by what its cells parse as. `ordinal` is the number that the
/// row would have in a numbered list.
pub fn sort_without_header(
    row: &Row,
    ordinal: u32,
    separator: Separator,
) -> Result<CardText, Mistake> {
    let mut cells: Vec<&str> = row.cells.iter().map(String::as_str).collect();
    // After a `#`, a separator is only part of the note.
    let marked_at = cells.iter().position(|cell| split_note(cell).1.is_some());
    let marked =
        cells.split_off(marked_at.unwrap_or(cells.len())).join(&separator.character().to_string());
    let (last_cell, marked_note) = split_note(&marked);
    cells.push(last_cell);
    cells.retain(|cell| !cell.trim().is_empty());

    let cells = without_number(cells, ordinal, separator)?;
    let length =
        if separator == Separator::Tab { cells.len().min(1) } else { cells_of_position(&cells)? };
    let (position, notes) = cells.split_at(length);
    let mut card = CardText::of(&position.join(" "));
    card.add_note(&notes.join(&format!("{} ", separator.character())));
    card.add_note(marked_note.unwrap_or_default());
    Ok(card)
}

/// Removes the row's number, if any. The number may be its own cell, or precede the hand and a
/// space.
fn without_number(
    mut cells: Vec<&str>,
    ordinal: u32,
    separator: Separator,
) -> Result<Vec<&str>, Mistake> {
    let first = cells.first().map_or("", |cell| cell.trim());
    let (number, rest, is_apart) = match first.split_once(' ') {
        Some((number, rest)) => (number, [&[rest], &cells[1..]].concat(), false),
        None => (first, cells.get(1..).unwrap_or_default().to_vec(), separator == Separator::Tab),
    };
    let digits: String = number.trim_end_matches(['.', ')']).chars().map(narrow).collect();
    let value = digits.parse::<u32>().ok().filter(|_| digits.len() < FEWEST_TILES);
    let hand = rest.first().and_then(|cell| hand_in(cell));
    let (Some(value), Some(hand)) =
        (value, hand.filter(|hand| hand.tiles().count() >= FEWEST_TILES))
    else {
        // A tab sets the number apart even from a mistyped hand, so the error is about the hand
        // alone.
        let is_before_hand =
            rest.first().is_some_and(|cell| cell.trim().starts_with(char::is_numeric));
        if value == Some(ordinal) && is_apart && is_before_hand {
            cells.remove(0);
        }
        return Ok(cells);
    };
    let could_be_tiles = hand_in(&format!("{digits} {}", rest[0])).is_some();
    let is_marked = number.ends_with(['.', ')']);
    if is_apart || is_marked || value == ordinal && (is_whole(&hand) || !first.contains(' ')) {
        Ok(rest)
    } else if !is_whole(&hand) {
        // In `11 123 456p`, the digits are the hand's first group.
        Ok(if could_be_tiles || first.contains(' ') { cells } else { rest })
    } else if could_be_tiles && first.contains(' ') {
        Err(Mistake::NumberOrTiles(digits))
    } else {
        Ok(rest)
    }
}

/// Counts the leading cells that make up the position. A position may span several cells, because
/// it can contain commas and semicolons.
fn cells_of_position(cells: &[&str]) -> Result<usize, Mistake> {
    // A person puts a space after a comma, and a spreadsheet does not.
    let is_typed = cells.iter().skip(1).all(|cell| cell.starts_with(' '));
    if is_typed && hand_in(&cells.join(" ")).is_some() {
        return Ok(cells.len());
    }
    let Some(length) = cells_of_hand(cells) else {
        return Ok(if is_typed { cells.len() } else { 1 });
    };
    if length < cells.len() && hand_in(&cells[..=length].join(" ")).is_some() {
        return Err(Mistake::NoteOrWords(cells[length].trim().to_owned()));
    }
    Ok(length)
}

/// The fewest leading cells that make a whole hand, or else the fewest that make any hand.
fn cells_of_hand(cells: &[&str]) -> Option<usize> {
    let mut fewest = None;
    for length in 1..=cells.len().min(MOST_CELLS_OF_A_HAND) {
        match read_hand(&cells[..length].join(" ")) {
            Ok(hand) if is_whole(&hand) => return Some(length),
            Ok(_) => fewest = fewest.or(Some(length)),
            // No further cell can mend these.
            Err(Misread::TooLong | Misread::At(Typo::Unknown | Typo::Misspelt(_), _)) => break,
            Err(_) => {}
        }
    }
    fewest
}

/// Parses a cell as a hand. Any suit will do for bare digits, since callers need only the hand's
/// size.
fn read_hand(cell: &str) -> Result<Hand, Misread> {
    let (position, _) = CardText::of(cell).position_and_topic();
    Ok(notation::read(&position, Suit::Pin)?.hand)
}

fn hand_in(cell: &str) -> Option<Hand> {
    read_hand(cell).ok()
}

fn is_whole(hand: &Hand) -> bool {
    hand.missing_groups() == 0
}

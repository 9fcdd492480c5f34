//! Says which cells of a row are a card's position, and which are its note.

use super::sheet::{NOTE_MARKS, Row, Separator};
use super::without_topic;
use crate::command::tidy;
use crate::handler::intake::host_words::{self, HostWords};
use crate::mahjong::notation::{self, FEWEST_TILES, narrow};
use crate::mahjong::{Hand, Suit};
use crate::mistake::Mistake;
use crate::presenter;

/// A card's position and note, as text that is still to be parsed.
pub struct CardText {
    pub position: String,
    pub note: String,
}

impl CardText {
    /// Joins `notes` into one note, starting with any text after a `#` in `position`.
    fn new<'a>(position: &'a str, notes: impl IntoIterator<Item = &'a str>) -> Self {
        let (position, own_note) = position.split_once(NOTE_MARKS).unwrap_or((position, ""));
        let is_gap = |character: char| character.is_whitespace() || character.is_control();
        let notes = [own_note].into_iter().chain(notes);
        let words = notes
            .flat_map(|note| note.trim().trim_start_matches(NOTE_MARKS).split(is_gap))
            .filter(|word| !word.is_empty());
        Self { position: position.to_owned(), note: words.collect::<Vec<_>>().join(" ") }
    }
}

/// The meaning of each column, according to the header row.
pub struct Header(Vec<Column>);

#[derive(PartialEq, Eq)]
enum Column {
    Hand,
    Number,
    Topic,
    /// The column is named after this word of the notation, such as `dora`.
    Word(String),
    /// The column holds this word of the host's, such as `answer`.
    Host(&'static str),
    Note,
}

impl Column {
    fn named(heading: &str) -> Self {
        let heading: String = tidy(heading).chars().map(narrow).collect();
        let name = heading.trim_end_matches(['.', ':']).to_lowercase();
        let is_one_of = |id: &str| presenter::spellings(id).contains(&name);
        if is_one_of("words-hand-column") {
            Self::Hand
        } else if is_one_of("words-number-column") {
            Self::Number
        } else if is_one_of("words-topic-column") {
            Self::Topic
        } else if let Some(word) =
            host_words::NAMES.into_iter().find(|word| is_one_of(&format!("words-host-{word}")))
        {
            Self::Host(word)
        } else if notation::is_key(&name) {
            Self::Word(name)
        } else {
            Self::Note
        }
    }
}

impl Header {
    /// Reads the row as a header. A header must name exactly one column of hands.
    fn of(row: &Row) -> Option<Self> {
        let columns: Vec<Column> = row.cells.iter().map(|cell| Column::named(cell)).collect();
        (columns.iter().filter(|column| **column == Column::Hand).count() == 1)
            .then_some(Self(columns))
    }

    pub fn sort(&self, row: &Row) -> CardText {
        let (mut hand, mut words, mut notes) = ("", String::new(), Vec::new());
        let columns = self.0.iter().chain(std::iter::repeat(&Column::Note));
        for (cell, column) in row.cells.iter().map(|cell| cell.trim()).zip(columns) {
            match column {
                _ if cell.is_empty() => {}
                Column::Hand => hand = cell,
                Column::Number => {}
                Column::Topic => words += &format!(" topic={cell}"),
                Column::Word(word) => words += &format!(" {word} {cell}"),
                Column::Host(word) => words += &format!(" {word}=\"{}\"", cell.replace('"', "'")),
                Column::Note => notes.push(cell),
            }
        }
        let text = CardText::new(hand, notes);
        CardText { position: text.position + &words, ..text }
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
        row.is_comment() || !row.cells.iter().any(|cell| cell.contains(char::is_numeric))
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
    let marked_at = cells.iter().position(|cell| cell.contains(NOTE_MARKS)).unwrap_or(cells.len());
    let marked = cells.split_off(marked_at).join(&separator.character().to_string());
    let (last_cell, marked_note) = marked.split_once(NOTE_MARKS).unwrap_or_default();
    cells.push(last_cell);
    cells.retain(|cell| !cell.trim().is_empty());

    let cells = without_number(cells, ordinal, separator)?;
    let length =
        if separator == Separator::Tab { cells.len().min(1) } else { cells_of_position(&cells)? };
    let (position, notes) = cells.split_at(length);
    let (position, notes) =
        (position.join(" "), notes.join(&format!("{} ", separator.character())));
    Ok(CardText::new(&position, [&notes, marked_note]))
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
    let hand_of = |length: usize| hand_in(&cells[..length].join(" "));
    let lengths = || 1..=cells.len();
    // A person puts a space after a comma, and a spreadsheet does not.
    let is_typed = cells.iter().skip(1).all(|cell| cell.starts_with(' '));
    if is_typed && hand_of(cells.len()).is_some() {
        return Ok(cells.len());
    }
    let whole = lengths().find(|&length| hand_of(length).is_some_and(|hand| is_whole(&hand)));
    match whole.or_else(|| lengths().find(|&length| hand_of(length).is_some())) {
        Some(length) if length < cells.len() && hand_of(length + 1).is_some() => {
            Err(Mistake::NoteOrWords(cells[length].trim().to_owned()))
        }
        Some(length) => Ok(length),
        None => Ok(if is_typed { cells.len() } else { 1 }),
    }
}

/// Parses a cell as a hand. Any suit will do for bare digits, since callers need only the hand's
/// size.
fn hand_in(cell: &str) -> Option<Hand> {
    let (position, _) = without_topic(cell.split(NOTE_MARKS).next()?);
    notation::read(&HostWords::split_off(&position).0, Suit::Pin).ok().map(|setup| setup.hand)
}

fn is_whole(hand: &Hand) -> bool {
    hand.missing_groups() == 0
}

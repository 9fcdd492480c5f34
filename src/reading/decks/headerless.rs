//! Tells a card's position from its note in a deck that has no header.

use super::card_text::{CardText, hand_in, read_hand};
use super::sheet::{Row, Separator, split_note};
use crate::mahjong::Hand;
use crate::mahjong::notation::{FEWEST_TILES, Misread, Typo};
use crate::mistake::Mistake;
use crate::reading::text::narrowed;

/// The most cells that a hand can be spread over: one for each tile of a hand with four kans.
const MOST_CELLS_OF_A_HAND: usize = 18;

/// Splits a row into position and note by what its cells parse as. `ordinal` is the number that the
/// row would have in a numbered list.
pub fn sort(row: &Row, ordinal: u32, separator: Separator) -> Result<CardText, Mistake> {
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
    cells: Vec<&str>,
    ordinal: u32,
    separator: Separator,
) -> Result<Vec<&str>, Mistake> {
    let first = cells.first().map_or("", |cell| cell.trim());
    let mut rest = cells.get(1..).unwrap_or_default().to_vec();
    let mut number = first;
    if let Some((word, after_it)) = first.split_once(' ') {
        number = word;
        rest.insert(0, after_it);
    }
    let shares_cell = first.contains(' ');
    let is_apart = !shares_cell && separator == Separator::Tab;

    let digits = narrowed(number.trim_end_matches(['.', ')']));
    let Ok(value) = digits.parse::<u32>() else { return Ok(cells) };
    let Some(&next) = rest.first() else { return Ok(cells) };
    if digits.len() >= FEWEST_TILES {
        return Ok(cells);
    }
    let Some(hand) = hand_in(next).filter(|hand| hand.tiles().count() >= FEWEST_TILES) else {
        // A tab sets the number apart even from a mistyped hand, so the error is about the hand
        // alone.
        let is_before_hand = next.trim().starts_with(char::is_numeric);
        return Ok(if value == ordinal && is_apart && is_before_hand { rest } else { cells });
    };

    let is_marked = number.ends_with(['.', ')']);
    let counts_rows = value == ordinal && (is_whole(&hand) || !shares_cell);
    if is_apart || is_marked || counts_rows {
        return Ok(rest);
    }
    let could_be_tiles = hand_in(&format!("{digits} {next}")).is_some();
    if !is_whole(&hand) {
        // In `11 123 456p`, the digits are the hand's first group.
        return Ok(if could_be_tiles || shares_cell { cells } else { rest });
    }
    if could_be_tiles && shares_cell {
        return Err(Mistake::NumberOrTiles(digits));
    }
    Ok(rest)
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
            Ok(_) if fewest.is_none() => fewest = Some(length),
            // No further cell can mend these.
            Err(Misread::TooLong | Misread::At(Typo::Unknown | Typo::Misspelt(_), _)) => break,
            _ => {}
        }
    }
    fewest
}

fn is_whole(hand: &Hand) -> bool {
    hand.missing_groups() == 0
}

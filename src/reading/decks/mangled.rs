//! Recognises cells that a spreadsheet has spoilt. Each could pass for something else: `NaN` and the
//! `E` of a number for winds, `.0` for a red five, and `#N/A` for a comment.

use std::sync::LazyLock;

use regex::Regex;

use super::sheet::{Row, is_error_value};
use crate::mistake::Mistake;

/// What the spreadsheet did to the first cell of `row` that it spoilt.
pub fn mistake_in(row: &Row) -> Option<Mistake> {
    static NUMBER: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"^(?:[0-9][0-9.,]*[Ee]\+[0-9]{2}|[0-9]{4,}\.0+)$")
            .expect("the pattern is valid")
    });
    for cell in row.cells.iter().map(|cell| cell.trim()) {
        if NUMBER.is_match(cell) {
            return Some(Mistake::CellMadeNumber(cell.to_owned()));
        }
        if is_error_value(cell) {
            return Some(Mistake::CellError(cell.to_owned()));
        }
    }
    None
}

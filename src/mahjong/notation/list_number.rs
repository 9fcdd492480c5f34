//! Passes over the number in front of a line of a list, as in `1. 1113456666788p`.

use super::{FEWEST_TILES, narrow};

/// A line whose first digits may be a list number.
pub(super) struct Numbered {
    /// The line with spaces in place of the number, so that errors point at the right character.
    pub rest: String,
    /// Whether the sign after the digits is one that people also put between the tiles of a hand.
    pub could_be_tiles: bool,
}

/// Separates a leading list number from `line`, or returns `None` if there is no such number.
pub(super) fn split(line: &str) -> Option<Numbered> {
    let trimmed = line.trim_start();
    let digits =
        trimmed.chars().take(FEWEST_TILES).take_while(|&c| narrow(c).is_ascii_digit()).count();
    if !(1..FEWEST_TILES).contains(&digits) {
        return None;
    }
    let mut rest = trimmed.chars().skip(digits);
    let sign = rest.next()?;
    if !".),;\t、".contains(narrow(sign)) {
        return None;
    }
    let rest: String = rest.collect();
    // In `1,2,3m` and `123.456.789p`, the sign comes again, so it separates tiles.
    let first_word = rest.trim_start().split(|c: char| c.is_alphabetic()).next()?;
    if first_word.contains(sign) || rest.trim().is_empty() {
        return None;
    }
    let blanked = line.chars().count() - rest.chars().count();
    let ends_number = ".)".contains(narrow(sign)) && rest.starts_with(char::is_whitespace);
    Some(Numbered { rest: " ".repeat(blanked) + &rest, could_be_tiles: !ends_number })
}

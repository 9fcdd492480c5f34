//! Reads what a player wrote as an answer, and tells answers from chat.

use crate::mahjong::{KindSet, Suit, notation};
use crate::quiz::{Answer, Problem};
use crate::view::{self, Mistake};

/// The text with what people put between and after the tiles of an answer turned into spaces.
fn tidied(text: &str) -> String {
    let narrowed: String = text.chars().map(notation::narrow).collect();
    narrowed
        .trim_end_matches(|it: char| it.is_whitespace() || "|`.?!。…".contains(it))
        .replace(['/', '・', '&'], " ")
}

/// The text without what separates or hides tiles.
fn squeezed(text: &str) -> String {
    tidied(text)
        .to_ascii_lowercase()
        .chars()
        .filter(|it| !it.is_whitespace() && !"|`,、-".contains(*it))
        .collect()
}

pub(super) fn says_not_ready(text: &str) -> bool {
    view::spellings("words-not-ready").contains(&squeezed(text))
}

/// Whether a message is only distinct tiles, in digits or mpsz. `888` is applause, and `10` a number.
pub(super) fn is_table_talk(text: &str) -> bool {
    let is_plain = squeezed(text).chars().all(|it| matches!(it, '1'..='9' | 'm' | 'p' | 's' | 'z'));
    let starts_with_digit = text.trim_start_matches(['|', '`']).starts_with(char::is_numeric);
    let is_distinct = || {
        let tiles = notation::read_tiles(&tidied(text).to_lowercase(), Some(Suit::Pin));
        tiles.is_ok_and(|tiles| {
            tiles.iter().map(|tile| tile.kind()).collect::<KindSet>().len() == tiles.len()
        })
    };
    starts_with_digit && is_plain && is_distinct()
}

pub(crate) fn read_answer(text: &str, problem: &Problem) -> Result<Answer, Mistake> {
    let text = &tidied(text);
    if says_not_ready(text) {
        Ok(Answer::Waits(KindSet::default()))
    } else if text.split_whitespace().any(says_not_ready) {
        Err(Mistake::ReadyAndNot)
    } else if squeezed(text).contains('0') && notation::read_tiles(text, None).is_err() {
        // With no suit, it is less likely a red five than "none", or half of a number.
        Err(Mistake::ZeroInAnswer)
    } else {
        notation::read_kinds(text, problem.digit_suit()).map(Answer::Waits).map_err(Mistake::Answer)
    }
}

//! What a player has done in one sitting of practice.

use crate::quiz::{Entry, Puzzle};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Stint {
    pub answered: u32,
    pub correct: u32,
    pub hinted: u32,
    /// The rating points gained in this sitting, counted only while the rating was not provisional.
    pub gain: i64,
    /// Each theme that was missed, the latest first.
    pub missed: Vec<String>,
}

impl Stint {
    pub fn count(&mut self, puzzle: &Puzzle, entry: &Entry, is_hinted: bool) {
        self.answered += 1;
        self.correct += u32::from(entry.correct);
        self.hinted += u32::from(is_hinted);
        for (theme, is_right) in puzzle.mark_themes(entry.answer) {
            if is_right {
                continue;
            }
            self.missed.retain(|it| it != theme);
            self.missed.insert(0, theme.to_owned());
        }
    }
}

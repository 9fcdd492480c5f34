//! When a missed shape comes back.

use super::Puzzle;

/// Practice hands until the next showing, after a miss and after each right answer since. Counting
/// hands rather than days suits both those who drill for an hour and those who drop in weekly.
const GAPS: [u32; 4] = [2, 5, 12, 30];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Review {
    /// The hand last missed, to be shown in disguise.
    pub puzzle: Puzzle,
    /// Right answers since.
    pub step: u32,
    /// The number of practice hands after which it is shown.
    pub due: u32,
}

impl Review {
    /// The review of a shape after an answer to a hand of that shape. None means that it has stuck.
    pub fn after(
        review: Option<Self>,
        puzzle: &Puzzle,
        correct: bool,
        practised: u32,
    ) -> Option<Self> {
        let (puzzle, step) = match review {
            _ if !correct => (puzzle.clone(), 0),
            Some(review) if practised > review.due => (review.puzzle, review.step + 1),
            not_due => return not_due,
        };
        Some(Self { puzzle, step, due: practised + GAPS.get(step as usize)? - 1 })
    }
}

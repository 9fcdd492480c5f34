//! Dealing takes too long for the handler's thread, so a front end is asked to run it elsewhere.
//!
//! Work that needs a puzzle is rolled back, and is run again from the start once it has one.

use jiff::Timestamp;

use super::{Handler, Outcome};
use crate::quiz::{self, Dice, Problem, Puzzle, Wanted};

pub(super) struct Order {
    pub wanted: Wanted,
    /// Problems that are not to come again.
    pub seen: Vec<Problem>,
    pub dice: Dice,
}

/// To be called on the handler's thread.
pub(crate) type Resume = Box<dyn FnOnce(&mut Handler, Timestamp) -> Outcome + Send>;

pub(crate) struct Deal(Box<dyn FnOnce() -> Resume + Send>);

impl Deal {
    pub(super) fn new(
        Order { wanted, seen, mut dice }: Order,
        then: impl FnOnce(&mut Handler, Puzzle, Timestamp) -> Outcome + Send + 'static,
    ) -> Self {
        Self(Box::new(move || {
            let puzzle = quiz::deal(wanted, &seen, &mut dice);
            Box::new(|handler, now| then(handler, puzzle, now))
        }))
    }

    pub fn run(self) -> Resume {
        self.0()
    }
}

//! When a missed theme comes back.

use crate::quiz::Problem;

/// Practice hands until the next showing, after a miss and after each right answer since. Counting
/// hands rather than days suits both those who drill for an hour and those who drop in weekly.
const GAPS: [u32; 4] = [2, 5, 12, 30];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Repeat {
    pub theme: String,
    /// The hand last missed, to be shown in disguise.
    pub problem: Problem,
    /// Right answers since.
    pub step: u32,
    /// The number of practice hands after which it is shown.
    pub due: u32,
}

impl Repeat {
    /// The repeat of a theme after an answer to a hand of that theme. None means that it has stuck.
    pub fn after(
        repeat: Option<Self>,
        theme: &str,
        problem: &Problem,
        correct: bool,
        practised: u32,
    ) -> Option<Self> {
        let (problem, step) = match repeat {
            _ if !correct => (problem.clone(), 0),
            Some(repeat) if practised > repeat.due => (repeat.problem, repeat.step + 1),
            not_due => return not_due,
        };
        Some(Self {
            theme: theme.to_owned(),
            problem,
            step,
            due: practised + GAPS.get(step as usize)? - 1,
        })
    }
}

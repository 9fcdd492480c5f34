//! Spaced repetition: decides when a missed theme comes back in practice.

use crate::quiz::Problem;

/// The number of practice hands until a theme comes back: after a miss, and then after each right
/// answer. Counting hands rather than days suits both players who drill for an hour and players
/// who drop in weekly.
const GAPS: [u32; 4] = [2, 5, 12, 30];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Repeat {
    pub theme: String,
    /// The hand last missed, to be shown in disguise.
    pub problem: Problem,
    /// The number of right answers since the miss, which is an index into `GAPS`.
    pub step: u32,
    /// The repeat is due once the player has practised this many hands in all.
    pub due: u32,
}

impl Repeat {
    /// Updates a theme's repeat after an answer to a hand of that theme. Returns `None` if the
    /// theme does not need to come back.
    pub fn after(
        repeat: Option<Self>,
        theme: &str,
        problem: &Problem,
        correct: bool,
        practised: u32,
    ) -> Option<Self> {
        if !correct {
            return Self::at_step(0, theme, problem.clone(), practised);
        }
        let repeat = repeat?;
        if practised <= repeat.due {
            return Some(repeat);
        }
        Self::at_step(repeat.step + 1, theme, repeat.problem, practised)
    }

    /// Returns `None` once `step` is past the last gap.
    fn at_step(step: u32, theme: &str, problem: Problem, practised: u32) -> Option<Self> {
        let gap = GAPS.get(step as usize)?;
        Some(Self { theme: theme.to_owned(), problem, step, due: practised + gap - 1 })
    }
}

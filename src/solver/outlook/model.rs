//! What a search counts, and the figures that it gives.

use crate::solver::figures::{AdviceFigures, Rates};

/// Why no chances were worked out, so that cuts are ranked without them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unranked {
    ShortHand,
    TooFar,
    OverBudget,
}

/// What a search counts.
#[derive(Clone, Copy)]
pub(in crate::solver) enum Model {
    /// A player who draws alone, and keeps only what brings the hand closer. Each figure assumes
    /// the later cuts that are best for that figure alone.
    Alone,
    /// A player at a table, with ron, calls, the luck of riichi, red fives still to be drawn, others
    /// who may win first, and the payments at a draw. All figures follow the play that is best for points.
    AtATable {
        figures: &'static AdviceFigures,
        /// Whether one turn may go on a step back, or on a change of shape that gains no step.
        reshapes: bool,
    },
}

impl Model {
    pub(super) const fn rates(self) -> Option<&'static Rates> {
        if let Self::AtATable { figures, .. } = self { Some(&figures.rates) } else { None }
    }
}

/// A hand's chances over the draws that are left.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Chances {
    /// The chance of being ready by the last draw. Only [`Model::Alone`] gives it this meaning.
    pub ready: f32,
    pub win: f32,
    /// The points on average, from wins, from ending the round, and from being ready at a draw.
    pub value: f32,
    /// The part of `value` that comes from being ready at a draw.
    pub value_at_a_draw: f32,
    /// The part of `value` that comes from ending the round, which nobody else can then win.
    pub value_of_ending: f32,
    /// The part of `win` that takes a call which is still to be made.
    pub win_by_calling: f32,
}

impl Chances {
    /// The points of a win on average, less any sticks that are lost on the way.
    pub fn per_win(self) -> f32 {
        if self.win > 0. { self.value_of_wins() / self.win } else { 0. }
    }

    /// The part of `value` that comes from the winning hands themselves.
    pub fn value_of_wins(self) -> f32 {
        (self.value - self.value_at_a_draw - self.value_of_ending).max(0.)
    }
}

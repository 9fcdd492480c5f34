//! One cut, with the figures that a search gave it.

use super::Discard;
use crate::solver::{Chances, ReadyHand, WaitValue};

#[derive(Clone, Debug)]
pub(crate) struct Prospect {
    pub discard: Discard,
    pub chances: Chances,
    /// How it could wait, if the cut leaves a closed hand ready.
    pub ready: Option<ReadyHand>,
    /// What each wait is worth. The list is empty unless the cut leaves the hand ready.
    pub values: Vec<WaitValue>,
}

impl Prospect {
    /// A cut with this share of the highest value is close, since the model cannot be that exact.
    pub const CLOSE: f32 = 0.97;

    pub fn is_close_to(&self, best: &Self) -> bool {
        self.chances.value >= Self::CLOSE * best.chances.value
    }
}

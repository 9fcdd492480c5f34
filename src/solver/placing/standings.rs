//! Everyone's points, and the places that a win would leave.

use crate::mahjong::{WinBy, Wind};
use crate::solver::{Payment, Value};

#[derive(Clone, Debug)]
pub(crate) struct Standings {
    /// By present seat, from East.
    pub scores: Vec<i32>,
    /// The seat of the game's first dealer, if a tie goes to whoever dealt earlier. Otherwise a tie
    /// is not enough to pass anyone.
    pub first_dealer: Option<Wind>,
}

/// A way to win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Way {
    Tsumo,
    RonFrom(Wind),
}

impl Way {
    pub const fn win_by(self) -> WinBy {
        match self {
            Self::Tsumo => WinBy::Tsumo,
            Self::RonFrom(_) => WinBy::Ron,
        }
    }
}

impl Standings {
    pub fn seats(&self) -> &'static [Wind] {
        &Wind::ALL[..self.scores.len()]
    }

    pub fn score(&self, seat: Wind) -> i32 {
        self.scores[seat as usize]
    }

    /// Counted from 1.
    pub fn place(&self, seat: Wind) -> usize {
        let mut place = 1;
        for &other in self.seats() {
            if other != seat && self.is_above(other, seat) {
                place += 1;
            }
        }
        place
    }

    fn is_above(&self, other: Wind, seat: Wind) -> bool {
        if self.score(other) != self.score(seat) {
            return self.score(other) > self.score(seat);
        }
        let Some(first) = self.first_dealer else { return true };
        self.hands_before_dealing(other, first) < self.hands_before_dealing(seat, first)
    }

    fn hands_before_dealing(&self, seat: Wind, first_dealer: Wind) -> usize {
        let players = self.scores.len();
        (seat as usize + players - first_dealer as usize) % players
    }

    /// The standings once `winner` has been paid `value`, with its honba and sticks.
    pub(in crate::solver) fn after(&self, winner: Wind, way: Way, value: &Value) -> Self {
        let mut after = self.clone();
        for &seat in self.seats() {
            let paid = match value.payment {
                _ if seat == winner => continue,
                Payment::Ron(points) if way == Way::RonFrom(seat) => points,
                Payment::Ron(_) => 0,
                Payment::DealerTsumo { each } => each,
                Payment::Tsumo { dealer, .. } if seat == Wind::East => dealer,
                Payment::Tsumo { others, .. } => others,
            };
            after.scores[seat as usize] -= paid.cast_signed();
        }
        after.scores[winner as usize] += value.total().cast_signed();
        after
    }
}

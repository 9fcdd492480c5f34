//! Estimates how hard a hand's waits are for a person. The weights are judged, not fitted to data.

use crate::mahjong::Suit;
use crate::quiz::Problem;
use crate::solver::{self, Core};

const BASE: usize = 600;
const PER_TILE: usize = 35;
const PER_CORE_TILE: usize = 35;
const PER_HIDDEN_WAIT: usize = 60;
const FOUR_OF_A_KIND: usize = 50;
const UNSORTED: usize = 250;

pub(super) fn of(problem: &Problem) -> u32 {
    let hand = problem.hand();
    // Tiles outside the longest suit are easy to group, so each counts a quarter.
    let mut longest = 0;
    for suit in Suit::ALL {
        longest = longest.max(usize::from(hand.counts().suit(suit).len()));
    }
    let size = longest + (hand.concealed().len() - longest) / 4;
    // A hand that is not ready has no core, but a player must search most of it to be sure.
    let core = Core::of(hand).map_or(size * 2 / 3, |core| core.tiles.len());

    let readings = solver::readings(hand);
    let mut hidden_waits = 0;
    for wait in solver::waits(hand).iter() {
        let showing_it = readings.iter().filter(|reading| reading.needs().contains(wait));
        if readings.len() > 1 && showing_it.count() == 1 {
            hidden_waits += 1;
        }
    }
    let total = BASE
        + PER_TILE * size
        + PER_CORE_TILE * core
        + PER_HIDDEN_WAIT * hidden_waits
        + FOUR_OF_A_KIND * usize::from(!hand.dead_kinds().is_empty())
        + UNSORTED * usize::from(!problem.is_sorted());
    total as u32
}

//! Reduces a hand to a chain of steps, each with its chance in one go-around.
//!
//! A search knows a hand's chances exactly, but knows no danger. A chain is simple enough to be
//! played out against any. Its steps are tuned until it wins as often as the search says.

use crate::mahjong::{KindSet, Position};
use crate::solver::figures::{Rates, Stage};

/// How many tiles usually bring a hand closer, by its shanten. A ready hand's rons count as draws.
const USUAL_TILES: [f32; 4] = [14., 18., 30., 45.];
/// No hand is so many times as fast as a usual one.
const FASTEST: f32 = 8.;

#[derive(Clone, Debug)]
pub(super) struct Pace {
    /// The chance of each step, by the shanten that it starts from. The first is the win itself.
    pub steps: Vec<f32>,
}

impl Pace {
    /// The pace of a hand that so many `tiles` help, if it is otherwise a usual one.
    pub fn usual(position: &Position, shanten: i8, tiles: u32) -> Self {
        let mut steps = Vec::new();
        for from in 0..=shanten as usize {
            let is_known = from > 0 && from == shanten as usize;
            let usual = USUAL_TILES[from.min(USUAL_TILES.len() - 1)];
            steps.push(chance_of_drawing(if is_known { tiles as f32 } else { usual }, position));
        }
        Self { steps }
    }

    /// The same chain, made to `win` so often in so many `draws` at a usual table.
    pub fn tuned_to(&self, win: f32, declares: bool, draws: usize, rates: &Rates) -> Self {
        let mut slowest = 0.;
        let mut fastest = FASTEST;
        for _ in 0..14 {
            let middle = (slowest + fastest) / 2.;
            if self.scaled(middle).chance_to_win(declares, draws, rates) < win {
                slowest = middle;
            } else {
                fastest = middle;
            }
        }
        self.scaled(slowest)
    }

    /// A faster hand is faster throughout, as by calling. A slower one has a poor wait or no yaku.
    fn scaled(&self, factor: f32) -> Self {
        let mut steps = self.steps.clone();
        for (from, chance) in steps.iter_mut().enumerate() {
            if from == 0 || factor > 1. {
                *chance = f32::min(*chance * factor, 1.);
            }
        }
        Self { steps }
    }

    fn chance_to_win(&self, declares: bool, draws: usize, rates: &Rates) -> f32 {
        let mut wins = vec![0.; self.steps.len()];
        for draws_left in 1..=draws {
            for from in (0..wins.len()).rev() {
                let lasts = 1. - rates.comes_to_nothing(Stage::of(from == 0, declares), draws_left);
                let next = if from == 0 { 1. } else { wins[from - 1] };
                wins[from] = lasts * (wins[from] + self.steps[from] * (next - wins[from]));
            }
        }
        wins[wins.len() - 1]
    }
}

pub(super) fn chance_of_drawing(tiles: f32, position: &Position) -> f32 {
    f32::min(tiles / position.total_left(KindSet::ALL).max(1) as f32, 1.)
}

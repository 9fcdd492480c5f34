//! A hand's chances before each draw that is left.

use std::array;

const MOST_DRAWS: usize = 17;

/// The chance of being ready, the chance of a win, and the expected points. The unused fourth
/// number lets one vector instruction handle all of them.
pub(super) type Figures = [f32; 4];

/// The figures before draw 0, 1 and so on, and after the last.
#[derive(Clone, Copy, Default)]
pub(super) struct Curve([Figures; MOST_DRAWS + 1]);

impl Curve {
    pub const fn before(&self, draw: usize) -> Figures {
        self.0[draw]
    }

    /// Raises each figure to `other`'s where that is higher, with `other`'s expected points first
    /// multiplied by `worth`.
    pub fn raise_to(&mut self, other: &Self, worth: f32) {
        // `f32::max` also looks out for NaN, which takes more instructions.
        let larger = |a: f32, b: f32| if a > b { a } else { b };
        let scale = [1., 1., worth, 1.];
        for (ours, theirs) in self.0.iter_mut().zip(&other.0) {
            *ours = array::from_fn(|lane| larger(ours[lane], theirs[lane] * scale[lane]));
        }
    }

    pub fn add(&mut self, other: &Self, times: u8) {
        for (ours, theirs) in self.0.as_flattened_mut().iter_mut().zip(other.0.as_flattened()) {
            *ours += theirs * f32::from(times);
        }
    }
}

/// The unseen tiles, and how many of them the player gets to draw.
#[derive(Clone, Copy)]
pub(super) struct Wall {
    unseen: u32,
    draws: usize,
}

impl Wall {
    pub fn new(unseen: u32, draws: u8) -> Self {
        Self { unseen, draws: usize::from(draws).min(MOST_DRAWS).min(unseen as usize) }
    }

    pub const fn draws(self) -> usize {
        self.draws
    }

    /// The curve of a ready hand that has `tiles` winning tiles left, each worth one point.
    pub fn waiting_on(self, tiles: u32) -> Curve {
        let won = Curve([[1., 1., 1., 0.].map(|figure| figure * tiles as f32); MOST_DRAWS + 1]);
        self.rewind(tiles, &won, [1., 0., 0., 0.])
    }

    /// The curve of a hand that has `tiles` helpful tiles left. `outcomes` is the sum of the curves
    /// that those tiles lead to.
    pub fn improving_on(self, tiles: u32, outcomes: &Curve) -> Curve {
        self.rewind(tiles, outcomes, [0.; 4])
    }

    /// Works back from the figures after the last draw: each draw either helps or is thrown away.
    fn rewind(self, tiles: u32, outcomes: &Curve, at_the_end: Figures) -> Curve {
        let mut curve = Curve::default();
        curve.0[self.draws] = at_the_end;
        for draw in (0..self.draws).rev() {
            // In a wall that is nearly all seen, every tile that is left may help.
            let one_tile = 1. / (self.unseen - draw as u32).max(tiles) as f32;
            let miss = 1. - tiles as f32 * one_tile;
            let (helped, missed) = (outcomes.0[draw + 1], curve.0[draw + 1]);
            curve.0[draw] = array::from_fn(|lane| one_tile * helped[lane] + miss * missed[lane]);
        }
        curve
    }
}

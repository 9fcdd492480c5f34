//! A hand's chances before each draw that is left.

use std::array;

use super::{Chances, Model};
use crate::mahjong::{KindSet, Position};
use crate::solver::figures::Stage;

const MOST_DRAWS: usize = 17;

/// Four fields of [`Chances`], which one vector instruction handles together. A round that is won
/// counts as ready too.
type Figures = [f32; 4];
const READY: usize = 0;
const WIN: usize = 1;
const VALUE: usize = 2;

/// A ready hand's wait, reduced to the numbers that decide its chances.
#[derive(Clone, Copy)]
pub(super) struct PricedWait {
    /// How many tiles win with a yaku. A tile that can also be won by ron counts as more than one.
    pub tiles: f32,
    pub mean_points: f32,
    /// What its riichi costs unless it wins. It is 0 with no riichi, and for a player who is alone.
    pub stick: f32,
}

impl PricedWait {
    pub fn stage(&self) -> Stage {
        if self.stick > 0. { Stage::InRiichi } else { Stage::Ready }
    }
}

/// The figures before draw 0, 1 and so on, and after the last.
#[derive(Clone, Copy, Default)]
pub(super) struct Curve([Figures; MOST_DRAWS + 1]);

impl Curve {
    /// Like [`Self::raise_to`], for a curve from [`Wall::waiting_on`] with this `wait`.
    pub fn raise_to_priced(
        &mut self,
        unpriced: &Self,
        wait: &PricedWait,
        has_called: bool,
        model: Model,
    ) {
        let called = f32::from(has_called);
        let points = wait.mean_points + wait.stick;
        for (ours, &[ready, win, value_at_a_draw, _]) in self.0.iter_mut().zip(&unpriced.0) {
            let value = value_at_a_draw + points * win - wait.stick;
            raise(ours, [ready, win, value, win * called], model);
        }
    }

    /// The curve of a hand that has just won, which is the same before every draw.
    fn of_a_win(points: f32, has_called: bool) -> Self {
        Self([[1., 1., points, f32::from(has_called)]; MOST_DRAWS + 1])
    }

    /// Takes `other` wherever `model` prefers it.
    pub fn raise_to(&mut self, other: &Self, model: Model) {
        for (ours, &theirs) in self.0.iter_mut().zip(&other.0) {
            raise(ours, theirs, model);
        }
    }
}

fn raise(ours: &mut Figures, theirs: Figures, model: Model) {
    if matches!(model, Model::Alone) {
        *ours = array::from_fn(
            |lane| if theirs[lane] > ours[lane] { theirs[lane] } else { ours[lane] },
        );
    } else if theirs[VALUE] > ours[VALUE] {
        *ours = theirs;
    }
}

/// All that can happen to a hand in one turn. Each thing is weighed by its number of tiles.
#[derive(Default)]
pub(super) struct Turn {
    /// The tiles that are always kept, and the sum of the curves that they lead to.
    kept_tiles: f32,
    kept: Curve,
    /// The draws and the discards that are taken only on turns when that pays.
    pub optional_draws: Vec<(f32, Curve)>,
    pub calls: Vec<(f32, Curve)>,
}

impl Turn {
    pub fn keep(&mut self, tiles: f32, outcome: &Curve) {
        self.kept_tiles += tiles;
        for (sum, figure) in self.kept.0.as_flattened_mut().iter_mut().zip(outcome.0.as_flattened())
        {
            *sum += figure * tiles;
        }
    }

    pub fn win_on(&mut self, tiles: f32, points: f32, has_called: bool) {
        self.keep(tiles, &Curve::of_a_win(points, has_called));
    }
}

/// The unseen tiles, and how many of them the player gets to draw.
#[derive(Clone, Copy)]
pub(super) struct Wall {
    unseen: u32,
    draws: usize,
    /// For each [`Stage`], the chance that the hand lasts from the draw before until each draw.
    lasts: [[f32; MOST_DRAWS]; Stage::ALL.len()],
    /// What a ready hand gains if the last draw is reached.
    draw_payment: f32,
    /// The part of each win's worth that comes from ending the round.
    ending: f32,
}

impl Wall {
    /// For a player who is alone, nobody else ever wins, and nobody pays at a draw.
    pub fn new(position: &Position, model: Model, ending: f32) -> Self {
        let unseen = position.total_left(KindSet::ALL);
        let draws = usize::from(position.draws()).min(MOST_DRAWS).min(unseen as usize);
        let mut wall = Self { unseen, draws, lasts: [[1.; _]; _], draw_payment: 0., ending };
        if let Some(rates) = model.rates() {
            wall.lasts = Stage::ALL.map(|stage| {
                array::from_fn(|draw| {
                    1. - rates.comes_to_nothing(stage, draws.saturating_sub(draw))
                })
            });
            wall.draw_payment = position.draw_payment() as f32;
        }
        wall
    }

    /// The figures of a curve before its first draw.
    pub(super) fn chances(&self, curve: &Curve) -> Chances {
        let figures = curve.0[0];
        let value_at_a_draw = self.draw_payment * (figures[READY] - figures[WIN]).max(0.);
        let [ready, win, value, win_by_calling] = figures;
        // Rounding can take a certainty a hair past 1.
        Chances {
            ready: ready.min(1.),
            win: win.min(1.),
            value,
            value_at_a_draw,
            value_of_ending: self.ending * win,
            win_by_calling,
        }
    }

    pub const fn draws(&self) -> usize {
        self.draws
    }

    /// The curve of a ready hand whose wins are still to be [priced](Curve::raise_to_priced).
    pub(super) fn waiting_on(&self, tiles: f32, stage: Stage) -> Curve {
        let mut turn = Turn::default();
        turn.win_on(tiles, 0., true);
        self.rewind(&turn, stage)
    }

    /// Works back from the last draw. On each turn the player may call, and otherwise draws.
    pub(super) fn rewind(&self, turn: &Turn, stage: Stage) -> Curve {
        let lasts = &self.lasts[stage as usize];
        let mut curve = Curve::default();
        if stage != Stage::Unready {
            curve.0[self.draws][READY] = 1.;
            curve.0[self.draws][VALUE] = self.draw_payment;
        }
        for draw in (0..self.draws).rev() {
            let kept = turn.kept.0[draw + 1];
            let missed = curve.0[draw + 1];
            // In a wall that is nearly all seen, every tile that is left may help.
            let unseen = (self.unseen - draw as u32) as f32;

            let (drawn, gain) = gains(&turn.optional_draws, draw + 1, missed);
            let one_tile = 1. / f32::max(turn.kept_tiles + drawn, unseen);
            let miss = 1. - turn.kept_tiles * one_tile;
            let by_drawing: Figures =
                array::from_fn(|lane| one_tile * (kept[lane] + gain[lane]) + miss * missed[lane]);

            let (called, gain) = gains(&turn.calls, draw + 1, by_drawing);
            let one_tile = 1. / f32::max(called, unseen);
            curve.0[draw] =
                array::from_fn(|lane| (by_drawing[lane] + one_tile * gain[lane]) * lasts[draw]);
        }
        curve
    }
}

/// How many tiles of the `choices` are worth taking before `draw`, and the sum of what each of
/// those gains over the figures of a player who `declined`.
fn gains(choices: &[(f32, Curve)], draw: usize, declined: Figures) -> (f32, Figures) {
    let mut taken_tiles = 0.;
    let mut gain = Figures::default();
    for &(tiles, ref outcome) in choices {
        let taken = outcome.0[draw];
        let tiles = if taken[VALUE] > declined[VALUE] { tiles } else { 0. };
        taken_tiles += tiles;
        gain = array::from_fn(|lane| gain[lane] + tiles * (taken[lane] - declined[lane]));
    }
    (taken_tiles, gain)
}

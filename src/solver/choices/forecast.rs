//! How the rest of a round is expected to go for one player.

use std::ops;

/// The ends of a round, each weighed by its chance. Forecasts are mixed by adding and scaling them.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Forecast {
    /// The points on average, with every gain and every loss.
    pub worth: f32,
    pub win: f32,
    pub deal_in: f32,
}

/// What cutting one tile risks.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Peril {
    pub chance: f32,
    /// The points lost on average, which includes that chance.
    pub loss: f32,
}

impl Peril {
    pub fn at_most(self, chance: f32) -> Self {
        if self.chance <= chance {
            self
        } else {
            Self { chance, loss: self.loss * chance / self.chance }
        }
    }
}

impl Forecast {
    /// An end that is neither a win nor a deal-in.
    pub(super) const fn of_points(worth: f32) -> Self {
        Self { worth, win: 0., deal_in: 0. }
    }

    pub(super) const fn of_a_win(worth: f32) -> Self {
        Self { worth, win: 1., deal_in: 0. }
    }

    /// This forecast, unless something with so much `chance` brings the `other` first.
    pub(super) fn unless(self, chance: f32, other: Self) -> Self {
        self * (1. - chance) + other * chance
    }

    /// This forecast, for a player who must first get a cut through.
    pub(super) fn after(self, peril: Peril) -> Self {
        self * (1. - peril.chance) + Self { worth: -peril.loss, win: 0., deal_in: peril.chance }
    }

    /// The one that is worth more, and on a tie this one.
    pub(super) fn or(self, other: Self) -> Self {
        if other.worth > self.worth { other } else { self }
    }
}

impl ops::Add for Forecast {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            worth: self.worth + other.worth,
            win: self.win + other.win,
            deal_in: self.deal_in + other.deal_in,
        }
    }
}

impl ops::Mul<f32> for Forecast {
    type Output = Self;

    fn mul(self, chance: f32) -> Self {
        Self { worth: self.worth * chance, win: self.win * chance, deal_in: self.deal_in * chance }
    }
}

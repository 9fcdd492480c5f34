//! Gives each cut its forecast, with riichi and without.

use super::forecast::{Forecast, Peril};
use super::pace::{Pace, chance_of_drawing};
use super::race::{Race, Runner};
use crate::mahjong::{Counts, KindSet};
use crate::solver::efficiency::spare_kinds;
use crate::solver::{Chances, CutReport, Discard, Prospect, ReadyHand};

/// A hand just after a cut.
#[derive(Clone, Copy)]
pub(super) struct Kept {
    pub tiles: Counts,
    pub shanten: i8,
    pub accepts: KindSet,
}

impl From<&Discard> for Kept {
    fn from(cut: &Discard) -> Self {
        Self { tiles: cut.kept, shanten: cut.shanten, accepts: cut.accepts }
    }
}

impl Race<'_> {
    /// The forecast of one of the `cuts`, with its own risk, if the hand is then played at its best.
    pub fn of_a_cut(&self, cuts: &CutReport, cut: &Discard) -> Forecast {
        let going_on = match cuts.prospect(cut.kind) {
            Some(Prospect { ready: Some(ready), .. }) => {
                let [riichi, dama] = self.going_on_ready(cut.kept, ready);
                if self.may_declare() { riichi.or(dama) } else { dama }
            }
            Some(prospect) => {
                self.going_on(&self.runner(cut.into(), prospect.chances, self.may_declare()))
            }
            // A step back that was not worth a search is not worth playing on from.
            None if cut.shanten > cuts.discards[0].shanten => self.folding(&cut.kept),
            None => self.going_on(&self.usual_runner(cut)),
        };
        going_on.or(self.folding(&cut.kept)).after(self.peril(cut.kind))
    }

    /// The forecasts of a ready hand in riichi and in dama.
    pub fn of_stances(&self, kept: Counts, ready: &ReadyHand) -> [Forecast; 2] {
        if self.is_quiet { self.waiting(ready) } else { self.going_on_ready(kept, ready) }
    }

    fn going_on_ready(&self, kept: Counts, ready: &ReadyHand) -> [Forecast; 2] {
        let [riichi, dama] =
            [(ready.now.riichi, true), (ready.now.dama, false)].map(|(odds, declares)| {
                let pace = Pace { steps: vec![chance_of_drawing(odds.tiles, self.position)] };
                self.going_on(&Runner {
                    kept,
                    pace,
                    weight: odds.weight,
                    declares,
                    next_cut: Peril::default(),
                })
            });
        [self.less_the_stick(riichi), dama]
    }

    /// The forecast of a hand that has no tile to cut, and whose wins are worth `per_win`.
    pub fn of_a_hand(&self, kept: Kept, chances: Chances, per_win: f32) -> Forecast {
        if self.is_quiet {
            return self.by_the_search(chances, per_win);
        }
        let runner = Runner {
            weight: self.stakes.weight_of_a_win(per_win),
            ..self.runner(kept, chances, self.may_declare())
        };
        self.going_on(&runner).or(self.folding(&kept.tiles))
    }

    fn may_declare(&self) -> bool {
        !self.position.hand().is_open() && self.position.can_pay_a_stick()
    }

    fn runner(&self, kept: Kept, chances: Chances, declares: bool) -> Runner {
        let usual =
            Pace::usual(self.position, kept.shanten, self.position.total_left(kept.accepts));
        Runner {
            kept: kept.tiles,
            pace: usual.tuned_to(chances.win, declares, self.draws, &self.figures.rates),
            weight: self.stakes.weight_of_a_win(chances.per_win()),
            declares,
            next_cut: self.peril_of_the_next_cut(kept),
        }
    }

    /// A hand that is too far from ready for a search is taken to be a usual one.
    fn usual_runner(&self, cut: &Discard) -> Runner {
        Runner {
            kept: cut.kept,
            pace: Pace::usual(self.position, cut.shanten, cut.left),
            weight: self.stakes.weight_of_a_win(self.stakes.usual_win),
            declares: self.may_declare(),
            next_cut: self.peril_of_a_draw(),
        }
    }

    /// The safest of the tiles that can go once a helpful one has come, on average.
    fn peril_of_the_next_cut(&self, kept: Kept) -> Peril {
        let mut mean = Peril::default();
        let helpful = self.position.total_left(kept.accepts);
        if kept.shanten == 0 || helpful == 0 {
            return mean;
        }
        for drawn in kept.accepts.iter().filter(|&kind| self.position.left(kind) > 0) {
            let spare = spare_kinds(&kept.tiles.with(drawn), self.position.rules().is_sanma());
            let perils = spare.iter().map(|kind| self.peril(kind));
            let safest = perils.min_by(|a, b| a.loss.total_cmp(&b.loss)).unwrap_or_default();
            let share = f32::from(self.position.left(drawn)) / helpful as f32;
            mean.chance += share * safest.chance;
            mean.loss += share * safest.loss;
        }
        mean
    }
}

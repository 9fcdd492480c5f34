//! Plays out the rest of a round on average, for a closed hand that is ready before anyone threatens.
//!
//! A dama hand keeps its choices. On each turn it may take a better wait or declare, and once
//! another player declares it may fold.

use super::forecast::{Forecast, Peril};
use super::pace::chance_of_drawing;
use super::race::Race;
use crate::solver::stakes::STICK;
use crate::solver::{Odds, ReadyHand, Stances};

/// One wait's forecasts just after a cut, with some number of draws left.
#[derive(Clone, Copy)]
struct ByStance {
    riichi: ByThreat,
    dama: ByThreat,
}

/// The rest of the round while nobody else is in riichi, and once somebody is.
#[derive(Clone, Copy)]
struct ByThreat {
    quiet: Forecast,
    besieged: Forecast,
}

impl Race<'_> {
    /// The forecasts for declaring now, and for not declaring now.
    pub fn waiting(&self, hand: &ReadyHand) -> [Forecast; 2] {
        let drawn = Forecast::of_points(self.stakes.ready_at_a_draw);
        let at_a_draw = ByThreat { quiet: drawn, besieged: drawn };
        let mut now = ByStance { riichi: at_a_draw, dama: at_a_draw };
        let mut upgraded = vec![now; hand.upgrades.len()];
        for draws_left in 1..=self.draws {
            let kept = self.freely(now);
            let mut free = kept;
            for (&(tiles, _), &ahead) in hand.upgrades.iter().zip(&upgraded) {
                let gain = kept.quiet.or(self.freely(ahead).quiet) + kept.quiet * -1.;
                free.quiet = free.quiet + gain * chance_of_drawing(tiles, self.position);
            }
            now = self.one_draw_earlier(hand.now, now.riichi, free, draws_left);
            for (&(_, stances), ahead) in hand.upgrades.iter().zip(&mut upgraded) {
                *ahead =
                    self.one_draw_earlier(stances, ahead.riichi, self.freely(*ahead), draws_left);
            }
        }
        [self.less_the_stick(now.riichi.quiet), now.dama.quiet]
    }

    /// What lies ahead of a hand that has not declared, and still may.
    fn freely(&self, ByStance { riichi, dama }: ByStance) -> ByThreat {
        ByThreat {
            quiet: dama.quiet.or(self.less_the_stick(riichi.quiet)),
            besieged: dama.besieged.or(self.less_the_stick(riichi.besieged)),
        }
    }

    fn one_draw_earlier(
        &self,
        stances: Stances,
        declared: ByThreat,
        free: ByThreat,
        draws_left: usize,
    ) -> ByStance {
        ByStance {
            riichi: self.go_around(stances.riichi, true, declared, draws_left),
            dama: self.go_around(stances.dama, false, free, draws_left),
        }
    }

    fn go_around(
        &self,
        odds: Odds,
        is_in_riichi: bool,
        rests: ByThreat,
        draws_left: usize,
    ) -> ByThreat {
        let Self { figures, stakes, .. } = self;
        let hazards = if is_in_riichi { &figures.in_riichi } else { &figures.in_dama };
        let against_riichi = &figures.against_riichi;
        let overtaken = Forecast::of_points(-stakes.being_overtaken);

        let pushing = rests.besieged.after(
            self.unknown_peril(against_riichi.unsafe_draw_deals_in, stakes.deal_in_to_riichi),
        );
        let on_an_unsafe_draw =
            if is_in_riichi { pushing } else { pushing.or(Forecast::of_points(-stakes.folding)) };
        let facing_a_riichi = on_an_unsafe_draw.unless(against_riichi.draw_is_safe, rests.besieged);
        let besieged_tiles = odds.tiles * against_riichi.pace(is_in_riichi);
        ByThreat {
            quiet: rests
                .quiet
                .after(self.unknown_peril(hazards.deals_in.with(draws_left), stakes.deal_in))
                .unless(hazards.meets_a_riichi.with(draws_left), facing_a_riichi)
                .unless(
                    chance_of_drawing(odds.tiles, self.position),
                    Forecast::of_a_win(odds.weight),
                )
                .unless(hazards.is_overtaken.with(draws_left), overtaken),
            besieged: facing_a_riichi
                .unless(
                    chance_of_drawing(besieged_tiles, self.position),
                    Forecast::of_a_win(odds.weight + STICK as f32),
                )
                .unless(against_riichi.is_overtaken, overtaken),
        }
    }

    fn unknown_peril(&self, chance: f32, cost: f32) -> Peril {
        Peril { chance, loss: chance * self.stakes.weight_of_a_loss(cost) }
    }
}

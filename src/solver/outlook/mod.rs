//! How often a hand will win, and for how much, if it is played for points on average.
//!
//! An [`Outlook`] answers that for the hands that one position can become. It lists the nearby
//! complete hands once (`goals`), and then follows the draws and calls that lead to them (`search`).
//! A ready hand is priced by `pricing`, and `curve` works its figures back to the present turn.
//! The [`Model`] says what is counted, and `rates` holds what was measured in real games.

mod curve;
mod goals;
mod layers;
#[cfg(feature = "bot")]
pub(crate) mod plain;
mod pricing;
pub(super) mod rates;
mod search;

#[cfg(feature = "fit")]
pub(super) use curve::Wall;

use super::{Score, ScoredYaku};
use crate::mahjong::{Counts, Position};
use goals::Goal;
use layers::Layers;
use pricing::Pricer;
use rates::Rates;
use search::Search;

/// Why no chances were worked out, so that cuts are ranked without them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unranked {
    ShortHand,
    TooFar,
    OverBudget,
}

/// What a search counts.
#[derive(Clone, Copy)]
pub(super) enum Model {
    /// A player who draws alone, and keeps only what brings the hand closer. Each figure assumes
    /// the later cuts that are best for that figure alone.
    Alone,
    /// A player at a table, with ron, calls, the luck of riichi, red fives still to be drawn, others
    /// who may win first, and the payments at a draw. All figures follow the play that is best for points.
    AtATable {
        rates: &'static Rates,
        /// Whether one turn may go on a step back, or on a change of shape that gains no step.
        reshapes: bool,
    },
}

impl Model {
    const fn rates(self) -> Option<&'static Rates> {
        if let Self::AtATable { rates, .. } = self { Some(rates) } else { None }
    }
}

/// A hand's chances over the draws that are left.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Chances {
    /// The chance of being ready by the last draw. Only [`Model::Alone`] gives it this meaning.
    pub ready: f32,
    pub win: f32,
    /// The points on average, from wins and from being ready at a draw.
    pub value: f32,
    /// The part of `value` that comes from being ready at a draw.
    pub value_at_a_draw: f32,
    /// The part of `win` that takes a call which is still to be made.
    pub win_by_calling: f32,
}

impl Chances {
    /// The points of a win, on average.
    pub fn per_win(self) -> f32 {
        if self.win > 0. { self.value_of_wins() / self.win } else { 0. }
    }

    /// The part of `value` that comes from wins.
    pub fn value_of_wins(self) -> f32 {
        (self.value - self.value_at_a_draw).max(0.)
    }
}

pub(super) struct Outlook<'a> {
    position: &'a Position,
    model: Model,
    goals: Vec<Goal>,
    /// The most draws that a goal may take.
    reach: u8,
    search: Search<'a>,
}

impl<'a> Outlook<'a> {
    /// `shanten` is that of the hand, after its best cut if it has the extra tile.
    pub fn new(position: &'a Position, shanten: i8, model: Model) -> Result<Self, Unranked> {
        let (deepest, spare_turns) = match model {
            Model::Alone => (3, 0),
            Model::AtATable { reshapes, .. } => (4, u8::from(reshapes)),
        };
        if position.hand().missing_groups() > 0 {
            return Err(Unranked::ShortHand);
        } else if shanten > deepest {
            return Err(Unranked::TooFar);
        }
        let (reach, pricer) = (shanten as u8 + 1 + spare_turns, Pricer::new(position, model));
        let mut goals = goals::within(reach, position.hand().counts(), position.rules())
            .ok_or(Unranked::OverBudget)?;
        if model.rates().is_some() {
            // A ready hand is paid at a draw even if it has no yaku.
            let is_paid_without_yaku = position.draw_payment() > 0;
            for goal in &mut goals {
                goal.can_open =
                    goal.pair.is_some() && (is_paid_without_yaku || pricer.has_open_yaku(goal));
            }
            goals.retain(|goal| goal.can_open || !position.hand().is_open());
        }
        Ok(Self { position, model, goals, reach, search: Search::new(position, model, pricer) })
    }

    pub const fn draws(&self) -> usize {
        self.search.wall.draws()
    }

    /// The chances of `hand`, which is the position's own or is left after a cut.
    pub fn chances(&mut self, hand: &Counts) -> Result<Chances, Unranked> {
        let curve = self.search.from(hand, &self.goals, self.reach).ok_or(Unranked::OverBudget)?;
        Ok(self.search.wall.chances(&curve))
    }

    /// The chances of a ready hand that stays as it is, in riichi or not.
    pub fn chances_as_it_stands(&self, hand: &Counts, declares: bool) -> Chances {
        self.search.wall.chances(&self.search.as_it_stands(hand, declares))
    }

    /// The han that each yaku, and the dora, bring on average to the likeliest wins of `hand`.
    pub fn likely_han(&self, hand: &Counts) -> Vec<(super::Yaku, f32)> {
        const MOST_SCORED: usize = 120;
        let (held, pricer) = (Layers::of(hand), Pricer::new(self.position, self.model));
        let nearest = self.goals.iter().map(|goal| goal.tiles.count_beyond(held)).min();
        let likelihood = |goal: &Goal| -> f32 {
            goal.tiles.beyond(held).iter().map(|kind| f32::from(self.position.left(kind))).product()
        };
        let is_nearest = |goal: &&Goal| Some(goal.tiles.count_beyond(held)) == nearest;
        let mut likeliest: Vec<(&Goal, f32)> =
            self.goals.iter().filter(is_nearest).map(|goal| (goal, likelihood(goal))).collect();
        likeliest.sort_by(|a, b| b.1.total_cmp(&a.1));
        likeliest.truncate(MOST_SCORED);

        let (mut han, mut total): (Vec<(super::Yaku, f32)>, f32) = (Vec::new(), 0.);
        for (goal, likelihood) in likeliest {
            let wins =
                goal.tiles.beyond(held).iter().filter_map(|last| pricer.itemised(goal, last));
            for Score { yaku, .. } in wins {
                total += likelihood;
                for ScoredYaku { yaku, han: its_han } in yaku {
                    match han.iter_mut().find(|(known, _)| *known == yaku) {
                        Some((_, sum)) => *sum += likelihood * f32::from(its_han),
                        None => han.push((yaku, likelihood * f32::from(its_han))),
                    }
                }
            }
        }
        han.into_iter().map(|(yaku, sum)| (yaku, sum / total.max(1.))).collect()
    }
}

//! How often a hand will win, and for how much, if it is played for points on average.
//!
//! An [`Outlook`] answers that for the hands that one position can become. It lists the nearby
//! complete hands once (`goals`), and then follows the draws and calls that lead to them (`search`).
//! A ready hand is priced by `pricing`, and `curve` works its figures back to the present turn.
//! The [`Model`] says what is counted.

mod curve;
mod goals;
mod layers;
mod model;
#[cfg(any(test, feature = "oracle"))]
pub(crate) mod plain;
mod pricing;
mod search;
mod stances;

pub(super) use model::Model;
pub(crate) use model::{Chances, Unranked};
pub(crate) use stances::{Odds, ReadyHand, Stances};

use super::Yaku;
use crate::mahjong::{Counts, KindSet, Position};
use goals::Goal;
use layers::Layers;
use pricing::{Pricer, Scale};
use search::Search;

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
        let reach = shanten as u8 + 1 + spare_turns;
        let pricer = Pricer::new(position, model, Scale::Points);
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

    /// How a closed `hand` with these `waits` could wait.
    pub fn ready_hand(&self, hand: &Counts, waits: KindSet) -> ReadyHand {
        let by_weight = Pricer::new(self.position, self.model, Scale::Weight);
        stances::ready_hand(self.position, [&self.search.pricer, &by_weight], hand, waits)
    }

    /// The han that each yaku, and the dora, bring on average to the likeliest wins of `hand`.
    pub fn likely_han(&self, hand: &Counts) -> Vec<(Yaku, f32)> {
        let held = Layers::of(hand);
        let pricer = &self.search.pricer;
        let mut han: Vec<(Yaku, f32)> = Vec::new();
        let mut total: f32 = 0.;
        for (goal, likelihood) in self.likeliest_goals(held) {
            for last in goal.tiles.beyond(held).iter() {
                let Some(score) = pricer.itemised(goal, last) else { continue };
                total += likelihood;
                for item in score.yaku {
                    let share = likelihood * f32::from(item.han);
                    match han.iter_mut().find(|(known, _)| *known == item.yaku) {
                        Some((_, sum)) => *sum += share,
                        None => han.push((item.yaku, share)),
                    }
                }
            }
        }
        for (_, sum) in &mut han {
            *sum /= total.max(1.);
        }
        han
    }

    /// The likeliest of the nearest goals, each with the number of ways to draw it.
    fn likeliest_goals(&self, held: Layers) -> Vec<(&Goal, f32)> {
        const MOST_SCORED: usize = 120;
        let nearest = self.goals.iter().map(|goal| goal.tiles.count_beyond(held)).min();
        let mut likeliest = Vec::new();
        for goal in &self.goals {
            if Some(goal.tiles.count_beyond(held)) != nearest {
                continue;
            }
            let mut ways: f32 = 1.;
            for kind in goal.tiles.beyond(held).iter() {
                ways *= f32::from(self.position.left(kind));
            }
            likeliest.push((goal, ways));
        }
        likeliest.sort_by(|a, b| b.1.total_cmp(&a.1));
        likeliest.truncate(MOST_SCORED);
        likeliest
    }
}

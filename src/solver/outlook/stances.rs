//! The ways in which a closed hand that is ready could wait, now or after one more draw.

use super::layers::Layers;
use super::pricing::Pricer;
use crate::mahjong::{Counts, KindSet, Position};
use crate::solver::efficiency::spare_kinds;
use crate::solver::group::Groups;

/// One wait, in one stance.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Odds {
    /// How many tiles win. A tile that can also be won by ron counts as more than one.
    pub tiles: f32,
    pub per_win: f32,
    /// What a win counts for in a forecast, on average.
    pub weight: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Stances {
    pub riichi: Odds,
    pub dama: Odds,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ReadyHand {
    pub now: Stances,
    /// Each draw that allows a better wait: how many tiles it is, and the best wait that it leads to.
    pub upgrades: Vec<(f32, Stances)>,
}

/// `pricers` are one by points, and one by weight.
pub(super) fn ready_hand(
    position: &Position,
    pricers: [&Pricer; 2],
    hand: &Counts,
    waits: KindSet,
) -> ReadyHand {
    let tiles = Layers::of(hand);
    let now = stances(pricers, tiles);
    let mut upgrades = Vec::new();
    for drawn in (KindSet::ALL - waits).iter().filter(|&kind| position.left(kind) > 0) {
        let mut best = now;
        for cut in
            (spare_kinds(&hand.with(drawn), position.rules().is_sanma()) - drawn.into()).iter()
        {
            let changed = stances(pricers, tiles.with(drawn).without(cut));
            if changed.merit() > best.merit() {
                best = changed;
            }
        }
        if best != now {
            upgrades.push((position.left(drawn).into(), best));
        }
    }
    ReadyHand { now, upgrades }
}

fn stances(pricers: [&Pricer; 2], tiles: Layers) -> Stances {
    let [riichi, dama] = [true, false].map(|declares| {
        let [by_points, by_weight] =
            pricers.map(|pricer| pricer.wait(tiles, Groups::default(), declares));
        let ending = if by_points.tiles > 0. { pricers[0].ending } else { 0. };
        Odds {
            tiles: by_points.tiles,
            per_win: by_points.mean_points - ending,
            weight: by_weight.mean_points - ending,
        }
    });
    Stances { riichi, dama }
}

impl Stances {
    /// Enough to choose among the waits that one draw allows.
    fn merit(self) -> f32 {
        self.riichi.tiles * self.riichi.weight + self.dama.tiles * self.dama.weight
    }
}

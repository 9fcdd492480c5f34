//! The exact chances of a player who draws alone, and keeps only what brings the hand closer.
//!
//! Such a player never cuts a tile that they kept, nor keeps one of a kind that they cut: either
//! would reach the same hand in fewer steps than its shanten allows. So a hand's tiles alone tell
//! what has been drawn, and are the whole key under which it is remembered.

use std::array;

use rustc_hash::FxHashMap;

use super::Unranked;
use super::curve::{Curve, Wall};
use crate::mahjong::{Counts, Kind, KindSet, Position};
use crate::solver::efficiency::{progress, spare_kinds};
use crate::solver::scoring::TsumoScorer;
use crate::solver::{Score, needed_by, search};

const DEEPEST: i8 = 3;
/// How many positions one search may remember. That is under 25 MiB, and ten times the
/// most that was seen in real games.
const BUDGET: usize = 50_000;
/// Thirteen orphans, waiting on every one.
const WIDEST_WAIT: u32 = 39;

/// Each figure is the most that later cuts can make of that one figure.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Chances {
    /// Of being ready by the last draw.
    pub ready: f32,
    /// Of a tsumo.
    pub win: f32,
    /// The expected points.
    pub value: f32,
}

/// All that decides the chances of a ready hand.
#[derive(Clone, Copy)]
struct Wait {
    /// How many tiles are left that win with a yaku.
    tiles: u32,
    mean_points: f32,
}

/// Its methods give nothing once the budget is spent.
pub(in crate::solver) struct Search<'a> {
    start: Counts,
    left_at_start: [u8; Kind::COUNT],
    is_sanma: bool,
    budget: usize,
    wall: Wall,
    scorer: TsumoScorer<'a>,
    /// The curve of a ready hand whose wins are worth one point, by how many tiles win.
    by_wait_size: [Curve; WIDEST_WAIT as usize + 1],
    waits: FxHashMap<Counts, Wait>,
    /// Places in `curves`, which keeps the table small enough to stay in the cache.
    unready: FxHashMap<Counts, usize>,
    curves: Vec<Curve>,
    /// The cuts from each hand that has just drawn, which is reached once for every order of draws.
    spare: FxHashMap<Counts, KindSet>,
}

impl<'a> Search<'a> {
    /// For a hand with the extra tile, whose best cut leaves it at `shanten`.
    pub fn within_reach(position: &'a Position, shanten: i8) -> Result<Self, Unranked> {
        if position.hand().missing_groups() > 0 {
            return Err(Unranked::ShortHand);
        } else if shanten > DEEPEST {
            return Err(Unranked::TooFar);
        }
        let mut left_at_start = [0; Kind::COUNT];
        KindSet::ALL.iter().for_each(|kind| left_at_start[kind.index()] = position.left(kind));
        let wall = Wall::new(left_at_start.map(u32::from).iter().sum(), position.draws());
        Ok(Self {
            start: *position.hand().counts(),
            left_at_start,
            is_sanma: position.rules().is_sanma(),
            budget: BUDGET,
            wall,
            scorer: TsumoScorer::new(position),
            by_wait_size: array::from_fn(|tiles| wall.waiting_on(tiles as u32)),
            waits: FxHashMap::default(),
            unready: FxHashMap::default(),
            curves: Vec::new(),
            spare: FxHashMap::default(),
        })
    }

    pub const fn draws(&self) -> usize {
        self.wall.draws()
    }

    /// Of the hand that a cut leaves, at the best `shanten` that any cut does.
    pub fn chances(&mut self, hand: Counts, shanten: i8) -> Option<Chances> {
        let [ready, win, value, _] = self.best_of([hand], shanten)?.before(0);
        // Rounding can take a certainty a hair past 1.
        Some(Chances { ready: ready.min(1.), win: win.min(1.), value })
    }

    /// The share of a 1-shanten hand's helpful draws that can leave `tiles` or more to win on.
    pub fn share_waiting_on(&mut self, hand: Counts, tiles: u32) -> Option<f32> {
        let (mut good, mut all) = (0., 0.);
        for kind in progress(&hand, self.is_sanma).1.iter() {
            let left = f32::from(self.left(&hand, kind));
            let mut waits = self.after_cuts(hand.with(kind)).filter_map(|it| self.wait(it));
            good += if left > 0. && waits.any(|it| it.tiles >= tiles) { left } else { 0. };
            all += left;
        }
        (all > 0.).then(|| good / all)
    }

    /// The win at the end of the draws that add most to the hand's value.
    pub fn typical_win(&mut self, hand: Counts, shanten: i8) -> Option<Score> {
        let weighted = |search: &Self, kind, points| f32::from(search.left(&hand, kind)) * points;
        let mut most = (0., None);
        let readings = search::readings(&hand);
        for kind in progress(&hand, self.is_sanma).1.iter() {
            if self.left(&hand, kind) == 0 {
                continue;
            }
            let mut offer = |weight: f32, next| {
                if weight > most.0 {
                    most = (weight, Some((kind, next)));
                }
            };
            if shanten == 0 {
                let points = self.scorer.points(&hand, &readings, kind);
                offer(weighted(self, kind, points as f32), hand);
                continue;
            }
            for next in self.after_cuts(hand.with(kind)) {
                let value = self.chances(next, shanten - 1)?.value;
                offer(weighted(self, kind, value), next);
            }
        }
        match most.1? {
            (winning, _) if shanten == 0 => self.scorer.in_full(&hand, winning),
            (_, next) => self.typical_win(next, shanten - 1),
        }
    }

    fn has_room(&self) -> Option<()> {
        (self.waits.len() + self.curves.len() < self.budget).then_some(())
    }

    fn left(&self, hand: &Counts, kind: Kind) -> u8 {
        self.left_at_start[kind.index()] - hand.get(kind).saturating_sub(self.start.get(kind))
    }

    /// The hands left by each cut that keeps the shanten.
    fn after_cuts(&mut self, drawn: Counts) -> impl Iterator<Item = Counts> + use<> {
        if self.spare.len() == BUDGET {
            self.spare.clear();
        }
        let spare = self.spare.entry(drawn).or_insert_with(|| spare_kinds(&drawn, self.is_sanma));
        spare.iter().filter_map(move |cut| drawn.without([cut]))
    }

    fn best_of(&mut self, hands: impl IntoIterator<Item = Counts>, shanten: i8) -> Option<Curve> {
        let mut best = Curve::default();
        for hand in hands {
            if shanten == 0 {
                let Wait { tiles, mean_points } = self.wait(hand)?;
                best.raise_to(&self.by_wait_size[tiles as usize], mean_points);
            } else {
                let place = self.place_of_curve(hand, shanten)?;
                best.raise_to(&self.curves[place], 1.);
            }
        }
        Some(best)
    }

    fn place_of_curve(&mut self, hand: Counts, shanten: i8) -> Option<usize> {
        if let Some(&place) = self.unready.get(&hand) {
            return Some(place);
        }
        self.has_room()?;
        let (mut tiles, mut outcomes) = (0, Curve::default());
        for kind in progress(&hand, self.is_sanma).1.iter() {
            let left = self.left(&hand, kind);
            if left > 0 {
                let choices = self.after_cuts(hand.with(kind));
                outcomes.add(&self.best_of(choices, shanten - 1)?, left);
                tiles += u32::from(left);
            }
        }
        let place = self.curves.len();
        self.curves.push(self.wall.improving_on(tiles, &outcomes));
        self.unready.insert(hand, place);
        Some(place)
    }

    fn wait(&mut self, hand: Counts) -> Option<Wait> {
        if let Some(&wait) = self.waits.get(&hand) {
            return Some(wait);
        }
        self.has_room()?;
        let readings = search::readings(&hand);
        let (mut tiles, mut all_points) = (0, 0);
        for kind in needed_by(&readings).iter() {
            let left = u32::from(self.left(&hand, kind));
            let points = if left > 0 { self.scorer.points(&hand, &readings, kind) } else { 0 };
            tiles += if points > 0 { left } else { 0 };
            all_points += left * points;
        }
        let wait = Wait { tiles, mean_points: all_points as f32 / tiles.max(1) as f32 };
        self.waits.insert(hand, wait);
        Some(wait)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mahjong::{hand, position};

    #[test]
    fn a_search_stops_at_its_budget() {
        let position = position("34678m2355p34688s");
        let kept = *hand("34678m2355p3488s").counts();
        let mut search = Search { budget: 20, ..Search::within_reach(&position, 2).unwrap() };
        assert_eq!(search.chances(kept, 2), None);
        assert!(search.waits.len() + search.curves.len() <= 20 + 2);
        search.budget = BUDGET;
        assert_eq!(
            search.chances(kept, 2),
            Search::within_reach(&position, 2).unwrap().chances(kept, 2)
        );
    }
}

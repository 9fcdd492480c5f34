//! The exact chances of a player who draws alone, and keeps only what brings the hand closer.
//!
//! Such a player never cuts a drawn tile that they kept, nor keeps a draw of a kind that they cut:
//! either would reach the same hand in fewer steps than its shanten allows. So a hand's tiles alone
//! tell what has been drawn. Hands that differ only in tiles which no [`Goal`] can use are worked
//! out once.

use rustc_hash::FxHashMap;

use super::curve::{Curve, Wall};
use super::discards::Discard;
use super::goals::{Draws, Goal, Slots, Start};
use super::pricing::Pricer;
use crate::mahjong::{Counts, Kind, KindSet, Position};
use crate::solver::efficiency::{progress, spare_kinds};
use crate::solver::{Score, needed_by, search};

/// Why no chances were worked out, so that cuts are ranked by their tiles left instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unranked {
    ShortHand,
    TooFar,
    OverBudget,
}

/// The highest shanten that is searched.
const DEEPEST: i8 = 3;
/// How many hands one search may remember. That many take under 25 MiB, and are over ten times the
/// most that was seen in real games.
const BUDGET: usize = 50_000;
/// The most tiles that a hand can wait on: three each of the thirteen orphans.
const WIDEST_WAIT: u32 = 39;

/// A hand's chances over the draws that are left. Each figure assumes the later cuts that are best
/// for that figure alone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Chances {
    /// The chance of being ready by the last draw.
    pub ready: f32,
    /// The chance of winning by tsumo.
    pub win: f32,
    /// The expected points.
    pub value: f32,
}

/// A ready hand's wait, reduced to the two numbers that decide its chances.
#[derive(Clone, Copy)]
struct PricedWait {
    /// How many tiles are left that win with a yaku.
    tiles: u32,
    mean_points: f32,
}

/// A hand that the search has reached: the tiles drawn, and the starting tiles still held.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Path {
    drawn: Draws,
    held: Slots,
}

/// A memoised search for the chances of one position's cuts. Once its `budget` of remembered hands
/// is spent, a method that needs to remember another returns `None`.
pub(super) struct Search<'a> {
    start: Start,
    goals: Vec<Goal>,
    left_at_start: [u8; Kind::COUNT],
    is_sanma: bool,
    budget: usize,
    wall: Wall,
    pricer: Pricer<'a>,
    /// The curve of a ready hand whose wins are worth one point, by how many tiles win.
    by_wait_size: [Option<Box<Curve>>; WIDEST_WAIT as usize + 1],
    waits: FxHashMap<Path, PricedWait>,
    /// The index in `curves` of each hand that is not ready. Indexes keep this map small enough to
    /// stay in the CPU's cache.
    unready: FxHashMap<Path, usize>,
    curves: Vec<Curve>,
}

impl<'a> Search<'a> {
    /// Prepares a search for a hand with the extra tile, whose best cut leaves it at `shanten`.
    pub fn within_reach(position: &'a Position, shanten: i8) -> Result<Self, Unranked> {
        if position.hand().missing_groups() > 0 {
            return Err(Unranked::ShortHand);
        } else if shanten > DEEPEST {
            return Err(Unranked::TooFar);
        }
        let mut left_at_start = [0; Kind::COUNT];
        KindSet::ALL.iter().for_each(|kind| left_at_start[kind.index()] = position.left(kind));
        let wall = Wall::new(left_at_start.map(u32::from).iter().sum(), position.draws());
        let start = Start::new(*position.hand().counts(), shanten as u8 + 1, position.rules());
        Ok(Self {
            // The waits of a ready hand are found from its readings.
            goals: if shanten > 0 { start.goals() } else { Vec::new() },
            start,
            left_at_start,
            is_sanma: position.rules().is_sanma(),
            budget: BUDGET,
            wall,
            pricer: Pricer::new(position),
            by_wait_size: [const { None }; _],
            waits: FxHashMap::default(),
            unready: FxHashMap::default(),
            curves: Vec::new(),
        })
    }

    pub const fn draws(&self) -> usize {
        self.wall.draws()
    }

    /// The chances of `hand`, which is left after a cut. Its `shanten` must be the lowest that any
    /// cut could leave.
    pub fn chances(&mut self, hand: Counts, shanten: i8) -> Option<Chances> {
        let path = self.path_to(&hand);
        let mut curve = Curve::default();
        if shanten == 0 {
            self.raise_by_wait(&mut curve, path)?;
        } else {
            let within_reach = self.goals.iter().filter(|goal| goal.keeps & !path.held == 0);
            let left_of = |&goal: &Goal| path.drawn.indexes().try_fold(goal, Goal::after);
            let goals: Vec<Goal> = within_reach.filter_map(left_of).collect();
            let touched = goals.iter().fold(0, |all, goal| all | goal.touches);
            self.raise_by_curve(&mut curve, path, touched, shanten, || goals)?;
        }
        let [ready, win, value, _] = curve.before(0);
        // Rounding can take a certainty a hair past 1.
        Some(Chances { ready: ready.min(1.), win: win.min(1.), value })
    }

    /// The share of a 1-shanten hand's helpful draws that can leave `tiles` or more to win on.
    pub fn share_waiting_on(&mut self, hand: Counts, tiles: u32) -> Option<f32> {
        let (mut good, mut all) = (0., 0.);
        for kind in progress(&hand, self.is_sanma).1.iter() {
            let left = f32::from(self.left(&hand, kind));
            let ready = self.after_cuts(hand.with(kind));
            let mut waits = ready.filter_map(|kept| self.wait(self.path_to(&kept)));
            good += if left > 0. && waits.any(|wait| wait.tiles >= tiles) { left } else { 0. };
            all += left;
        }
        (all > 0.).then(|| good / all)
    }

    /// The win that the hand reaches by taking, at each step, the draw that adds most to its value.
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
                let points = self.pricer.points(&hand, &readings, kind);
                offer(weighted(self, kind, points as f32), hand);
                continue;
            }
            for next in self.after_cuts(hand.with(kind)) {
                let value = self.chances(next, shanten - 1)?.value;
                offer(weighted(self, kind, value), next);
            }
        }
        match most.1? {
            (winning, _) if shanten == 0 => self.pricer.itemised(&hand, winning),
            (_, next) => self.typical_win(next, shanten - 1),
        }
    }

    fn has_room(&self) -> Option<()> {
        (self.waits.len() + self.curves.len() < self.budget).then_some(())
    }

    fn left(&self, hand: &Counts, kind: Kind) -> u8 {
        self.left_at_start[kind.index()] - hand.get(kind).saturating_sub(self.start.tiles.get(kind))
    }

    /// The hands left by each cut that keeps the shanten.
    fn after_cuts(&self, drawn: Counts) -> impl Iterator<Item = Counts> + use<> {
        spare_kinds(&drawn, self.is_sanma).iter().filter_map(move |cut| drawn.without([cut]))
    }

    fn path_to(&self, hand: &Counts) -> Path {
        let copies = |kind: Kind| {
            let drawn = hand.get(kind).saturating_sub(self.start.tiles.get(kind));
            std::iter::repeat_n(kind.index(), drawn.into())
        };
        let drawn = hand.at_least(1).iter().flat_map(copies).fold(Draws::default(), Draws::with);
        Path { drawn, held: self.start.held_by(hand) }
    }

    /// Raises `best` to the curve of the ready hand at `path`.
    fn raise_by_wait(&mut self, best: &mut Curve, path: Path) -> Option<()> {
        let PricedWait { tiles, mean_points } = self.wait(path)?;
        let known = &mut self.by_wait_size[tiles as usize];
        best.raise_to(known.get_or_insert_with(|| self.wall.waiting_on(tiles).into()), mean_points);
        Some(())
    }

    /// Raises `best` to the curve of the hand at `path`, which is not ready. `goals` lists the
    /// goals that the hand can still reach, and `touched` is the union of their `touches`.
    fn raise_by_curve(
        &mut self,
        best: &mut Curve,
        path: Path,
        touched: Slots,
        shanten: i8,
        goals: impl FnOnce() -> Vec<Goal>,
    ) -> Option<()> {
        let key = Path { held: path.held & touched, ..path };
        let place = match self.unready.get(&key) {
            Some(&place) => place,
            None => {
                self.has_room()?;
                let curve = self.curve(path, shanten, &goals())?;
                self.unready.insert(key, self.curves.len());
                self.curves.push(curve);
                self.curves.len() - 1
            }
        };
        best.raise_to(&self.curves[place], 1.);
        Some(())
    }

    /// Works out the curve of a hand that is not ready, from the best cut after each helpful draw.
    fn curve(&mut self, path: Path, shanten: i8, goals: &[Goal]) -> Option<Curve> {
        // For each draw: the cuts that it allows, and for each cut the slots that the surviving
        // goals touch.
        let mut choices = [(0, [0; Slots::BITS as usize]); Kind::COUNT];
        let (outermost, mut helpful) = (self.start.outermost(path.held), 0);
        for goal in goals {
            for draw in goal.needs.indexes() {
                let (cuts, touched) = &mut choices[draw];
                helpful |= 1 << draw;
                *cuts |= outermost & !goal.keeps;
                each_slot(outermost & !goal.keeps).for_each(|cut| touched[cut] |= goal.touches);
            }
        }
        let (mut tiles, mut outcomes) = (0, Curve::default());
        for draw in KindSet::from_bits(helpful).iter().map(Kind::index) {
            let taken = path.drawn.indexes().filter(|&earlier| earlier == draw).count() as u8;
            let left = self.left_at_start[draw] - taken;
            if left == 0 {
                continue;
            }
            let (drawn, (cuts, touched)) = (path.drawn.with(draw), &choices[draw]);
            let mut best = Curve::default();
            for cut in each_slot(*cuts) {
                let next = Path { drawn, held: path.held & !(1 << cut) };
                let kept = goals.iter().filter(|goal| goal.keeps & 1 << cut == 0);
                let goals = || kept.filter_map(|goal| goal.after(draw)).collect();
                match shanten {
                    1 => self.raise_by_wait(&mut best, next)?,
                    _ => self.raise_by_curve(&mut best, next, touched[cut], shanten - 1, goals)?,
                }
            }
            outcomes.add(&best, left);
            tiles += u32::from(left);
        }
        Some(self.wall.improving_on(tiles, &outcomes))
    }

    fn wait(&mut self, path: Path) -> Option<PricedWait> {
        if let Some(&wait) = self.waits.get(&path) {
            return Some(wait);
        }
        self.has_room()?;
        let hand = self.start.hand_of(path.held, path.drawn);
        let readings = search::readings(&hand);
        let (mut tiles, mut all_points) = (0, 0);
        for kind in needed_by(&readings).iter() {
            let left = u32::from(self.left(&hand, kind));
            let points = if left > 0 { self.pricer.points(&hand, &readings, kind) } else { 0 };
            tiles += if points > 0 { left } else { 0 };
            all_points += left * points;
        }
        let wait = PricedWait { tiles, mean_points: all_points as f32 / tiles.max(1) as f32 };
        self.waits.insert(path, wait);
        Some(wait)
    }
}

/// The chances of each cut that keeps the hand closest. `discards` are all of the position's, in order.
pub(crate) fn chances(position: &Position, discards: &[Discard]) -> Option<Vec<(Kind, Chances)>> {
    let shanten = discards.first()?.shanten;
    let mut search = Search::within_reach(position, shanten).ok()?;
    let closest = discards.iter().take_while(|cut| cut.shanten == shanten);
    closest.map(|cut| Some((cut.kind, search.chances(cut.kept, shanten)?))).collect()
}

fn each_slot(slots: Slots) -> impl Iterator<Item = usize> {
    let rests = std::iter::successors(Some(slots), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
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

//! Follows every draw and call that leads to a goal, and the best cut after each.
//!
//! A [`Node`] is a hand with the number of useful turns that it may still take, its *reach*. Its
//! [`Aim`]s are the goals within that reach. While the reach is more than the nearest goal needs,
//! a turn can go on a change of shape. Hands that differ only in tiles which no aim can use are
//! worked out once.

use rustc_hash::FxHashMap;

use super::Model;
use super::curve::{Curve, PricedWait, Turn, Wall};
use super::goals::Goal;
use super::layers::{Layers, Packed};
use super::pricing::Pricer;
use crate::mahjong::{Counts, Kind, KindSet, Position};
use crate::solver::Group;
use crate::solver::figures::Stage;
use crate::solver::group::Groups;

/// A search remembers at most this many hands, which take under 20 MiB. A ready hand takes a
/// fraction of the room that any other does, and counts as that fraction.
const BUDGET: usize = 40_000;
const READY_HANDS_IN_ONE: usize = 3;
/// Waits are told apart to this fraction of a tile, so that their curves can be shared.
const STEPS_IN_A_TILE: f32 = 32.;
/// At a table, a hand is not followed if it has less than this share of the helpful tiles that
/// another cut, or keeping the shape, would leave. So narrow a hand is hardly ever the best.
const LEAST_WIDTH: f32 = 0.75;

#[derive(Clone, Copy)]
struct Node {
    /// The concealed tiles, and those of the groups in `called`.
    tiles: Layers,
    /// The groups that were called in the search, as opposed to before it.
    called: Groups,
    reach: u8,
}

impl Node {
    fn aims<'g>(&self, goals: &'g [Goal]) -> Vec<Aim<'g>> {
        let mut aims = Vec::new();
        for goal in goals {
            let distance = goal.tiles.count_beyond(self.tiles);
            if distance <= self.reach {
                aims.push(Aim::new(goal, self.tiles, distance));
            }
        }
        aims
    }
}

/// A goal as one hand sees it.
#[derive(Clone, Copy)]
struct Aim<'g> {
    goal: &'g Goal,
    needs: KindSet,
    spares: KindSet,
    distance: u8,
}

impl<'g> Aim<'g> {
    fn new(goal: &'g Goal, tiles: Layers, distance: u8) -> Self {
        Self { goal, needs: goal.tiles.beyond(tiles), spares: tiles.beyond(goal.tiles), distance }
    }

    /// The aim as `next` sees it, after `drawn` came and `cut` went, if it is still within reach.
    fn after(&self, drawn: Kind, cut: Kind, next: &Node) -> Option<Self> {
        let distance = self.distance + u8::from(!self.spares.contains(cut))
            - u8::from(self.needs.contains(drawn));
        (distance <= next.reach).then(|| Self::new(self.goal, next.tiles, distance))
    }
}

/// The cuts that one draw or call allows.
struct Cuts {
    /// The cuts after which the hand is a step closer.
    closer: KindSet,
    all: KindSet,
    /// For each cut, the kinds in any goal that is then still within reach.
    in_use: [KindSet; Kind::COUNT],
    /// For each cut, the kinds that the nearest goals then need. The tile that came may be among them.
    helpful: [KindSet; Kind::COUNT],
}

impl Cuts {
    /// `aims` are those that need the tile which came.
    fn new(aims: &[Aim], nearest: u8) -> Self {
        let none = KindSet::default();
        let mut cuts = Self { closer: none, all: none, in_use: [none; _], helpful: [none; _] };
        let mut from_nearest = [none; Kind::COUNT];
        for aim in aims {
            cuts.all = cuts.all | aim.spares;
            let is_nearest = aim.distance == nearest;
            let needs = if is_nearest { &mut from_nearest } else { &mut cuts.helpful };
            cuts.closer = cuts.closer | if is_nearest { aim.spares } else { none };
            for cut in aim.spares.iter() {
                cuts.in_use[cut.index()] = cuts.in_use[cut.index()] | aim.goal.tiles.kinds();
                needs[cut.index()] = needs[cut.index()] | aim.needs;
            }
        }
        for cut in cuts.closer.iter() {
            cuts.helpful[cut.index()] = from_nearest[cut.index()];
        }
        cuts
    }
}

/// A memoised search. Once its budget is spent, a method that must remember a hand returns `None`.
pub(super) struct Search<'a> {
    pub wall: Wall,
    model: Model,
    pub pricer: Pricer<'a>,
    opponents: u8,
    budget: usize,
    /// The curve of a ready hand whose wins are not yet priced, by the size of its wait,
    /// without riichi and with it.
    by_wait_size: Vec<[Option<Box<Curve>>; 2]>,
    waits: FxHashMap<(Packed, Groups), PricedWait>,
    /// The index in `curves` of each hand that is not ready. Indexes keep this map small.
    unready: FxHashMap<(Packed, Groups, u8), u32>,
    curves: Vec<Curve>,
}

impl<'a> Search<'a> {
    pub fn new(position: &Position, model: Model, pricer: Pricer<'a>) -> Self {
        Self {
            wall: Wall::new(position, model, pricer.ending),
            model,
            pricer,
            opponents: position.rules().players - 1,
            budget: BUDGET,
            by_wait_size: Vec::new(),
            waits: FxHashMap::default(),
            unready: FxHashMap::default(),
            curves: Vec::new(),
        }
    }

    /// The curve of `hand`, which may take `reach` useful turns to one of `goals`.
    pub fn from(&mut self, hand: &Counts, goals: &[Goal], reach: u8) -> Option<Curve> {
        let node = Node { tiles: Layers::of(hand), called: Groups::default(), reach };
        let aims = node.aims(goals);
        if !aims.iter().any(|aim| aim.distance == 1) {
            return self.curve(node, &aims);
        }
        // A hand that is ready now may wait quietly for a better shape, or declare riichi.
        let quiet = self.pricer.wait(node.tiles, node.called, false);
        let mut turn = Turn::default();
        turn.win_on(quiet.tiles, quiet.mean_points, false);
        if reach > 1 {
            self.add_draws(&mut turn, node, &aims, 1)?;
        }
        let mut best = self.wall.rewind(&turn, Stage::Ready);
        let wait = self.pricer.wait(node.tiles, node.called, true);
        best.raise_to_priced(
            &self.wall.waiting_on(wait.tiles, wait.stage()),
            &wait,
            false,
            self.model,
        );
        Some(best)
    }

    /// Works out the curve of a hand that is not ready.
    fn curve(&mut self, node: Node, aims: &[Aim]) -> Option<Curve> {
        let Some(nearest) = aims.iter().map(|aim| aim.distance).min() else {
            return Some(Curve::default());
        };
        let mut turn = Turn::default();
        if node.reach == 2 {
            self.add_last_draws(&mut turn, node, aims)?;
        } else {
            self.add_draws(&mut turn, node, aims, nearest)?;
        }
        self.add_calls(&mut turn, node, aims, nearest)?;
        Some(self.wall.rewind(&turn, Stage::Unready))
    }

    /// Like [`Self::add_draws`], for a hand that can only become ready. Most hands of a search are
    /// such, and their cuts need no aims of their own.
    fn add_last_draws(&mut self, turn: &mut Turn, node: Node, aims: &[Aim]) -> Option<()> {
        let mut cuts_after = [KindSet::default(); Kind::COUNT];
        let mut helpful = KindSet::default();
        for aim in aims {
            helpful = helpful | aim.needs;
            for drawn in aim.needs.iter() {
                cuts_after[drawn.index()] = cuts_after[drawn.index()] | aim.spares;
            }
        }
        for drawn in helpful.iter() {
            let left = self.pricer.left(node.tiles, drawn);
            if left > 0 {
                let mut best = Curve::default();
                self.raise_by_cuts(
                    &mut best,
                    node.tiles.with(drawn),
                    node.called,
                    cuts_after[drawn.index()],
                )?;
                turn.keep(left.into(), &best);
            }
        }
        Some(())
    }

    /// Raises `best` to the curve of each ready hand that one of the `cuts` leaves of `tiles`.
    fn raise_by_cuts(
        &mut self,
        best: &mut Curve,
        tiles: Layers,
        called: Groups,
        cuts: KindSet,
    ) -> Option<()> {
        self.has_room()?;
        let mut raised: Option<PricedWait> = None;
        for cut in cuts.iter() {
            let wait = self.priced(tiles.without(cut), called);
            if raised.is_none_or(|other| {
                wait.tiles > other.tiles || wait.mean_points > other.mean_points
            }) {
                self.raise_by_wait(best, &wait, called);
                raised = Some(wait);
            }
        }
        Some(())
    }

    fn add_draws(&mut self, turn: &mut Turn, node: Node, aims: &[Aim], nearest: u8) -> Option<()> {
        // While a turn is to spare, a nearest goal outlives a draw or a cut that does not suit it.
        let roomy: Vec<Aim> =
            aims.iter().filter(|aim| aim.distance < node.reach).copied().collect();
        let in_roomy = union(&roomy, |aim| aim.goal.tiles.kinds());
        let winning =
            if nearest == 1 { union(&roomy, |aim| aim.needs) } else { KindSet::default() };

        let width = self.pricer.left_at_start(union(&roomy, |aim| aim.needs));
        let mut needing = Vec::with_capacity(aims.len());
        for drawn in (union(aims, |aim| aim.needs) - winning).iter() {
            let left = self.pricer.left(node.tiles, drawn);
            if left == 0 {
                continue;
            }
            needing.clear();
            needing.extend(aims.iter().filter(|aim| aim.needs.contains(drawn)));
            let cuts = Cuts::new(&needing, nearest);
            let followed = self.worth_following(&cuts, drawn, nearest, width);
            if followed.is_empty() {
                continue;
            }
            let mut best = Curve::default();
            for cut in followed.iter() {
                let next = Node {
                    tiles: node.tiles.with(drawn).without(cut),
                    reach: node.reach - 1,
                    ..node
                };
                let distance = nearest - u8::from(cuts.closer.contains(cut));
                let others = roomy.iter().filter(|aim| !aim.needs.contains(drawn));
                let aims = || {
                    let mut kept = Vec::with_capacity(needing.len() + roomy.len());
                    for aim in needing.iter().chain(others) {
                        kept.extend(aim.after(drawn, cut, &next));
                    }
                    kept
                };
                self.raise(&mut best, &next, distance, cuts.in_use[cut.index()] | in_roomy, aims)?;
            }
            match cuts.closer.is_empty() {
                true => turn.optional_draws.push((left.into(), best)),
                false => turn.keep(left.into(), &best),
            }
        }
        Some(())
    }

    /// The `cuts` that are not far narrower than another, or than the hand's present `width`.
    fn worth_following(&self, cuts: &Cuts, drawn: Kind, nearest: u8, width: u32) -> KindSet {
        if matches!(self.model, Model::Alone) || nearest == 1 {
            return cuts.all;
        }
        // A ready hand's worth rests on more than its width, and is cheap to work out.
        let mut followed = if nearest == 2 { cuts.closer } else { KindSet::default() };
        let sideways = cuts.all - cuts.closer;
        for (rivals, least) in [(cuts.closer - followed, 0), (sideways, width)] {
            let mut widths = [0; Kind::COUNT];
            let mut widest = least;
            for cut in rivals.iter() {
                widths[cut.index()] =
                    self.pricer.left_at_start(cuts.helpful[cut.index()] - drawn.into());
                widest = widest.max(widths[cut.index()]);
            }
            for cut in rivals.iter() {
                if widths[cut.index()] as f32 >= LEAST_WIDTH * widest as f32 {
                    followed.insert(cut);
                }
            }
        }
        followed
    }

    /// Adds each pon and chi that gains a step towards a goal that allows one. After a call, no turn is to spare.
    fn add_calls(&mut self, turn: &mut Turn, node: Node, aims: &[Aim], nearest: u8) -> Option<()> {
        let Some(rates) = self.model.rates() else { return Some(()) };
        let is_open_to_calls = |aim: &&Aim| aim.goal.can_open && aim.distance == nearest;
        let aims: Vec<Aim> = aims.iter().filter(is_open_to_calls).copied().collect();
        if aims.is_empty() {
            return Some(());
        }
        let concealed = node.tiles.without_groups(node.called);
        for offered in union(&aims, |aim| aim.needs).iter() {
            let tiles =
                f32::from(self.pricer.left(node.tiles, offered)) * rates.cut_by_others.of(offered);
            let mut pon = None;
            let mut chi = None;
            let held = concealed.with(offered);
            for group in Group::containing(offered).filter(|_| tiles > 0.) {
                let is_held = Layers::from_iter(group.kinds()).beyond(held).is_empty();
                let best = match group {
                    Group::Triplet(_) if is_held => &mut pon,
                    // Three players play without chi.
                    Group::Run(_) if is_held && self.opponents == 3 => &mut chi,
                    _ => continue,
                };
                let has_group = |aim: &&Aim| {
                    aim.needs.contains(offered)
                        && aim.goal.groups.count(group) > node.called.count(group)
                };
                let called = node.called.including(group);
                if nearest == 2 {
                    let mut cuts = KindSet::default();
                    for aim in aims.iter().filter(has_group) {
                        cuts = cuts | aim.spares;
                    }
                    if !cuts.is_empty() {
                        self.raise_by_cuts(
                            best.get_or_insert_default(),
                            node.tiles.with(offered),
                            called,
                            cuts,
                        )?;
                    }
                    continue;
                }
                let fitting: Vec<Aim> = aims.iter().filter(has_group).copied().collect();
                if fitting.is_empty() {
                    continue;
                }
                let cuts = Cuts::new(&fitting, nearest);
                for cut in self.worth_following(&cuts, offered, nearest, 0).iter() {
                    let tiles = node.tiles.with(offered).without(cut);
                    let next = Node { tiles, called, reach: nearest - 1 };
                    let aims = || {
                        fitting.iter().filter_map(|aim| aim.after(offered, cut, &next)).collect()
                    };
                    self.raise(
                        best.get_or_insert_default(),
                        &next,
                        next.reach,
                        cuts.in_use[cut.index()],
                        aims,
                    )?;
                }
            }
            if let Some(curve) = &pon {
                turn.calls.push((tiles * f32::from(self.opponents), *curve));
            }
            if let Some(curve) = &chi {
                turn.calls.push((tiles, *curve));
            }
        }
        Some(())
    }

    /// Raises `best` to the curve of `node`, whose nearest goal is `distance` away. `in_use` has
    /// every kind in its goals, and `aims` lists those if the node turns out to be new.
    fn raise<'g>(
        &mut self,
        best: &mut Curve,
        node: &Node,
        distance: u8,
        in_use: KindSet,
        aims: impl FnOnce() -> Vec<Aim<'g>>,
    ) -> Option<()> {
        if distance == 1 {
            self.has_room()?;
            let wait = self.priced(node.tiles, node.called);
            self.raise_by_wait(best, &wait, node.called);
            return Some(());
        }
        let key = (node.tiles.only(in_use).packed(), node.called, node.reach);
        let place = match self.unready.get(&key) {
            Some(&place) => place as usize,
            None => {
                self.has_room()?;
                let curve = self.curve(*node, &aims())?;
                self.unready.insert(key, self.curves.len() as u32);
                self.curves.push(curve);
                self.curves.len() - 1
            }
        };
        best.raise_to(&self.curves[place], self.model);
        Some(())
    }

    /// The wait of a ready hand, which declares riichi if it is closed.
    fn priced(&mut self, tiles: Layers, called: Groups) -> PricedWait {
        *self
            .waits
            .entry((tiles.packed(), called))
            .or_insert_with(|| self.pricer.wait(tiles, called, true))
    }

    fn raise_by_wait(&mut self, best: &mut Curve, wait: &PricedWait, called: Groups) {
        let size = (wait.tiles * STEPS_IN_A_TILE + 0.5) as usize;
        if self.by_wait_size.len() <= size {
            self.by_wait_size.resize(size + 1, [None, None]);
        }
        let curve = self.by_wait_size[size][usize::from(wait.stage() == Stage::InRiichi)]
            .get_or_insert_with(|| {
                Box::new(self.wall.waiting_on(size as f32 / STEPS_IN_A_TILE, wait.stage()))
            });
        best.raise_to_priced(curve, wait, called != Groups::default(), self.model);
    }

    fn has_room(&self) -> Option<()> {
        (self.curves.len() + self.waits.len() / READY_HANDS_IN_ONE < self.budget).then_some(())
    }
}

fn union(aims: &[Aim], kinds: impl Fn(&Aim) -> KindSet) -> KindSet {
    aims.iter().fold(KindSet::default(), |all, aim| all | kinds(aim))
}

#[test]
fn a_search_stops_at_its_budget() {
    let position = crate::mahjong::position("34678m2355p34688s");
    let kept = *crate::mahjong::hand("34678m2355p3488s").counts();
    let outlook = || super::Outlook::new(&position, 2, Model::Alone).unwrap();
    let mut stopped = outlook();
    stopped.search.budget = 10;
    assert_eq!(stopped.chances(&kept), Err(super::Unranked::OverBudget));
    assert!(stopped.search.curves.len() <= 10 + 2);
    stopped.search.budget = BUDGET;
    assert_eq!(stopped.chances(&kept), outlook().chances(&kept));
}

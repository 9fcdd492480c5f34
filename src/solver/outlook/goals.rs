//! Finds a hand's *goals*: the complete hands that are within some number of draws.
//!
//! A draw is of use only if some goal needs it, and a cut only if that goal can spare the tile. So
//! a search that holds the goals never has to count shanten.

use super::layers::Layers;
use crate::mahjong::{Counts, Kind, KindSet, Ranks, RuleSet, Suit};
use crate::solver::Group;
use crate::solver::group::Groups;

/// A hand with more goals than this is not searched. That many take 5 MiB.
const MOST_GOALS: usize = 120_000;
const EVERY_TILE: Ranks = Ranks::at(1, 0x4_4444_4444);

/// A complete hand less its melds, or the part of one that lies in some of the suits.
#[derive(Clone, Copy, Default)]
pub(super) struct Goal {
    pub tiles: Layers,
    pub groups: Groups,
    /// Seven pairs and thirteen orphans have no groups, and no pair here.
    pub pair: Option<Kind>,
    /// Whether the hand would still be worth something after a call.
    pub can_open: bool,
    /// How many of its tiles the starting hand lacks.
    draws: u8,
}

impl Goal {
    fn and(self, other: Self) -> Self {
        Self {
            tiles: self.tiles | other.tiles,
            groups: self.groups.and(other.groups),
            pair: self.pair.or(other.pair),
            can_open: false,
            draws: self.draws + other.draws,
        }
    }
}

/// The parts in one suit, by the number of groups and then of pairs, with the fewest draws first.
type Parts = [[Vec<Goal>; 2]; 5];

/// The goals that are at most `reach` draws from `held`, unless there are too many.
pub(super) fn within(reach: u8, held: &Counts, rules: &RuleSet) -> Option<Vec<Goal>> {
    let kinds: KindSet = KindSet::ALL.iter().filter(|&kind| rules.has(kind)).collect();
    let parts = Suit::ALL.map(|suit| parts(suit, kinds, held.suit(suit), reach));
    let groups = held.len() / 3;
    let mut goals = Vec::new();
    share_out(&parts, (groups, 1), reach, &mut Vec::new(), &mut |chosen, spare| {
        combine(chosen, spare, Goal::default(), &mut goals);
    });
    if groups == 4 {
        let mut by_draws: Vec<(u8, Kind)> =
            kinds.iter().map(|kind| (2_u8.saturating_sub(held.get(kind)), kind)).collect();
        by_draws.sort_unstable();
        add_pairs(&by_draws, 7, reach, Layers::default(), &mut goals);
        let orphans = KindSet::ALL.iter().filter(|kind| kind.is_orphan());
        let hands = orphans.clone().map(|pair| orphans.clone().chain([pair]).collect::<Layers>());
        let near = hands.filter(|tiles| tiles.count_beyond(Layers::of(held)) <= reach);
        goals.extend(near.map(|tiles| Goal { tiles, ..Goal::default() }));
    }
    (goals.len() < MOST_GOALS).then_some(goals)
}

fn parts(suit: Suit, kinds: KindSet, held: Ranks, reach: u8) -> Parts {
    let in_suit = kinds & suit.kinds().collect();
    let mut groups = Vec::new();
    for lowest in in_suit.iter() {
        for group in Group::starting_with(lowest) {
            if group.kinds().iter().all(|&kind| kinds.contains(kind)) {
                groups.push(group);
            }
        }
    }
    let mut grower = Grower { held, reach, parts: Parts::default() };
    grower.grow(Goal::default(), Ranks::default(), &groups);
    for kind in in_suit.iter() {
        let pair =
            Goal { tiles: [kind; 2].into_iter().collect(), pair: Some(kind), ..Goal::default() };
        grower.grow(pair, Ranks::at(kind.rank(), 2), &groups);
    }
    grower
        .parts
        .as_flattened_mut()
        .iter_mut()
        .for_each(|parts| parts.sort_by_key(|part| part.draws));
    grower.parts
}

/// Lists the parts of one suit.
struct Grower {
    held: Ranks,
    reach: u8,
    parts: Parts,
}

impl Grower {
    /// Records `part`, whose tiles are also given as `ranks`, and all that it can grow into.
    fn grow(&mut self, part: Goal, ranks: Ranks, groups: &[Group]) {
        let draws = ranks.beyond(self.held).len();
        let count = part.groups.len() as usize;
        self.parts[count][usize::from(part.pair.is_some())].push(Goal { draws, ..part });
        // One more group must not need more tiles than the suit holds plus all of the draws.
        if count == 4 || ranks.len() + 3 > self.held.len() + self.reach {
            return;
        }
        for (at, &group) in groups.iter().enumerate() {
            let grown = ranks.and(match group {
                Group::Triplet(kind) => Ranks::at(kind.rank(), 0x3),
                Group::Run(lowest) => Ranks::at(lowest.rank(), 0x111),
            });
            if grown.beyond(self.held).len() <= self.reach && grown.beyond(EVERY_TILE).is_empty() {
                let tiles = group.kinds().into_iter().fold(part.tiles, Layers::with);
                self.grow(
                    Goal { tiles, groups: part.groups.including(group), ..part },
                    grown,
                    &groups[at..],
                );
            }
        }
    }
}

/// Finds every way to share the groups and the pair among the suits. `found` gets a list of parts
/// for each suit, and the draws that are to spare if the first of each list is taken.
fn share_out<'a>(
    suits: &'a [Parts],
    (groups, pairs): (usize, usize),
    draws: u8,
    chosen: &mut Vec<&'a [Goal]>,
    found: &mut impl FnMut(&[&[Goal]], u8),
) {
    let Some((suit, others)) = suits.split_first() else {
        if groups + pairs == 0 {
            found(chosen, draws);
        }
        return;
    };
    for (here, paired) in
        (0..=groups).flat_map(|here| (0..=pairs).map(move |paired| (here, paired)))
    {
        let parts = &suit[here][paired];
        if let Some(left) = parts.first().and_then(|nearest| draws.checked_sub(nearest.draws)) {
            chosen.push(parts);
            share_out(others, (groups - here, pairs - paired), left, chosen, found);
            chosen.pop();
        }
    }
}

/// Adds every way to finish `goal` with one part from each list, within the `spare` draws.
fn combine(lists: &[&[Goal]], spare: u8, goal: Goal, goals: &mut Vec<Goal>) {
    let Some((parts, others)) = lists.split_first() else { return goals.push(goal) };
    for &part in *parts {
        match (spare + parts[0].draws).checked_sub(part.draws) {
            Some(spare) if goals.len() < MOST_GOALS => {
                combine(others, spare, goal.and(part), goals)
            }
            _ => break,
        }
    }
}

/// Adds the seven-pairs goals that extend `tiles` by `pairs` more pairs. `by_draws` has each kind
/// after the draws that a pair of it needs, fewest first.
fn add_pairs(by_draws: &[(u8, Kind)], pairs: u8, draws: u8, tiles: Layers, goals: &mut Vec<Goal>) {
    if pairs == 0 {
        return goals.push(Goal { tiles, ..Goal::default() });
    }
    for (at, &(each, kind)) in by_draws.iter().enumerate() {
        if pairs * each > draws || goals.len() >= MOST_GOALS {
            break;
        }
        add_pairs(&by_draws[at + 1..], pairs - 1, draws - each, tiles.with(kind).with(kind), goals);
    }
}

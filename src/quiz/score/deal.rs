//! Deals score problems. Most random complete hands have no yaku, so each hand is built around a
//! [`Plan`].

use std::sync::Arc;

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::{difficulty, score};
use crate::mahjong::{Call, Flag, Hand, Kind, KindSet, Meld, Position, RuleSet, Suit, Tile};
use crate::quiz::candidates::{Candidate, any_winds, nearest, position};
use crate::quiz::{Dice, Problem, Topic};
use crate::solver::Group;

const TRIES: usize = 150;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Plan {
    Plain,
    Simples,
    HonourTriplet,
    Flush,
    Triplets,
    ThreeSuits,
    Straight,
    SevenPairs,
}

/// Each plan with its weight, which is roughly how often such hands come up in real play.
const PLANS: [(Plan, u8); 8] = [
    (Plan::Plain, 8),
    (Plan::Simples, 4),
    (Plan::HonourTriplet, 5),
    (Plan::Flush, 2),
    (Plan::Triplets, 1),
    (Plan::ThreeSuits, 1),
    (Plan::Straight, 1),
    (Plan::SevenPairs, 1),
];

pub fn of_difficulty(wanted: u32, rules: &Arc<RuleSet>, dice: &mut Dice) -> Problem {
    nearest(wanted, TRIES, || candidate(wanted, rules, dice))
}

fn candidate(wanted: u32, rules: &Arc<RuleSet>, dice: &mut Dice) -> Option<Candidate> {
    // Fu are what make a score hard, and triplets are what make fu.
    let triplet_chance = if wanted < 1550 { 0.2 } else { 0.5 };
    let position = any_win(triplet_chance, rules, dice)?;
    let score = score(&position)?;
    if score.value.is_yakuman() {
        return None;
    }
    let difficulty = difficulty(&position, &score);
    Some(Candidate { problem: Problem::new(Topic::Score, position)?, difficulty })
}

fn any_win(triplet_chance: f64, rules: &Arc<RuleSet>, dice: &mut Dice) -> Option<Position> {
    let (plan, _) = *PLANS.choose_weighted(dice, |&(_, weight)| weight).ok()?;
    let in_play: KindSet = KindSet::ALL.iter().filter(|&kind| rules.has(kind)).collect();
    let (groups, pairs) = plan.sets(in_play, triplet_chance, dice)?;
    let may_call = plan != Plan::Plain && dice.random();
    let hand = lay_out(&groups, &pairs, may_call, rules, dice)?;

    let mut words = any_winds(rules, dice);
    if !hand.is_open() && dice.random_bool(0.6) {
        words.flags.push(Flag::Riichi);
    }
    words.flags.push(if dice.random_bool(0.4) { Flag::Tsumo } else { Flag::Ron });
    let kans = hand.melds().iter().filter(|meld| meld.tiles().len() == 4).count();
    for _ in 0..=kans {
        words.table.indicators.push(any(in_play, dice)?.into());
    }
    position(hand, words, rules)
}

fn any(kinds: KindSet, dice: &mut Dice) -> Option<Kind> {
    kinds.iter().choose(dice)
}

fn any_run(kinds: KindSet, dice: &mut Dice) -> Option<Group> {
    let starts = kinds.iter().filter(|&first| has_run_from(first, kinds));
    starts.choose(dice).map(Group::Run)
}

fn has_run_from(first: Kind, kinds: KindSet) -> bool {
    first.step(2).is_some_and(|last| kinds.contains(last))
}

impl Plan {
    /// Whether a hand of this plan may hold `kind`. `home` is the suit of a flush.
    fn allows(self, kind: Kind, home: Suit) -> bool {
        match self {
            Self::Simples => !kind.is_orphan(),
            Self::Flush => kind.suit() == home || kind.suit() == Suit::Honour,
            _ => true,
        }
    }

    /// Picks random groups and pairs that fit the plan.
    fn sets(
        self,
        in_play: KindSet,
        triplet_chance: f64,
        dice: &mut Dice,
    ) -> Option<(Vec<Group>, Vec<Kind>)> {
        let home = *Suit::NUMBERED.choose(dice)?;
        let start = dice.random_range(1..=7);
        let kinds: KindSet = in_play.iter().filter(|&kind| self.allows(kind, home)).collect();
        let mut groups = match self {
            Self::SevenPairs => return Some((Vec::new(), kinds.iter().sample(dice, 7))),
            Self::HonourTriplet => vec![Group::Triplet(Kind::of(Suit::Honour, start))],
            Self::ThreeSuits => Suit::NUMBERED.map(|suit| Group::Run(Kind::of(suit, start))).into(),
            Self::Straight => [1, 4, 7].map(|rank| Group::Run(Kind::of(home, rank))).into(),
            _ => Vec::new(),
        };
        while groups.len() < 4 {
            if self == Self::Triplets || dice.random_bool(triplet_chance) {
                groups.push(Group::Triplet(any(kinds, dice)?));
            } else {
                groups.push(any_run(kinds, dice)?);
            }
        }
        Some((groups, vec![any(kinds, dice)?]))
    }
}

/// Calls some of the groups, reddens some fives, and picks the winning tile.
fn lay_out(
    groups: &[Group],
    pairs: &[Kind],
    may_call: bool,
    rules: &RuleSet,
    dice: &mut Dice,
) -> Option<Hand> {
    let mut reds: Vec<Tile> = Tile::all().filter(|tile| tile.is_red() && rules.red_fives).collect();
    reds.retain(|_| dice.random_bool(0.3));
    let mut concealed = Vec::new();
    for &kind in pairs {
        concealed.extend(take_tiles(&[kind; 2], &mut reds));
    }
    let mut melds = Vec::new();
    for &group in groups {
        let is_called = may_call && melds.len() < 3 && dice.random();
        let is_kan = dice.random_bool(0.12);
        let Some(call) = call_for(group, is_called, is_kan, rules) else {
            concealed.extend(take_tiles(&group.kinds(), &mut reds));
            continue;
        };
        let mut kinds = group.kinds().to_vec();
        kinds.resize(call.size(), kinds[0]);
        melds.push(Meld::new(call, &take_tiles(&kinds, &mut reds))?);
    }
    let winning = concealed.swap_remove(dice.random_range(0..concealed.len()));
    Hand::new(concealed, melds, Some(winning)).ok()
}

/// The call that shows `group`, or `None` if it stays in the hand.
fn call_for(group: Group, is_called: bool, is_kan: bool, rules: &RuleSet) -> Option<Call> {
    match group {
        Group::Run(_) if is_called && !rules.is_sanma() => Some(Call::Chi),
        Group::Triplet(_) if is_kan && is_called => Some(Call::Kan),
        Group::Triplet(_) if is_kan => Some(Call::Ankan),
        Group::Triplet(_) if is_called => Some(Call::Pon),
        _ => None,
    }
}

/// Returns a tile of each kind, which is one of the `reds` while they last.
fn take_tiles(kinds: &[Kind], reds: &mut Vec<Tile>) -> Vec<Tile> {
    let mut tiles = Vec::new();
    for &kind in kinds {
        match reds.iter().position(|red| red.kind() == kind) {
            Some(at) => tiles.push(reds.swap_remove(at)),
            None => tiles.push(kind.into()),
        }
    }
    tiles
}

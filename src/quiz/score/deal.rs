//! Deals score problems. Most random complete hands have no yaku, so each hand is built around a
//! [`Plan`].

use std::sync::Arc;

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::{difficulty, score};
use crate::mahjong::{Call, Flag, Hand, Kind, KindSet, Meld, Position, RuleSet, Suit, Tile};
use crate::quiz::dealing::{any_winds, nearest, position};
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
    nearest(wanted, TRIES, || {
        // Fu are what make a score hard, and triplets are what make fu.
        let position = any_win(if wanted < 1550 { 0.2 } else { 0.5 }, rules, dice)?;
        let score = score(&position).filter(|score| !score.value.is_yakuman())?;
        let its_own = difficulty(&position, &score);
        Some((Problem::new(Topic::Score, position)?, its_own))
    })
}

fn any_win(triplet_chance: f64, rules: &Arc<RuleSet>, dice: &mut Dice) -> Option<Position> {
    let (plan, _) = *PLANS.choose_weighted(dice, |&(_, weight)| weight).ok()?;
    let in_play: KindSet = KindSet::ALL.iter().filter(|&kind| rules.has(kind)).collect();
    let (groups, pairs) = plan.sets(in_play, triplet_chance, dice)?;
    let hand = lay_out(&groups, &pairs, plan != Plan::Plain && dice.random(), rules, dice)?;

    let mut words = any_winds(rules, dice);
    words.flags.extend((!hand.is_open() && dice.random_bool(0.6)).then_some(Flag::Riichi));
    words.flags.push(if dice.random_bool(0.4) { Flag::Tsumo } else { Flag::Ron });
    let kans = hand.melds().iter().filter(|meld| meld.tiles().len() == 4).count();
    words.table.indicators =
        (0..=kans).filter_map(|_| any(in_play, dice)).map(Tile::from).collect();
    position(hand, words, rules)
}

fn any(kinds: KindSet, dice: &mut Dice) -> Option<Kind> {
    kinds.iter().choose(dice)
}

impl Plan {
    /// Picks random groups and pairs that fit the plan.
    fn sets(
        self,
        in_play: KindSet,
        triplet_chance: f64,
        dice: &mut Dice,
    ) -> Option<(Vec<Group>, Vec<Kind>)> {
        let (home, start) = (*Suit::NUMBERED.choose(dice)?, dice.random_range(1..=7));
        let suits_plan = |kind: &Kind| match self {
            Self::Simples => !kind.is_orphan(),
            Self::Flush => [home, Suit::Honour].contains(&kind.suit()),
            _ => true,
        };
        let kinds: KindSet = in_play.iter().filter(suits_plan).collect();
        let mut groups = match self {
            Self::SevenPairs => return Some((Vec::new(), kinds.iter().sample(dice, 7))),
            Self::HonourTriplet => vec![Group::Triplet(Kind::of(Suit::Honour, start))],
            Self::ThreeSuits => Suit::NUMBERED.map(|suit| Group::Run(Kind::of(suit, start))).into(),
            Self::Straight => [1, 4, 7].map(|rank| Group::Run(Kind::of(home, rank))).into(),
            _ => Vec::new(),
        };
        let starts_run = |kind: &Kind| kind.step(2).is_some_and(|last| kinds.contains(last));
        while groups.len() < 4 {
            groups.push(match self != Self::Triplets && !dice.random_bool(triplet_chance) {
                true => Group::Run(kinds.iter().filter(starts_run).choose(dice)?),
                false => Group::Triplet(any(kinds, dice)?),
            });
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
    let mut tile = |kind: Kind| {
        let red = reds.iter().position(|it| it.kind() == kind);
        red.map_or(kind.into(), |at| reds.swap_remove(at))
    };
    let mut concealed: Vec<Tile> =
        pairs.iter().flat_map(|&kind| [kind; 2]).map(&mut tile).collect();
    let mut melds = Vec::new();
    for &group in groups {
        let is_called = may_call && melds.len() < 3 && dice.random();
        let call = match (group, dice.random_bool(0.12)) {
            (Group::Run(_), _) => (is_called && !rules.is_sanma()).then_some(Call::Chi),
            (Group::Triplet(_), false) => is_called.then_some(Call::Pon),
            (Group::Triplet(_), true) => Some(if is_called { Call::Kan } else { Call::Ankan }),
        };
        let kinds = group.kinds().into_iter().cycle().take(call.map_or(3, Call::size));
        let tiles: Vec<Tile> = kinds.map(&mut tile).collect();
        match call {
            Some(call) => melds.push(Meld::new(call, &tiles)?),
            None => concealed.extend(tiles),
        }
    }
    let winning = concealed.swap_remove(dice.random_range(0..concealed.len()));
    Hand::new(concealed, melds, Some(winning)).ok()
}

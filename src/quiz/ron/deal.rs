//! Deals "can you ron?" by building plain hands until one is of the case that a lesson wants.

use std::sync::Arc;

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::verdict;
use crate::mahjong::{Flag, Hand, Kind, KindSet, Meld, Position, RuleSet, Tile};
use crate::quiz::dealing::{any_winds, position};
use crate::quiz::{Asking, Dice, Problem, RonCase, RonVerdict, Topic};
use crate::solver::{self, Group, Worth, Yaku};

const RIVER_LENGTH: usize = 5;

pub fn of_case(case: RonCase, rules: &Arc<RuleSet>, dice: &mut Dice) -> Problem {
    loop {
        let position = attempt(case, rules, dice)
            .filter(|it| verdict(it) == case.verdict && is_fair(it, case));
        if let Some(problem) = position.and_then(|position| Problem::new(Topic::Score, position)) {
            return problem.with_asking(Asking::CanRon);
        }
    }
}

fn attempt(case: RonCase, rules: &Arc<RuleSet>, dice: &mut Dice) -> Option<Position> {
    let in_play = || KindSet::ALL.iter().filter(|&kind| rules.has(kind));
    // Half of the hands aim at tanyao, which chance alone seldom gives.
    let allows_orphans = dice.random_bool(0.5);
    let is_allowed = |kind: &Kind| rules.has(*kind) && (allows_orphans || !kind.is_orphan());
    let is_plain =
        |group: &Group| matches!(group, Group::Run(_)) || !group.kinds()[0].suit().is_numbered();
    let all_groups = in_play().flat_map(Group::starting_with).filter(is_plain);
    let groups: Vec<Group> =
        all_groups.filter(|group| group.kinds().iter().all(is_allowed)).collect();
    let mut picked: Vec<[Tile; 3]> =
        groups.sample(dice, 4).map(|group| group.kinds().map(Tile::from)).collect();
    let melds = if case.is_open { vec![Meld::open(&picked.pop()?)?] } else { Vec::new() };
    let mut concealed =
        [picked.as_flattened(), &[in_play().filter(is_allowed).choose(dice)?.into(); 2]].concat();
    let offered = concealed.swap_remove(dice.random_range(0..concealed.len()));

    let waits = solver::waits(&Hand::new(concealed.clone(), melds.clone(), None).ok()?);
    let mut words = any_winds(rules, dice);
    words.flags.extend(case.is_riichi.then_some(Flag::Riichi));
    let mut river = in_play().filter(|&kind| !waits.contains(kind)).sample(dice, RIVER_LENGTH);
    if case.verdict == RonVerdict::Furiten {
        // The lesson is that one wait in the river bars all the others.
        *river.get_mut(dice.random_range(0..RIVER_LENGTH))? =
            (waits - offered.kind().into()).iter().choose(dice)?;
    }
    words.table.river = river.into_iter().map(Tile::from).collect();
    position(Hand::new(concealed, melds, Some(offered)).ok()?, words, rules)
}

/// A hand that wins, or is only furiten, must have a yaku that the lessons teach.
fn is_fair(position: &Position, case: RonCase) -> bool {
    let is_taught = |yaku: Yaku| matches!(yaku, Yaku::Riichi | Yaku::Tanyao) || yaku.is_yakuhai();
    let has_taught_yaku = |worth: Worth| {
        worth.scores().iter().any(|score| score.yaku.iter().any(|item| is_taught(item.yaku)))
    };
    case.verdict == RonVerdict::NoYaku
        || position
            .without_river()
            .and_then(|it| solver::worth(&it).ok())
            .is_some_and(has_taught_yaku)
}

//! Deals "can you ron?" by building plain hands until one is of the case that a lesson wants.

use std::sync::Arc;

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::verdict;
use crate::mahjong::{Flag, Hand, KindSet, Meld, Position, RuleSet, Tile};
use crate::quiz::candidates::{any_winds, position};
use crate::quiz::{Asking, Dice, Problem, RonCase, RonVerdict, Topic};
use crate::solver::{self, Group, Score, Yaku};

const RIVER_LENGTH: usize = 5;

pub fn of_case(case: RonCase, rules: &Arc<RuleSet>, dice: &mut Dice) -> Problem {
    loop {
        if let Some(position) = attempt(case, rules, dice)
            && verdict(&position) == case.verdict
            && is_fair(&position, case)
            && let Some(problem) = Problem::new(Topic::Score, position)
        {
            return problem.with_asking(Asking::CanRon);
        }
    }
}

fn attempt(case: RonCase, rules: &Arc<RuleSet>, dice: &mut Dice) -> Option<Position> {
    let in_play: KindSet = KindSet::ALL.iter().filter(|&kind| rules.has(kind)).collect();
    // Half of the hands aim at tanyao, which chance alone seldom gives.
    let allows_orphans = dice.random_bool(0.5);
    let allowed: KindSet =
        in_play.iter().filter(|kind| allows_orphans || !kind.is_orphan()).collect();
    let mut picked = Vec::new();
    for group in plain_groups(allowed).sample(dice, 4) {
        picked.push(group.kinds().map(Tile::from));
    }
    let melds = if case.is_open { vec![Meld::open(&picked.pop()?)?] } else { Vec::new() };
    let pair = allowed.iter().choose(dice)?;
    let mut concealed = picked.concat();
    concealed.extend([Tile::from(pair); 2]);
    let offered = concealed.swap_remove(dice.random_range(0..concealed.len()));

    let waits = solver::waits(&Hand::new(concealed.clone(), melds.clone(), None).ok()?);
    let mut words = any_winds(rules, dice);
    if case.is_riichi {
        words.flags.push(Flag::Riichi);
    }
    let mut river = in_play.iter().filter(|&kind| !waits.contains(kind)).sample(dice, RIVER_LENGTH);
    if case.verdict == RonVerdict::Furiten {
        // The lesson is that one wait in the river bars all the others.
        let other_wait = (waits - offered.kind().into()).iter().choose(dice)?;
        *river.get_mut(dice.random_range(0..RIVER_LENGTH))? = other_wait;
    }
    words.table.river = river.into_iter().map(Tile::from).collect();
    position(Hand::new(concealed, melds, Some(offered)).ok()?, words, rules)
}

/// Every run, and every triplet of honours, that the `allowed` kinds can make.
fn plain_groups(allowed: KindSet) -> Vec<Group> {
    let mut groups = Vec::new();
    for first in allowed.iter() {
        for group in Group::starting_with(first) {
            let is_plain = matches!(group, Group::Run(_)) || !first.suit().is_numbered();
            if is_plain && group.kinds().iter().all(|&kind| allowed.contains(kind)) {
                groups.push(group);
            }
        }
    }
    groups
}

/// A hand that wins, or is only furiten, must have a yaku that the lessons teach.
fn is_fair(position: &Position, case: RonCase) -> bool {
    if case.verdict == RonVerdict::NoYaku {
        return true;
    }
    let Some(without_furiten) = position.without_river() else { return false };
    let Ok(worth) = solver::worth(&without_furiten) else { return false };
    worth.scores().into_iter().any(has_taught_yaku)
}

fn has_taught_yaku(score: &Score) -> bool {
    score
        .yaku
        .iter()
        .any(|item| matches!(item.yaku, Yaku::Riichi | Yaku::Tanyao) || item.yaku.is_yakuhai())
}

//! Hands each request for a puzzle to its topic's dealer, and holds what the dealers share.

use std::sync::Arc;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::waits::Dealer;
use super::{Dice, Level, Problem, Puzzle, Rating, Topic, Wanted, cut, puzzle, ron, safe, score};
use crate::mahjong::notation::Style;
use crate::mahjong::{Hand, Position, RuleBook, RuleSet, Setup, Wind, Words};

/// Deals the puzzle that `wanted` describes, avoiding the problems in `seen`. Only the waits dealer
/// checks `seen`, since only its small hands are likely to come up twice.
pub(crate) fn deal(
    wanted: Wanted,
    rules: &Arc<RuleSet>,
    seen: &[Problem],
    dice: &mut Dice,
) -> Puzzle {
    let waits = Dealer { rules, seen };
    let near = |topic, difficulty, dice: &mut Dice| match topic {
        Topic::Waits => waits.of_difficulty(difficulty, dice),
        Topic::Cut => cut::of_difficulty(difficulty, rules, dice),
        Topic::Score => score::of_difficulty(difficulty, rules, dice),
        Topic::Safe => safe::of_difficulty(difficulty, rules, dice),
    };
    puzzle(match wanted {
        Wanted::Level(Topic::Waits, level) => waits.of_level(level, dice),
        Wanted::Level(topic, Level::Mixed) => {
            near(topic, dice.random_range(Rating::EASIEST..=Rating::HARDEST), dice)
        }
        Wanted::Level(topic, level) => near(topic, dice.random_range(level.difficulties()), dice),
        Wanted::Difficulty(topic, difficulty) => near(topic, difficulty, dice),
        Wanted::Rating(topic, rating) => near(topic, rating.pitch(dice), dice),
        Wanted::Shape(named, level) => {
            waits.of_shape(named, level, dice).unwrap_or_else(|| waits.of_level(level, dice))
        }
        Wanted::Disguise(problem, theme) => waits.disguised(&problem, &theme, dice),
        Wanted::Exercise { tiles, feature } => waits.with_feature(feature, tiles, dice),
        Wanted::Ron(cases) => ron::of_case(cases[dice.random_range(0..cases.len())], rules, dice),
        Wanted::Exactly(problem) => problem,
    })
}

/// Returns the problem nearest to `difficulty` among up to `tries` candidates.
///
/// `attempt` returns a candidate with its difficulty, or `None`, which does not use up a try.
pub(super) fn nearest(
    difficulty: u32,
    tries: usize,
    mut attempt: impl FnMut() -> Option<(Problem, u32)>,
) -> Problem {
    const NEAR_ENOUGH: u32 = 50;
    let mut next = || loop {
        if let Some((problem, its_own)) = attempt() {
            return (problem, its_own.abs_diff(difficulty));
        }
    };
    let mut best = next();
    for _ in 1..tries {
        if best.1 <= NEAR_ENOUGH {
            break;
        }
        best = std::cmp::min_by_key(best, next(), |(_, miss)| *miss);
    }
    best.0
}

/// Picks a random seat, and either the East or the South round.
pub(super) fn any_winds(rules: &RuleSet, dice: &mut Dice) -> Words {
    Words {
        seat: Wind::ALL[..rules.players.into()].choose(dice).copied(),
        round: Wind::ALL[..2].choose(dice).copied(),
        ..Words::default()
    }
}

/// Builds the position, or returns `None` if it is illegal under `rules`.
pub(super) fn position(hand: Hand, words: Words, rules: &Arc<RuleSet>) -> Option<Position> {
    let style = Style::shortest_for(hand.tiles());
    Setup { hand, words, style }.validate(&RuleBook::default().usually(Arc::clone(rules))).ok()
}

//! Deals waits problems. A target difficulty is picked first and hands are built to match, since
//! most random hands are dull or not ready.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::difficulty;
use crate::mahjong::{Hand, Kind, RuleSet, Suit};
use crate::quiz::{Dice, Feature, Level, Problem, Topic};
use crate::solver::{self, Form, Group, Named, Placement};

/// How many hands are tried before the dealer settles for the nearest in difficulty.
const TRIES: usize = 300;
const NEAR_ENOUGH: u32 = 40;
const NOT_READY_CHANCE: f64 = 0.1;
/// The share of hands with four of a kind that is kept, since random one-suit hands have too many.
const FOUR_OF_A_KIND_CHANCE: f64 = 0.25;

/// The size and layout of the hands to build.
#[derive(Clone, Copy)]
struct Build<'a> {
    /// The number of groups in the completed hand, not counting the pair.
    groups: usize,
    one_suit: bool,
    sorted: bool,
    rules: &'a RuleSet,
}

impl Build<'_> {
    fn at_level(self, level: Level, dice: &mut Dice) -> Self {
        match level {
            Level::Easy => Self { groups: if dice.random_bool(0.25) { 1 } else { 2 }, ..self },
            Level::Normal | Level::Hard => self,
            Level::Expert => Self { sorted: false, ..self },
            Level::Mixed => Self { one_suit: false, ..self },
        }
    }

    const fn for_difficulty(self, difficulty: u32) -> Self {
        match difficulty {
            ..900 => Self { groups: 1, ..self },
            900..1100 => Self { groups: 2, ..self },
            1100..1270 => Self { groups: 3, ..self },
            1270..1720 => self,
            1720.. => Self { sorted: false, ..self },
        }
    }

    /// Picks a random kind for a pair or a group, favouring the suit `home`.
    fn any_kind(self, home: Suit, dice: &mut Dice) -> Kind {
        match dice.random_range(0..10) {
            0 if !self.one_suit => Kind::of(Suit::Honour, dice.random_range(1..=7)),
            1..=5 if !self.one_suit => Kind::of(any_suit(dice), dice.random_range(1..=9)),
            _ => Kind::of(home, dice.random_range(1..=9)),
        }
    }

    fn any_group(self, home: Suit, dice: &mut Dice) -> [Kind; 3] {
        let kind = self.any_kind(home, dice);
        let run_chance = if self.one_suit { 0.6 } else { 0.8 };
        if kind.suit().is_numbered() && dice.random_bool(run_chance) {
            Group::Run(Kind::of(kind.suit(), dice.random_range(1..=7))).kinds()
        } else {
            Group::Triplet(kind).kinds()
        }
    }

    /// Makes a problem of `kinds`. Returns `None` if they hold a fifth copy, or a kind that the
    /// rule set does not use.
    fn problem(self, kinds: Vec<Kind>, dice: &mut Dice) -> Option<Problem> {
        if !kinds.iter().all(|&kind| self.rules.has(kind)) {
            return None;
        }
        let problem = Problem::of_hand(Topic::Waits, Hand::from_kinds(kinds).ok()?)?;
        Some(if self.sorted { problem } else { problem.reordered(|tiles| tiles.shuffle(dice)) })
    }

    /// Builds a random ready hand, by taking one tile from a complete hand.
    fn any_ready(self, dice: &mut Dice) -> Problem {
        loop {
            let home = any_suit(dice);
            let mut kinds = vec![self.any_kind(home, dice); 2];
            for _ in 0..self.groups {
                kinds.extend(self.any_group(home, dice));
            }
            kinds.swap_remove(dice.random_range(0..kinds.len()));
            let Some(problem) = self.problem(kinds, dice) else { continue };
            if solver::waits(problem.hand()).is_empty() {
                continue;
            }
            if problem.hand().dead_kinds().is_empty() || dice.random_bool(FOUR_OF_A_KIND_CHANCE) {
                return problem;
            }
        }
    }

    /// Changes one tile of a ready hand, so that it looks ready but is not. Returns `None` if the
    /// change leaves the hand ready or illegal.
    fn spoil(self, ready: &Problem, dice: &mut Dice) -> Option<Problem> {
        let mut kinds: Vec<Kind> = ready.hand().counts().iter().collect();
        let at = dice.random_range(0..kinds.len());
        kinds[at] = Kind::new(kinds[at].suit(), dice.random_range(1..=9))?;
        self.problem(kinds, dice).filter(|problem| solver::waits(problem.hand()).is_empty())
    }

    fn near(self, difficulty: u32, seen: &[Problem], dice: &mut Dice) -> Problem {
        let mut best = self.any_ready(dice);
        let mut best_miss = Miss::of(&best, difficulty, seen);
        for _ in 0..TRIES {
            if !best_miss.is_seen && best_miss.distance <= NEAR_ENOUGH {
                break;
            }
            let other = self.any_ready(dice);
            let other_miss = Miss::of(&other, difficulty, seen);
            if other_miss < best_miss {
                best = other;
                best_miss = other_miss;
            }
        }
        if dice.random_bool(NOT_READY_CHANCE) {
            for _ in 0..TRIES {
                if let Some(spoiled) = self.spoil(&best, dice)
                    && is_fresh(&spoiled, seen)
                {
                    return spoiled;
                }
            }
        }
        best
    }

    /// Builds a hand that looks ready but is not, and that `old` does not give away.
    fn any_not_ready(self, old: &Problem, dice: &mut Dice) -> Option<Problem> {
        for _ in 0..TRIES {
            let ready = self.any_ready(dice);
            if let Some(spoiled) = self.spoil(&ready, dice)
                && !old.is_given_away_by(spoiled.hand())
            {
                return Some(spoiled);
            }
        }
        None
    }

    /// Returns the tiles of one random instance of the named shape.
    fn any_instance(self, named: Named, home: Suit, dice: &mut Dice) -> Option<Vec<Kind>> {
        let mut kinds = named.example(home);
        match named.form() {
            Form::SevenPairs => {
                kinds.clear();
                for _ in 0..7 {
                    kinds.extend([self.any_kind(home, dice); 2]);
                }
                kinds.remove(0);
            }
            Form::ThirteenOrphans => {
                let doubled = kinds[dice.random_range(0..13)];
                kinds[dice.random_range(0..13)] = doubled;
            }
            _ => {
                let mirrored = dice.random();
                let shift = dice.random_range(-4..=4);
                let pair = self.any_kind(home, dice);
                for kind in &mut kinds {
                    *kind = match kind.suit() {
                        Suit::Honour => pair,
                        suit => Placement { suit, mirrored, shift }.place(kind.rank())?,
                    };
                }
            }
        }
        Some(kinds)
    }

    /// Builds a hand around the named shape, which is shifted, mirrored or put in another suit.
    /// Returns `None` if the added groups change the waits or hide the shape.
    fn dress(self, named: Named, dice: &mut Dice) -> Option<Problem> {
        let mut suits = Suit::NUMBERED;
        suits.shuffle(dice);
        let mut kinds = self.any_instance(named, suits[0], dice)?;
        let bare = Hand::from_kinds(kinds.clone()).ok()?;
        for _ in kinds.len() / 3..self.groups {
            kinds.extend(self.any_group(suits[0], dice));
        }
        let problem = self.problem(kinds, dice)?;
        if solver::waits(problem.hand()) != solver::waits(&bare) {
            return None;
        }
        if solver::views(problem.hand()).iter().any(|view| view.shape == named) {
            return Some(problem);
        }
        // Some named shapes never appear as a view, because smaller views show their waits.
        let is_only_studied = named.is_digits() || named.key() == "nakabukure";
        if is_only_studied && named.fits(bare.counts()) { Some(problem) } else { None }
    }

    fn dress_freshly(self, named: Named, seen: &[Problem], dice: &mut Dice) -> Option<Problem> {
        freshest((0..10 * TRIES).filter_map(|_| self.dress(named, dice)), seen)
    }
}

/// How far a problem is from the one wanted. Any fresh problem is nearer than one that was seen.
#[derive(PartialEq, PartialOrd)]
struct Miss {
    is_seen: bool,
    /// The difference in difficulty.
    distance: u32,
}

impl Miss {
    fn of(problem: &Problem, wanted: u32, seen: &[Problem]) -> Self {
        Self {
            is_seen: !is_fresh(problem, seen),
            distance: difficulty::of(problem).abs_diff(wanted),
        }
    }
}

fn is_fresh(problem: &Problem, seen: &[Problem]) -> bool {
    !seen.iter().any(|old| old.is_given_away_by(problem.hand()))
}

fn any_suit(dice: &mut Dice) -> Suit {
    Suit::NUMBERED[dice.random_range(0..Suit::NUMBERED.len())]
}

#[derive(Clone, Copy)]
pub struct Dealer<'a> {
    pub rules: &'a RuleSet,
    /// The problems to avoid dealing again.
    pub seen: &'a [Problem],
}

impl<'a> Dealer<'a> {
    const fn full_flush(self) -> Build<'a> {
        Build { groups: 4, one_suit: true, sorted: true, rules: self.rules }
    }

    pub fn of_level(self, level: Level, dice: &mut Dice) -> Problem {
        let build = self.full_flush().at_level(level, dice);
        build.near(dice.random_range(level.difficulties()), self.seen, dice)
    }

    pub fn of_difficulty(self, difficulty: u32, dice: &mut Dice) -> Problem {
        self.full_flush().for_difficulty(difficulty).near(difficulty, self.seen, dice)
    }

    pub fn of_shape(self, named: Named, level: Level, dice: &mut Dice) -> Option<Problem> {
        self.full_flush().at_level(level, dice).dress_freshly(named, self.seen, dice)
    }

    /// Deals a one-suit hand that has `feature`, preferring a hand that has not been seen.
    pub fn with_feature(self, feature: Feature, tiles: usize, dice: &mut Dice) -> Problem {
        let build = Build { groups: tiles / 3, ..self.full_flush() };
        let hands = (0..20 * TRIES).map(|_| build.any_ready(dice));
        freshest(hands.filter(|problem| meets(problem.hand(), feature)), self.seen)
            .unwrap_or_else(|| build.any_ready(dice))
    }

    /// Deals another hand of the same size and theme as `problem`, with other tiles around the
    /// shape.
    pub fn disguised(self, problem: &Problem, theme: &str, dice: &mut Dice) -> Problem {
        let build = Build {
            groups: problem.order().len() / 3,
            one_suit: problem.sole_suit().is_some_and(Suit::is_numbered),
            sorted: problem.is_sorted(),
            rules: self.rules,
        };
        let disguised = match theme.parse() {
            Ok(named) => build.dress_freshly(named, std::slice::from_ref(problem), dice),
            Err(()) => build.any_not_ready(problem, dice),
        };
        disguised.unwrap_or_else(|| problem.clone())
    }
}

fn meets(hand: &Hand, feature: Feature) -> bool {
    let dead = hand.dead_kinds();
    match (feature, &solver::views(hand)[..]) {
        (Feature::DeadWait, _) => {
            solver::readings(hand).iter().any(|reading| !(reading.needs() & dead).is_empty())
        }
        // Four of a kind has its own lesson, so the other lessons avoid it.
        _ if !dead.is_empty() => false,
        (Feature::Shape(key), [view]) => view.shape.key() == key,
        (Feature::TwoViews, views @ [_, _]) => {
            views.iter().all(|view| !view.is_large() && view.shape.form() == Form::Standard)
        }
        _ => false,
    }
}

/// Returns the first problem that no problem in `seen` gives away, or else the last one tried.
fn freshest(problems: impl Iterator<Item = Problem>, seen: &[Problem]) -> Option<Problem> {
    let mut repeat = None;
    for problem in problems.take(seen.len() + 10) {
        if is_fresh(&problem, seen) {
            return Some(problem);
        }
        repeat = Some(problem);
    }
    repeat
}

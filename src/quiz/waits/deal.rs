//! Deals problems. The difficulty is picked first, since most random hands are not ready or dull.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::difficulty;
use crate::mahjong::{Hand, Kind, RuleSet, Suit};
use crate::quiz::{Dice, Feature, Level, Problem, Topic};
use crate::solver::{self, Form, Group, Named, Placement};

/// How many hands are tried before the nearest so far will do.
const TRIES: usize = 300;
const NEAR_ENOUGH: u32 = 40;
const NOT_READY_CHANCE: f64 = 0.1;
/// Four of a kind is so common among random one-suit hands that only this share of those is kept.
const FOUR_OF_A_KIND_CHANCE: f64 = 0.25;

/// What a problem looks like, apart from its tiles.
#[derive(Clone, Copy)]
struct Build<'a> {
    /// Counting the one that waits, and not the pair.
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

    /// A kind for a pair or the start of a group.
    fn any_kind(self, home: Suit, dice: &mut Dice) -> Kind {
        match (self.one_suit, dice.random_range(0..10)) {
            (false, 0) => Kind::of(Suit::Honour, dice.random_range(1..=7)),
            (false, 1..=5) => Kind::of(any_suit(dice), dice.random_range(1..=9)),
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

    /// The problem of these tiles, unless they hold a fifth copy, or a tile that is not in play.
    fn problem(self, kinds: Vec<Kind>, dice: &mut Dice) -> Option<Problem> {
        kinds.iter().all(|&kind| self.rules.has(kind)).then_some(())?;
        let problem = Problem::of_hand(Topic::Waits, Hand::from_kinds(kinds).ok()?)?;
        Some(if self.sorted { problem } else { problem.reordered(|tiles| tiles.shuffle(dice)) })
    }

    /// A complete hand less one tile.
    fn any_ready(self, dice: &mut Dice) -> Problem {
        loop {
            let home = any_suit(dice);
            let mut kinds = vec![self.any_kind(home, dice); 2];
            (0..self.groups).for_each(|_| kinds.extend(self.any_group(home, dice)));
            kinds.swap_remove(dice.random_range(0..kinds.len()));
            if let Some(problem) =
                self.problem(kinds, dice).filter(|it| !solver::waits(it.hand()).is_empty())
                && (problem.hand().dead_kinds().is_empty()
                    || dice.random_bool(FOUR_OF_A_KIND_CHANCE))
            {
                return problem;
            }
        }
    }

    /// The hand with one tile changed so that it is not ready, and still looks as if it were.
    fn spoil(self, ready: &Problem, dice: &mut Dice) -> Option<Problem> {
        let mut kinds: Vec<Kind> = ready.hand().counts().iter().collect();
        let at = dice.random_range(0..kinds.len());
        kinds[at] = Kind::new(kinds[at].suit(), dice.random_range(1..=9))?;
        self.problem(kinds, dice).filter(|problem| solver::waits(problem.hand()).is_empty())
    }

    fn near(self, difficulty: u32, seen: &[Problem], dice: &mut Dice) -> Problem {
        let is_fresh =
            |problem: &Problem| !seen.iter().any(|old| old.is_given_away_by(problem.hand()));
        let miss =
            |problem: &Problem| (!is_fresh(problem), difficulty::of(problem).abs_diff(difficulty));
        let mut best = self.any_ready(dice);
        let mut best_miss = miss(&best);
        for _ in 0..TRIES {
            if best_miss <= (false, NEAR_ENOUGH) {
                break;
            }
            let other = self.any_ready(dice);
            let other_miss = miss(&other);
            if other_miss < best_miss {
                (best, best_miss) = (other, other_miss);
            }
        }
        let tries = if dice.random_bool(NOT_READY_CHANCE) { TRIES } else { 0 };
        (0..tries).filter_map(|_| self.spoil(&best, dice)).find(is_fresh).unwrap_or(best)
    }

    /// The shape moved, mirrored or in other suits, among new groups that add no wait and take none.
    fn dress(self, named: Named, dice: &mut Dice) -> Option<Problem> {
        let mut suits = Suit::NUMBERED;
        suits.shuffle(dice);
        let mut kinds = named.example(suits[0]);
        match named.form() {
            Form::SevenPairs => {
                kinds = (0..7).flat_map(|_| [self.any_kind(suits[0], dice); 2]).skip(1).collect();
            }
            Form::ThirteenOrphans => {
                kinds[dice.random_range(0..13)] = kinds[dice.random_range(0..13)]
            }
            _ => {
                let (mirrored, shift) = (dice.random(), dice.random_range(-4..=4));
                let pair = self.any_kind(suits[0], dice);
                let moved = |kind: &Kind| match kind.suit() {
                    Suit::Honour => Some(pair),
                    suit => Placement { suit, mirrored, shift }.place(kind.rank()),
                };
                kinds = kinds.iter().map(moved).collect::<Option<_>>()?;
            }
        }
        let bare = Hand::from_kinds(kinds.clone()).ok()?;
        (kinds.len() / 3..self.groups).for_each(|_| kinds.extend(self.any_group(suits[0], dice)));
        let problem = self.problem(kinds, dice)?;
        let is_shown = solver::views(problem.hand()).iter().any(|view| view.shape == named);
        // Some shapes are studied, and yet are never a view: smaller ones show their waits.
        let is_only_studied =
            || (named.is_digits() || named.key() == "nakabukure") && named.fits(bare.counts());
        (solver::waits(problem.hand()) == solver::waits(&bare) && (is_shown || is_only_studied()))
            .then_some(problem)
    }

    fn dress_freshly(self, named: Named, seen: &[Problem], dice: &mut Dice) -> Option<Problem> {
        freshest((0..10 * TRIES).filter_map(|_| self.dress(named, dice)), seen)
    }
}

fn any_suit(dice: &mut Dice) -> Suit {
    Suit::NUMBERED[dice.random_range(0..Suit::NUMBERED.len())]
}

#[derive(Clone, Copy)]
pub struct Dealer<'a> {
    pub rules: &'a RuleSet,
    /// Problems that are not to come again.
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

    /// A one-suit hand that meets the need, and has not been seen while there are others.
    pub fn with_feature(self, feature: Feature, tiles: usize, dice: &mut Dice) -> Problem {
        let build = Build { groups: tiles / 3, ..self.full_flush() };
        let hands = (0..20 * TRIES).map(|_| build.any_ready(dice));
        freshest(hands.filter(|it| meets(it.hand(), feature)), self.seen)
            .unwrap_or_else(|| build.any_ready(dice))
    }

    /// Another hand of the same size on the same theme, with other tiles around the shape.
    pub fn disguised(self, problem: &Problem, theme: &str, dice: &mut Dice) -> Problem {
        let build = Build {
            groups: problem.order().len() / 3,
            one_suit: problem.sole_suit().is_some_and(Suit::is_numbered),
            sorted: problem.is_sorted(),
            rules: self.rules,
        };
        let disguised = match theme.parse() {
            Ok(named) => build.dress_freshly(named, std::slice::from_ref(problem), dice),
            Err(()) => (0..TRIES)
                .filter_map(|_| build.spoil(&build.any_ready(dice), dice))
                .find(|it| !problem.is_given_away_by(it.hand())),
        };
        disguised.unwrap_or_else(|| problem.clone())
    }
}

fn meets(hand: &Hand, feature: Feature) -> bool {
    let dead = hand.dead_kinds();
    match (feature, &solver::views(hand)[..]) {
        (Feature::DeadWait, _) => {
            solver::readings(hand).iter().any(|it| !(it.needs() & dead).is_empty())
        }
        // Four of a kind is an idea of its own.
        _ if !dead.is_empty() => false,
        (Feature::Shape(key), [view]) => view.shape.key() == key,
        (Feature::TwoViews, views @ [_, _]) => {
            views.iter().all(|it| !it.is_large() && it.shape.form() == Form::Standard)
        }
        _ => false,
    }
}

/// The first that is none of `seen` in any suit, or failing that any.
fn freshest(problems: impl Iterator<Item = Problem>, seen: &[Problem]) -> Option<Problem> {
    let mut repeat = None;
    for problem in problems.take(seen.len() + 10) {
        if !seen.iter().any(|old| old.is_given_away_by(problem.hand())) {
            return Some(problem);
        }
        repeat = Some(problem);
    }
    repeat
}

//! The topics that can be asked about. Nothing else in a game knows one from another.

use std::fmt;

use super::{Dice, Level, Need, Problem, Rating, waits};
use crate::mahjong::notation::{self, Misread};
use crate::mahjong::{Hand, Kind, KindSet};
use crate::solver::{self, Finding, Named, Nearest, Report};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub(crate) enum Topic {
    Waits,
}

impl Topic {
    pub(super) fn can_ask(self, hand: &Hand) -> bool {
        match self {
            Self::Waits => !hand.has_extra_tile(),
        }
    }
}

/// A problem with its key. It is stored whole, so an upgrade cannot change a game in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Puzzle {
    pub problem: Problem,
    /// Every answer that is right.
    pub key: Vec<Answer>,
    /// What answers to it are counted under.
    pub themes: Vec<Theme>,
    /// How hard it is for a person, on the scale of players' ratings.
    pub difficulty: u32,
}

/// One thing that a puzzle tests.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Theme {
    /// A `shape-` message in the locales.
    pub name: String,
    /// The part of the key that it gives.
    pub part: Answer,
}

impl Puzzle {
    /// Each theme, and whether the answer got it. A mistake that is in no one part counts against all.
    pub fn mark_themes(&self, answer: Answer) -> impl Iterator<Item = (&str, bool)> {
        let has = move |Theme { part: Answer::Waits(part), .. }: &Theme| matches!(answer, Answer::Waits(given) if (*part - given).is_empty());
        let is_all_wrong = !self.key.contains(&answer) && self.themes.iter().all(has);
        self.themes.iter().map(move |theme| (theme.name.as_str(), has(theme) && !is_all_wrong))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    /// Empty for "not ready".
    Waits(KindSet),
}

impl Answer {
    /// Takes back what `Display` wrote.
    pub fn read(topic: Topic, text: &str) -> Option<Self> {
        match (topic, notation::read_kinds(text, None)) {
            (Topic::Waits, Err(Misread::Empty)) => Some(Self::Waits(KindSet::default())),
            (Topic::Waits, read) => read.ok().map(Self::Waits),
        }
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Waits(kinds) => kinds.fmt(f),
        }
    }
}

/// How an answer differs from the right one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Waits { missed: KindSet, added: KindSet },
}

impl Verdict {
    pub const fn is_correct(self) -> bool {
        match self {
            Self::Waits { missed, added } => missed.is_empty() && added.is_empty(),
        }
    }
}

/// A problem with all that explains it.
pub(crate) struct Solution {
    pub problem: Problem,
    pub report: Report,
    /// For each tile that an answer wrongly added, how near the hand comes with it.
    pub near_misses: Vec<(Kind, Nearest)>,
}

impl Solution {
    /// With a large shape that is the whole hand opened into small ones, since its name shows no method.
    pub fn broken_down(mut self) -> Self {
        let size = self.problem.order().len();
        if let Finding::Ready(ready) = &mut self.report.finding
            && ready.views.iter().any(|it| it.is_large() && it.size() == size)
        {
            ready.views.clone_from(&ready.small_views);
        }
        self
    }

    pub fn verdict(&self, Answer::Waits(answer): Answer) -> Verdict {
        let waits = self.report.waits();
        Verdict::Waits { missed: waits - answer, added: answer - waits }
    }
}

pub(crate) fn solution(problem: Problem) -> Solution {
    let position = problem.position().clone();
    let solve = if position.words().is_empty() { solver::explain } else { solver::appraise };
    Solution { report: solve(position), problem, near_misses: Vec::new() }
}

/// The solution, with what explains the mistakes of this answer.
pub(crate) fn solution_to(problem: Problem, Answer::Waits(answer): Answer) -> Solution {
    let solution = solution(problem);
    let hand = solution.problem.hand();
    let added = answer - solution.report.waits() - hand.dead_kinds();
    let near_misses = added.iter().map(|kind| (kind, solver::nearest(hand, Some(kind)))).collect();
    Solution { near_misses, ..solution }
}

pub(crate) fn puzzle(problem: Problem) -> Puzzle {
    match problem.topic() {
        Topic::Waits => waits::puzzle(problem),
    }
}

/// What is to be dealt.
#[derive(Clone, Debug)]
pub(crate) enum Wanted {
    Level(Level),
    Difficulty(u32),
    /// A fair test for a player of this rating.
    Rating(Rating),
    Shape(Named, Level),
    /// Another problem of this one's size, on this theme of it.
    Disguise(Problem, String),
    /// A hand of a lesson.
    Exercise {
        tiles: usize,
        need: Need,
    },
    Exactly(Problem),
}

/// `seen` holds problems that are not to come again.
pub(crate) fn deal(wanted: Wanted, seen: &[Problem], dice: &mut Dice) -> Puzzle {
    puzzle(match wanted {
        Wanted::Level(level) => waits::of_level(level, seen, dice),
        Wanted::Difficulty(difficulty) => waits::of_difficulty(difficulty, seen, dice),
        Wanted::Rating(rating) => waits::of_difficulty(rating.pitch(dice), seen, dice),
        Wanted::Shape(named, level) => waits::of_shape(named, level, seen, dice)
            .unwrap_or_else(|| waits::of_level(level, seen, dice)),
        Wanted::Disguise(problem, theme) => waits::disguised(&problem, &theme, dice),
        Wanted::Exercise { tiles, need } => waits::needing(need, tiles, seen, dice),
        Wanted::Exactly(problem) => problem,
    })
}

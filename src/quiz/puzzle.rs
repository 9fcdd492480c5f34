//! A problem with its key, which is all that games and ratings need to mark an answer.

use super::{Answer, Problem, Topic, cut, score, waits};
use crate::mahjong::Position;
use crate::solver::{self, NoScore, Worth};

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
        let has = move |theme: &Theme| (theme.part.kinds() - answer.kinds()).is_empty();
        let is_all_wrong = !self.key.contains(&answer) && self.themes.iter().all(has);
        self.themes.iter().map(move |theme| (theme.name.as_str(), has(theme) && !is_all_wrong))
    }

    /// How many of `points` a wrong answer earns for being near.
    pub fn share_of(&self, points: u32, answer: Answer) -> u32 {
        match (&self.key[..], answer) {
            (&[Answer::Waits(waits)], Answer::Waits(given)) => {
                waits::share_of(points, self.problem.hand(), waits, given)
            }
            _ => 0,
        }
    }
}

pub(crate) fn puzzle(problem: Problem) -> Puzzle {
    match problem.topic() {
        Topic::Waits => waits::puzzle(problem),
        Topic::Cut => cut::puzzle(problem),
        Topic::Score => score::puzzle(problem),
    }
}

/// Why someone's own position makes no question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unfit {
    NothingToWaitOn,
    NothingToCut,
    NoScore(NoScore),
    /// It was not given, and it changes the score.
    NoWinningTile,
}

/// Someone's own position as a problem. Without a topic, it gets the one that its tiles call for.
pub(crate) fn pose(position: &Position, topic: Option<Topic>) -> Result<Problem, Unfit> {
    let topic = topic.unwrap_or_else(|| match position.hand() {
        hand if !hand.has_extra_tile() => Topic::Waits,
        hand if solver::readings(hand).is_empty() => Topic::Cut,
        _ => Topic::Score,
    });
    if topic == Topic::Score
        && let Worth::ByWinningTile(_) = solver::worth(position).map_err(Unfit::NoScore)?
    {
        return Err(Unfit::NoWinningTile);
    }
    let unfit = if topic == Topic::Waits { Unfit::NothingToWaitOn } else { Unfit::NothingToCut };
    Problem::new(topic, position.clone()).ok_or(unfit)
}

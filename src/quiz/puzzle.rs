//! A problem with its key, which is all that games and ratings need to mark an answer.

use super::{Answer, Asking, Problem, Topic, cut, ron, safe, score, waits};
use crate::mahjong::Position;
use crate::solver::{self, NoScore, Worth};

/// A problem with its key. The key is stored too, so an upgrade cannot change a game in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Puzzle {
    pub problem: Problem,
    /// Every answer that is right.
    pub key: Vec<Answer>,
    /// The themes under which a player's stats count an answer to this puzzle.
    pub themes: Vec<Theme>,
    /// How hard the puzzle is for a person, on the scale of players' ratings.
    pub difficulty: u32,
}

/// One idea that a puzzle tests, such as a named wait shape.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Theme {
    /// The theme's key, which names a `shape-` message in the locales.
    pub name: String,
    /// The waits in the puzzle's key that come from this theme.
    pub part: Answer,
}

impl Puzzle {
    /// Returns each theme's name, and whether `answer` got that theme right. A wrong answer that
    /// misses no theme's waits, such as one with an extra tile, counts against every theme.
    pub fn mark_themes(&self, answer: Answer) -> impl Iterator<Item = (&str, bool)> {
        let has = move |theme: &Theme| (theme.part.kinds() - answer.kinds()).is_empty();
        let is_all_wrong = !self.key.contains(&answer) && self.themes.iter().all(has);
        self.themes.iter().map(move |theme| (theme.name.as_str(), has(theme) && !is_all_wrong))
    }

    /// Returns the share of `points` that a partly right answer earns. Only waits earn a share.
    pub fn share_of(&self, points: u32, answer: Answer) -> u32 {
        match (&self.key[..], answer) {
            (&[Answer::Waits(waits)], Answer::Waits(given)) => {
                waits::share_of(points, self.problem.hand(), waits, given)
            }
            _ => 0,
        }
    }
}

/// Solves the problem to find its key, themes and difficulty.
pub(crate) fn puzzle(problem: Problem) -> Puzzle {
    let host_key = problem.host_key().to_vec();
    let solved = match problem.topic() {
        _ if *problem.asking() == Asking::CanRon => ron::puzzle(problem),
        Topic::Waits => waits::puzzle(problem),
        Topic::Cut => cut::puzzle(problem),
        Topic::Score => score::puzzle(problem),
        Topic::Safe => safe::puzzle(problem),
    };
    // A theme marks the solver's waits, which a host's key may not have.
    if host_key.is_empty() {
        solved
    } else {
        Puzzle { key: host_key, themes: Vec::new(), ..solved }
    }
}

/// The reason that a user's own position cannot be asked as a question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unfit {
    NothingToWaitOn,
    NothingToCut,
    /// The safest tile was asked for, but nobody is in riichi.
    NoRiichi,
    NoScore(NoScore),
    /// The winning tile was not given, and the score depends on it.
    NoWinningTile,
}

/// Turns a user's own position into a problem. Without a `topic`, the hand decides: waits if it has
/// no extra tile, score if it is complete, safe against a riichi, and cut otherwise.
pub(crate) fn pose(position: &Position, topic: Option<Topic>) -> Result<Problem, Unfit> {
    let is_threatened = !position.table().threats.is_empty();
    let topic = topic.unwrap_or_else(|| match position.hand() {
        hand if !hand.has_extra_tile() => Topic::Waits,
        hand if !solver::readings(hand).is_empty() => Topic::Score,
        _ if is_threatened => Topic::Safe,
        _ => Topic::Cut,
    });
    if topic == Topic::Safe && !is_threatened {
        return Err(Unfit::NoRiichi);
    }
    if topic == Topic::Score
        && let Worth::ByWinningTile(_) = solver::worth(position).map_err(Unfit::NoScore)?
    {
        return Err(Unfit::NoWinningTile);
    }
    let unfit = if topic == Topic::Waits { Unfit::NothingToWaitOn } else { Unfit::NothingToCut };
    Problem::new(topic, position.clone()).ok_or(unfit)
}

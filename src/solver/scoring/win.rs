//! The library's public entry to scoring.

use super::items::{NoScore, Score, Worth};
use super::worth;
use crate::mahjong::notation::Style;
use crate::mahjong::{Flag, Hand, Kind, RuleBook, Setup, Wind, Words};

/// The circumstances of a win. The default is a ron by the South seat in the East round.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Win {
    /// Whether the winner drew the winning tile.
    pub is_tsumo: bool,
    /// Whether the winner had declared riichi.
    pub is_riichi: bool,
    /// The winner's wind. East is the dealer.
    pub seat: Wind,
    /// The round's wind.
    pub round: Wind,
    /// The dora and any ura dora themselves, not their indicators.
    pub dora: Vec<Kind>,
}

impl Default for Win {
    fn default() -> Self {
        Self {
            is_tsumo: false,
            is_riichi: false,
            seat: Wind::South,
            round: Wind::East,
            dora: Vec::new(),
        }
    }
}

/// Why [`score`] gives no score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ScoreError {
    /// The tiles are not a whole winning hand.
    #[error("the hand is not complete")]
    Incomplete,
    /// No tile is marked as drawn, and the score depends on which one won.
    #[error("the score depends on the winning tile")]
    NoWinningTile,
    /// The hand is complete, but may not win.
    #[error("the hand has no yaku")]
    NoYaku,
    /// The circumstances contradict the hand, as riichi does for an open hand.
    #[error("the hand cannot be won in that way")]
    Impossible,
}

/// Scores a complete hand under Mahjong Soul's four-player rules. Its drawn tile is the winning one.
///
/// ```
/// use machi::solver::{self, Win};
///
/// let mut win = Win::default();
/// win.is_riichi = true;
/// let score = solver::score(&"234m567p23478s99p +6s".parse()?, &win)?;
/// assert_eq!(Vec::from_iter(score.yaku()), [("riichi", 1), ("pinfu", 1)]);
/// assert_eq!((score.han(), score.fu(), score.points()), (2, 30, 2000));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn score(hand: &Hand, win: &Win) -> Result<Score, ScoreError> {
    let flags = [win.is_tsumo.then_some(Flag::Tsumo), win.is_riichi.then_some(Flag::Riichi)];
    let words = Words {
        flags: flags.into_iter().flatten().collect(),
        seat: Some(win.seat),
        round: Some(win.round),
        dora: win.dora.clone(),
        ..Words::default()
    };
    // Five dora and five ura dora are the most that a table can show.
    if win.dora.len() > 10 {
        return Err(ScoreError::Impossible);
    }
    let setup = Setup { hand: hand.clone(), words, style: Style::SUITED };
    let position = setup.validate(&RuleBook::default()).map_err(|_| ScoreError::Impossible)?;
    match worth(&position) {
        Ok(Worth::Known(score)) => Ok(score),
        Ok(Worth::ByWinningTile(_)) => Err(ScoreError::NoWinningTile),
        Err(NoScore::MissingGroups(_) | NoScore::Incomplete) => Err(ScoreError::Incomplete),
        Err(NoScore::NoYaku(_)) => Err(ScoreError::NoYaku),
        Err(NoScore::Furiten(_)) => Err(ScoreError::Impossible),
    }
}

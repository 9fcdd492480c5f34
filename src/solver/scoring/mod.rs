//! What a win is worth.

mod items;
mod points;
mod yaku;

pub(crate) use items::{Fu, Limit, NoScore, Payment, Score, WaitValue};

use super::{Reading, readings, waits};
use crate::mahjong::{Hand, Position, RuleSet, Situation, WinBy};

/// The score of the hand's best reading.
pub(crate) fn score(position: &Position) -> Result<Score, NoScore> {
    best(position.hand(), position.situation(), position.rules())
}

fn best(hand: &Hand, situation: &Situation, rules: &RuleSet) -> Result<Score, NoScore> {
    if hand.missing_groups() > 0 {
        return Err(NoScore::MissingGroups(hand.missing_groups()));
    }
    let winning = hand.drawn().ok_or(NoScore::NoWinningTile)?.kind();
    let readings = readings(hand);
    if readings.is_empty() {
        return Err(NoScore::Incomplete);
    }
    let score = |reading: Reading| {
        let found = yaku::find(hand, reading, winning, situation)?;
        Some(points::total(reading, found, situation, rules))
    };
    let scores = readings.into_iter().filter_map(score);
    scores
        .max_by_key(|it| (it.payment.total(), it.is_yakuman(), it.han, it.fu))
        .ok_or(NoScore::NoYaku)
}

/// The value of each wait that can still come, for a whole hand.
pub(super) fn wait_values(position: &Position) -> Vec<WaitValue> {
    let value = |kind| {
        let won = position.hand().drawing(kind)?;
        let by =
            |win_by| best(&won, &position.situation().won(win_by, &won), position.rules()).ok();
        Some(WaitValue { kind, ron: by(WinBy::Ron), tsumo: by(WinBy::Tsumo) })
    };
    waits(position.hand()).iter().filter_map(value).collect()
}

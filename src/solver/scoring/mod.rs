//! Scores a win: its yaku, fu and payments.
//!
//! A [`Scorer`] reads a hand as each possible `Split`, finds the `conditions` that it meets and so
//! its `yaku`, counts its `fu`, and has `points` turn both into a [`Value`]. `misses` says which
//! condition a win fails, and `routes` which yaku a hand is near. This file uses the scorer to say
//! what a hand is worth, what each wait is worth, and what would give a hand a yaku.

mod conditions;
mod fu;
mod items;
mod misses;
mod plans;
mod points;
mod routes;
mod scorer;
mod split;
mod win;
mod yaku;

use std::cmp::Reverse;

pub use items::Score;
pub use win::{ScoreError, Win, score};

pub(crate) use fu::Fu;
pub(crate) use items::{
    Limit, NoScore, Payment, Remedies, ScoredYaku, Tariff, Value, WaitValue, Worth,
};
pub(super) use misses::miss;
pub(crate) use misses::{Miss, Obstacle};
pub(crate) use points::{of_size, tariff};
#[cfg(test)]
pub(super) use routes::route;
pub(crate) use routes::{Route, routes};
pub(super) use scorer::Scorer;
#[cfg(test)]
pub(crate) use split::Triplet;
pub(super) use split::{Split, WinningTiles};
pub(crate) use yaku::{YAKUMAN_HAN, Yaku};

use super::{readings, waits};
use crate::mahjong::{Hand, Kind, KindSet, Position, RuleSet, Situation, WinBy, Wind};

/// Scores the hand by its best reading. If no winning tile is marked, each concealed kind is tried
/// as the winning tile.
pub(crate) fn worth(position: &Position) -> Result<Worth, NoScore> {
    let (hand, situation, rules) = (position.hand(), position.situation(), position.rules());
    if hand.missing_groups() > 0 {
        return Err(NoScore::MissingGroups(hand.missing_groups()));
    } else if !hand.has_extra_tile() || readings(hand).is_empty() {
        return Err(NoScore::Incomplete);
    }
    let candidates = match hand.drawn() {
        Some(tile) => KindSet::from(tile.kind()),
        None => hand.counts().at_least(1),
    };
    let on = |kind| {
        let furiten =
            position.furiten(hand.cutting(kind).map(|waiting| waits(&waiting)).unwrap_or_default());
        let won = hand.won_on(kind);
        match situation.win_by == WinBy::Ron && !furiten.is_empty() {
            true => Err(NoScore::Furiten(furiten)),
            false => best(&won, situation, rules)
                .ok_or_else(|| NoScore::NoYaku(remedies(&won, situation, rules))),
        }
    };
    let mut outcomes: Vec<(Kind, Result<Score, NoScore>)> =
        candidates.iter().map(|kind| (kind, on(kind))).collect();
    let rank = |outcome: &Result<Score, _>| {
        outcome.as_ref().ok().map(|score| (score.value.total(), score.value.han, score.value.fu))
    };
    outcomes.sort_by_key(|(_, score)| Reverse(rank(score)));
    let alike = outcomes.chunk_by(|a, b| rank(&a.1) == rank(&b.1));
    match &alike.collect::<Vec<_>>()[..] {
        [all] => all[0].1.clone().map(Worth::Known),
        groups => {
            let group = |tied: &&[(Kind, Result<Score, _>)]| {
                (tied.iter().map(|outcome| outcome.0).collect(), tied[0].1.clone().ok())
            };
            Ok(Worth::ByWinningTile(groups.iter().map(group).collect()))
        }
    }
}

/// Whether a complete hand, with its winning tile marked, has a yaku.
pub(crate) fn has_yaku(hand: &Hand, situation: &Situation, rules: &RuleSet) -> bool {
    best(hand, situation, rules).is_some()
}

fn best(hand: &Hand, situation: &Situation, rules: &RuleSet) -> Option<Score> {
    Scorer { situation, rules }.best(hand)
}

/// Finds the single changes that would give a yaku to `won`, a complete hand without one.
fn remedies(won: &Hand, situation: &Situation, rules: &RuleSet) -> Remedies {
    let wins = |situation: Situation| has_yaku(won, &situation, rules);
    let waiting = won.drawn().and_then(|tile| won.cutting(tile.kind()));
    let other_waits = waiting.iter().flat_map(|hand| {
        let wins_on = |&kind: &Kind| {
            hand.drawing(kind).and_then(|complete| best(&complete, situation, rules)).is_some()
        };
        waits(hand).iter().filter(wins_on).collect::<Vec<_>>()
    });
    let winds = |count: u8, changed: fn(&Situation, Wind) -> Situation| {
        let winds = Wind::ALL.into_iter().take(count.into());
        winds.filter(|&wind| wins(changed(situation, wind))).map(Wind::kind).collect()
    };
    Remedies {
        nearest: misses::nearest_miss(won, situation, rules),
        riichi: !won.is_open(),
        tsumo: wins(situation.won(WinBy::Tsumo, won)),
        waits: other_waits.collect(),
        seats: winds(rules.players, Situation::in_seat),
        // Few games reach a West round, and none a North one.
        rounds: winds(2, Situation::in_round),
    }
}

/// The value of a win on each of the hand's waits. The hand must have no missing groups.
pub(super) fn wait_values(hand: &Hand, situation: &Situation, rules: &RuleSet) -> Vec<WaitValue> {
    let value = |kind| {
        let won = hand.drawing(kind)?;
        let [ron, tsumo] = [WinBy::Ron, WinBy::Tsumo].map(|way| situation.won(way, &won));
        let with_riichi = || {
            let value = |way: &Situation| Some(best(&won, &way.with_riichi(), rules)?.value);
            Some([value(&ron)?, value(&tsumo)?])
        };
        Some(WaitValue {
            kind,
            with_riichi: if hand.is_open() || situation.is_riichi() { None } else { with_riichi() },
            ron: best(&won, &ron, rules).ok_or_else(|| remedies(&won, &ron, rules)),
            tsumo: best(&won, &tsumo, rules),
        })
    };
    waits(hand).iter().filter_map(value).collect()
}

//! What a hand is worth, what each wait is worth, and what would give a hand a yaku.

use std::cmp::Reverse;

use super::items::{NoScore, Remedies, Score, Worth};
#[cfg(feature = "bot")]
use super::items::{Value, WaitValue};
use super::misses;
use super::scorer::Scorer;
use crate::mahjong::{Hand, Kind, KindSet, Position, RuleSet, Situation, WinBy, Wind};
use crate::solver::{is_complete, waits};

/// Scores the hand by its best reading. If no winning tile is marked, each concealed kind is tried
/// as the winning tile.
pub(crate) fn worth(position: &Position) -> Result<Worth, NoScore> {
    let hand = position.hand();
    if hand.missing_groups() > 0 {
        return Err(NoScore::MissingGroups(hand.missing_groups()));
    }
    if !is_complete(hand) {
        return Err(NoScore::Incomplete);
    }
    if let Some(tile) = hand.drawn() {
        return score_on(position, tile.kind()).map(Worth::Known);
    }

    let mut wins = Vec::new();
    for kind in hand.counts().at_least(1).iter() {
        wins.push(WinOn { kind, score: score_on(position, kind) });
    }
    wins.sort_by_key(|win| Reverse(win.rank()));
    if wins.iter().all(|win| win.rank() == wins[0].rank()) {
        return wins.swap_remove(0).score.map(Worth::Known);
    }
    let mut by_score = Vec::new();
    for tied in wins.chunk_by(|a, b| a.rank() == b.rank()) {
        let kinds = tied.iter().map(|win| win.kind).collect();
        by_score.push((kinds, tied[0].score.clone().ok()));
    }
    Ok(Worth::ByWinningTile(by_score))
}

/// How a complete hand fares if `kind` was its winning tile.
struct WinOn {
    kind: Kind,
    score: Result<Score, NoScore>,
}

impl WinOn {
    /// Higher is better, and no score at all is lowest.
    fn rank(&self) -> Option<(u32, u8, u8)> {
        let value = self.score.as_ref().ok()?.value;
        Some((value.total(), value.han, value.fu))
    }
}

fn score_on(position: &Position, winning: Kind) -> Result<Score, NoScore> {
    let situation = position.situation();
    if situation.win_by == WinBy::Ron
        && let Some(waiting) = position.hand().cutting(winning)
    {
        let furiten = position.furiten(waits(&waiting));
        if !furiten.is_empty() {
            return Err(NoScore::Furiten(furiten));
        }
    }
    let won = position.hand().won_on(winning);
    score_or_remedies(&won, situation, position.rules()).map_err(NoScore::NoYaku)
}

fn score_or_remedies(
    won: &Hand,
    situation: &Situation,
    rules: &RuleSet,
) -> Result<Score, Remedies> {
    best(won, situation, rules).ok_or_else(|| remedies(won, situation, rules))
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
    let mut seats = KindSet::default();
    for seat in Wind::ALL.into_iter().take(rules.players.into()) {
        if has_yaku(won, &situation.in_seat(seat), rules) {
            seats.insert(seat.kind());
        }
    }
    let mut rounds = KindSet::default();
    // Few games reach a West round, and none a North one.
    for round in [Wind::East, Wind::South] {
        if has_yaku(won, &situation.in_round(round), rules) {
            rounds.insert(round.kind());
        }
    }
    Remedies {
        nearest: misses::nearest_miss(won, situation, rules),
        riichi: !won.is_open(),
        tsumo: has_yaku(won, &situation.won(WinBy::Tsumo, won), rules),
        waits: waits_with_a_yaku(won, situation, rules),
        seats,
        rounds,
    }
}

/// The waits on which the hand, as it was before its winning tile, has a yaku.
fn waits_with_a_yaku(won: &Hand, situation: &Situation, rules: &RuleSet) -> KindSet {
    let mut found = KindSet::default();
    let Some(winning) = won.drawn() else { return found };
    let Some(waiting) = won.cutting(winning.kind()) else { return found };
    for kind in waits(&waiting).iter() {
        if let Some(complete) = waiting.drawing(kind)
            && has_yaku(&complete, situation, rules)
        {
            found.insert(kind);
        }
    }
    found
}

/// The value of a win on each of the hand's waits. The hand must have no missing groups.
#[cfg(feature = "bot")]
pub(crate) fn wait_values(hand: &Hand, situation: &Situation, rules: &RuleSet) -> Vec<WaitValue> {
    let may_declare = !hand.is_open() && !situation.is_riichi();
    let mut values = Vec::new();
    for kind in waits(hand).iter() {
        let Some(won) = hand.drawing(kind) else { continue };
        let ron = situation.won(WinBy::Ron, &won);
        let tsumo = situation.won(WinBy::Tsumo, &won);
        values.push(WaitValue {
            kind,
            with_riichi: if may_declare {
                values_in_riichi(&won, &ron, &tsumo, rules)
            } else {
                None
            },
            ron: score_or_remedies(&won, &ron, rules),
            tsumo: best(&won, &tsumo, rules),
        });
    }
    values
}

#[cfg(feature = "bot")]
fn values_in_riichi(
    won: &Hand,
    ron: &Situation,
    tsumo: &Situation,
    rules: &RuleSet,
) -> Option<[Value; 2]> {
    let by_ron = best(won, &ron.with_riichi(), rules)?;
    let by_tsumo = best(won, &tsumo.with_riichi(), rules)?;
    Some([by_ron.value, by_tsumo.value])
}

//! Whether a hand may win and, if not, why not. Likewise for one yaku that the player expected.

use super::scoring::{Scorer, miss, worth};
use super::{Miss, NoScore, Remedies, Score, Worth, Yaku, waits};
use crate::mahjong::{Hand, Kind, KindSet, Position, WinBy};

#[derive(Clone, Debug)]
pub(crate) struct WhyReport {
    /// The hand with its winning tile. If none was given, that is the wait with most to explain.
    pub position: Position,
    pub tile: Kind,
    /// The waits of the hand without that tile.
    pub waits: KindSet,
    pub outcome: Outcome,
    /// Whether the tile was given, or another winning tile would fare differently.
    pub depends_on_tile: bool,
    /// The yaku that the player asked about, by its key, and why the win lacks it if it does.
    pub asked: Option<(&'static str, Presence)>,
}

#[derive(Clone, Debug)]
pub(crate) enum Outcome {
    NotAWait,
    /// These waits lie in the player's own river.
    Furiten(KindSet),
    NoYaku(Remedies),
    Wins(Score),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Presence {
    Has,
    /// A rare yaku has no diagnosis of its own.
    Lacks(Option<Miss>),
}

/// Gives nothing for a hand that is neither ready nor offered a tile, or is too short to judge.
pub(crate) fn why_report(position: &Position) -> Option<WhyReport> {
    let is_given = position.hand().drawn().is_some();
    let mut first_as_hoped = None;
    let mut first_failing = None;
    for won in possible_wins(position.hand()) {
        let Some(report) = position.with_hand(won).and_then(judge) else { continue };
        if !is_given && matches!(report.outcome, Outcome::NotAWait) {
            continue;
        }
        if report.is_as_hoped() {
            first_as_hoped.get_or_insert(report);
        } else {
            first_failing.get_or_insert(report);
        }
    }
    let depends_on_tile = is_given || first_as_hoped.is_some() && first_failing.is_some();
    let report = first_failing.or(first_as_hoped)?;
    Some(WhyReport { depends_on_tile, ..report })
}

/// The hand with each tile that could be its winning one.
fn possible_wins(hand: &Hand) -> Vec<Hand> {
    if hand.drawn().is_some() {
        vec![hand.clone()]
    } else if hand.has_extra_tile() {
        hand.counts().at_least(1).iter().map(|kind| hand.won_on(kind)).collect()
    } else {
        waits(hand).iter().filter_map(|kind| hand.drawing(kind)).collect()
    }
}

impl WhyReport {
    pub const fn is_as_hoped(&self) -> bool {
        matches!((&self.outcome, self.asked), (Outcome::Wins(_), None | Some((_, Presence::Has))))
    }
}

fn judge(position: Position) -> Option<WhyReport> {
    let won = position.hand();
    let tile = won.drawn()?.kind();
    let waits = waits(&won.cutting(tile)?);
    let furiten = position.furiten(waits);
    let outcome = if !waits.contains(tile) {
        Outcome::NotAWait
    } else if position.situation().win_by == WinBy::Ron && !furiten.is_empty() {
        Outcome::Furiten(furiten)
    } else {
        match worth(&position) {
            Ok(Worth::Known(score)) => Outcome::Wins(score),
            Err(NoScore::NoYaku(remedies)) => Outcome::NoYaku(remedies),
            _ => return None,
        }
    };
    let is_complete = waits.contains(tile) && won.missing_groups() == 0;
    let mut asked = None;
    if is_complete && let Some(&key) = position.words().yaku.first() {
        asked = Some((key, presence(&position, key)));
    }
    Some(WhyReport { tile, waits, outcome, depends_on_tile: true, asked, position })
}

/// Whether a complete hand has the yaku with this `key`.
fn presence(position: &Position, key: &str) -> Presence {
    let won = position.hand();
    let scorer = Scorer { situation: position.situation(), rules: position.rules() };
    if scorer.best(won).is_some_and(|score| score.has_named(key)) {
        return Presence::Has;
    }
    let Some(yaku) = Yaku::named(key) else { return Presence::Lacks(None) };
    Presence::Lacks(miss(won, yaku, scorer.situation, scorer.rules))
}

//! Whether a hand may win and, if not, why not. Likewise for one yaku that the player expected.

use super::scoring::{Scorer, miss, worth};
use super::{Miss, NoScore, Remedies, Score, Worth, Yaku, waits};
use crate::mahjong::{Kind, KindSet, Position, WinBy};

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
    let hand = position.hand();
    let candidates: Vec<_> = match (hand.drawn(), hand.has_extra_tile()) {
        (Some(_), _) => vec![hand.clone()],
        (None, true) => hand.counts().at_least(1).iter().map(|kind| hand.won_on(kind)).collect(),
        (None, false) => waits(hand).iter().filter_map(|kind| hand.drawing(kind)).collect(),
    };
    let reports = candidates.into_iter().filter_map(|won| judge(position.with_hand(won)?));
    let is_given = hand.drawn().is_some();
    let wins = reports.filter(|report| is_given || !matches!(report.outcome, Outcome::NotAWait));
    let (as_hoped, failing): (Vec<_>, Vec<_>) = wins.partition(WhyReport::is_as_hoped);
    let depends_on_tile = is_given || !as_hoped.is_empty() && !failing.is_empty();
    Some(WhyReport { depends_on_tile, ..failing.into_iter().chain(as_hoped).next()? })
}

impl WhyReport {
    pub const fn is_as_hoped(&self) -> bool {
        matches!((&self.outcome, self.asked), (Outcome::Wins(_), None | Some((_, Presence::Has))))
    }
}

fn judge(position: Position) -> Option<WhyReport> {
    let (won, situation) = (position.hand(), position.situation());
    let tile = won.drawn()?.kind();
    let waits = waits(&won.cutting(tile)?);
    let furiten = position.furiten(waits);
    let outcome = match worth(&position) {
        _ if !waits.contains(tile) => Outcome::NotAWait,
        _ if situation.win_by == WinBy::Ron && !furiten.is_empty() => Outcome::Furiten(furiten),
        Ok(Worth::Known(score)) => Outcome::Wins(score),
        Err(NoScore::NoYaku(remedies)) => Outcome::NoYaku(remedies),
        _ => return None,
    };
    let scorer = Scorer { situation, rules: position.rules() };
    let presence = |key| match scorer.best(won).is_some_and(|score| score.has_named(key)) {
        true => Presence::Has,
        false => Presence::Lacks(
            Yaku::named(key).and_then(|yaku| miss(won, yaku, situation, position.rules())),
        ),
    };
    let is_complete = waits.contains(tile) && won.missing_groups() == 0;
    let asked =
        position.words().yaku.first().filter(|_| is_complete).map(|&key| (key, presence(key)));
    Some(WhyReport { tile, waits, outcome, depends_on_tile: true, asked, position })
}

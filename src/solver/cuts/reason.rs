//! Finds, from the figures, what the best cut has over its nearest rival.

use super::Prospect;
use crate::mahjong::{Kind, Position};
use crate::solver::Yaku;
use crate::solver::efficiency::{progress, spare_kinds};
use crate::solver::outlook::Outlook;

/// A smaller lead than this share of the points is no reason.
const LEAST_LEAD: f32 = 1.005;
/// A yaku is named if it brings at least this many han more on average.
const LEAST_HAN: f32 = 0.12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Reason {
    pub rival: Kind,
    pub is_close: bool,
    /// Whether the best cut leaves the hand a step further from ready than its rival.
    pub steps_back: bool,
    pub edge: Edge,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Edge {
    Closer,
    /// More tiles help: so many after the best cut, and so many after its rival.
    MoreTiles(u32, u32),
    BetterWait,
    NoFuriten,
    CanCall,
    CanGrow,
    Dora,
    Yaku(Yaku),
    /// The wins are larger, and no single thing stands out.
    BiggerWins,
    /// The wins are worth no more, but the hand is likelier to be ready if the wall runs out.
    ReadyAtTheDraw,
    /// The figures are as good as equal, and strong players cut this tile first.
    Habit,
}

/// What the `best` cut has over a `rival` that is worth no more.
pub(super) fn reason(
    position: &Position,
    outlook: &Outlook,
    best: &Prospect,
    rival: &Prospect,
) -> Reason {
    let (ours, theirs) = (best.chances, rival.chances);
    let edge = if ours.value <= LEAST_LEAD * theirs.value {
        Edge::Habit
    } else if ours.value_of_wins() <= theirs.value_of_wins() + 1. && ours.value_at_a_draw > 0. {
        Edge::ReadyAtTheDraw
    } else if ours.win * theirs.per_win() >= theirs.win * ours.per_win() {
        why_faster(position, best, rival)
    } else {
        why_richer(position, outlook, best, rival)
    };
    Reason {
        rival: rival.discard.kind,
        is_close: rival.is_close_to(best),
        steps_back: best.discard.shanten > rival.discard.shanten,
        edge,
    }
}

fn why_faster(position: &Position, best: &Prospect, rival: &Prospect) -> Edge {
    let (ours, theirs) = (&best.discard, &rival.discard);
    let gain_by_calling = best.chances.win_by_calling - rival.chances.win_by_calling;
    let is_as_close = ours.shanten == theirs.shanten;
    if ours.shanten < theirs.shanten {
        Edge::Closer
    } else if ours.furiten.is_empty() && !theirs.furiten.is_empty() {
        Edge::NoFuriten
    } else if is_as_close && ours.left > theirs.left {
        Edge::MoreTiles(ours.left, theirs.left)
    } else if gain_by_calling > 0.7 * (best.chances.win - rival.chances.win) {
        Edge::CanCall
    } else if theirs.shanten == 0 || mean_wait(position, best) > mean_wait(position, rival) + 0.2 {
        Edge::BetterWait
    } else {
        Edge::CanGrow
    }
}

/// How many tiles help, on average, after the next helpful draw and the widest cut.
fn mean_wait(position: &Position, Prospect { discard, .. }: &Prospect) -> f32 {
    let is_sanma = position.rules().is_sanma();
    let widest = |drawn: Kind| {
        let hand = discard.kept.with(drawn);
        let kept = spare_kinds(&hand, is_sanma).iter().filter_map(|cut| hand.without([cut]));
        kept.map(|kept| position.total_left(progress(&kept, is_sanma).1)).max().unwrap_or(0)
    };
    let draws =
        discard.accepts.iter().filter(|&kind| discard.shanten > 0 && position.left(kind) > 0);
    let total: u32 = draws.map(|kind| u32::from(position.left(kind)) * widest(kind)).sum();
    total as f32 / discard.left.max(1) as f32
}

fn why_richer(position: &Position, outlook: &Outlook, best: &Prospect, rival: &Prospect) -> Edge {
    let [ours, theirs] = [best, rival].map(|cut| outlook.likely_han(&cut.discard.kept));
    let gain = |&(yaku, han): &(Yaku, f32)| {
        (han - theirs.iter().find(|other| other.0 == yaku).map_or(0., |other| other.1), yaku)
    };
    let is_dora = |kind| {
        position.situation().dora.contains(&kind) || position.hand().tile_to_cut(kind).is_red()
    };
    match ours.iter().map(gain).max_by(|a, b| a.0.total_cmp(&b.0)) {
        Some((LEAST_HAN.., yaku)) if yaku.is_dora() => Edge::Dora,
        Some((LEAST_HAN.., yaku)) => Edge::Yaku(yaku),
        _ if is_dora(rival.discard.kind) && !is_dora(best.discard.kind) => Edge::Dora,
        _ => Edge::BiggerWins,
    }
}

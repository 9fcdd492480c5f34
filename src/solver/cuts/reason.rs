//! Finds, from the figures, what the best cut has over its nearest rival.

use super::Prospect;
use super::maxims::{Marks, Maxim};
use crate::mahjong::{Kind, Position};
use crate::solver::efficiency::{progress, spare_kinds};
use crate::solver::outlook::Outlook;
use crate::solver::{Chances, Yaku};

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
    /// The figures are as good as equal, and a book's rule decides.
    Maxim(Maxim),
    /// Nothing tells the two apart.
    None,
}

/// What the `best` cut has over a `rival` that is worth no more.
pub(super) fn reason(
    position: &Position,
    outlook: &Outlook,
    best: &Prospect,
    rival: &Prospect,
) -> Reason {
    let ours = best.chances;
    let theirs = rival.chances;
    let edge = if ours.value <= LEAST_LEAD * theirs.value {
        let marks = Marks::of(position, &best.discard);
        marks.lead_over(Marks::of(position, &rival.discard)).map_or(Edge::None, Edge::Maxim)
    } else if ours.value - ours.value_at_a_draw <= theirs.value - theirs.value_at_a_draw + 1. {
        Edge::ReadyAtTheDraw
    } else if ours.win >= theirs.win
        && (is_mostly_faster(ours, theirs) || is_far_wider(best, rival))
    {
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

/// Whether more of a cut's lead comes from winning more often than from winning more.
fn is_mostly_faster(ours: Chances, theirs: Chances) -> bool {
    let by_size = ours.win * (ours.per_win() - theirs.per_win());
    by_size <= (ours.value - theirs.value) / 2.
}

/// A narrow wait may stay dama, and so seem to lose on size where it really loses on tiles.
fn is_far_wider(best: &Prospect, rival: &Prospect) -> bool {
    best.discard.shanten == rival.discard.shanten && 2 * best.discard.left >= 3 * rival.discard.left
}

fn why_faster(position: &Position, best: &Prospect, rival: &Prospect) -> Edge {
    let ours = &best.discard;
    let theirs = &rival.discard;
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
    if discard.shanten <= 0 {
        return 0.;
    }
    let is_sanma = position.rules().is_sanma();
    let mut total = 0;
    for drawn in discard.accepts.iter() {
        let left = u32::from(position.left(drawn));
        if left == 0 {
            continue;
        }
        let hand = discard.kept.with(drawn);
        let mut widest = 0;
        for cut in spare_kinds(&hand, is_sanma).iter() {
            let Some(kept) = hand.without([cut]) else { continue };
            let (_, accepts) = progress(&kept, is_sanma);
            widest = widest.max(position.total_left(accepts));
        }
        total += left * widest;
    }
    total as f32 / discard.left.max(1) as f32
}

fn why_richer(position: &Position, outlook: &Outlook, best: &Prospect, rival: &Prospect) -> Edge {
    let theirs = outlook.likely_han(&rival.discard.kept);
    let mut most_gain = LEAST_HAN;
    let mut gainer = None;
    for (yaku, han) in outlook.likely_han(&best.discard.kept) {
        let gain = match theirs.iter().find(|(other, _)| *other == yaku) {
            Some((_, their_han)) => han - their_han,
            None => han,
        };
        if gain >= most_gain {
            most_gain = gain;
            gainer = Some(yaku);
        }
    }
    match gainer {
        Some(yaku) if yaku.is_dora() => Edge::Dora,
        Some(yaku) => Edge::Yaku(yaku),
        None if cuts_dora(position, rival.discard.kind)
            && !cuts_dora(position, best.discard.kind) =>
        {
            Edge::Dora
        }
        None => Edge::BiggerWins,
    }
}

fn cuts_dora(position: &Position, kind: Kind) -> bool {
    position.situation().dora.contains(&kind) || position.hand().tile_to_cut(kind).is_red()
}

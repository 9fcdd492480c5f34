//! Compares the cuts that a player names.

use crate::mahjong::{Kind, KindSet};
use crate::solver::{CutReport, Discard, Edge, Reason, reason_against};

#[derive(Clone, Debug)]
pub(crate) struct Comparison {
    pub cuts: CutReport,
    /// The cuts that are compared, the best first. There are at least two.
    pub compared: Vec<Discard>,
    /// What the first has over the second.
    pub reason: Reason,
}

/// One named cut is compared with the best of the others. The error is a kind that is not held.
pub(crate) fn compare(cuts: CutReport, mut named: KindSet) -> Result<Comparison, Kind> {
    let order = &cuts.advice.order;
    if let Some(kind) = named.iter().find(|kind| !order.contains(kind)) {
        return Err(kind);
    }
    if named.len() == 1 {
        named =
            named | order.iter().copied().filter(|&kind| !named.contains(kind)).take(1).collect();
    }
    let mut compared: Vec<Discard> = Vec::new();
    for &kind in order.iter().filter(|&&kind| named.contains(kind)) {
        compared.extend(cuts.discards.iter().find(|cut| cut.kind == kind));
    }
    let [best, rival, ..] = compared[..] else { return Err(order[0]) };
    let reason =
        reason_against(&cuts, best.kind, rival.kind).unwrap_or_else(|| by_tiles(best, rival));
    Ok(Comparison { cuts, compared, reason })
}

/// The reason between two cuts that were not both searched.
fn by_tiles(best: Discard, rival: Discard) -> Reason {
    let edge = if best.shanten < rival.shanten {
        Edge::Closer
    } else if best.shanten == rival.shanten && best.left > rival.left {
        Edge::MoreTiles(best.left, rival.left)
    } else {
        Edge::None
    };
    Reason { rival: rival.kind, is_close: edge == Edge::None, steps_back: false, edge }
}

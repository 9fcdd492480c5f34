//! Why a hand far from ready can do without some of its tiles.

use std::collections::BTreeMap;

use super::Discard;
use crate::mahjong::{Counts, Kind, KindSet};

/// The reasons are in the order in which players let such tiles go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub(crate) enum Spare {
    LoneHonour,
    LoneTerminal,
    LoneNumber,
    /// The tile is part of a shape, but the hand has more shapes than it needs.
    Surplus,
}

fn reason(held: &Counts, kind: Kind) -> Spare {
    // The tile itself is among those that are counted.
    let in_reach = held.iter().filter(|&other| could_share_a_group(kind, other)).count();
    if in_reach >= 2 {
        Spare::Surplus
    } else if !kind.suit().is_numbered() {
        Spare::LoneHonour
    } else if kind.is_orphan() {
        Spare::LoneTerminal
    } else {
        Spare::LoneNumber
    }
}

fn could_share_a_group(kind: Kind, other: Kind) -> bool {
    let reach = if kind.suit().is_numbered() { 2 } else { 0 };
    other.suit() == kind.suit() && other.rank().abs_diff(kind.rank()) <= reach
}

/// The `best` cuts, and the lone tiles that can go without losing a step, grouped by reason.
pub(super) fn spare(held: &Counts, discards: &[Discard], best: KindSet) -> Vec<(Spare, KindSet)> {
    let mut by_reason: BTreeMap<Spare, KindSet> = BTreeMap::new();
    for cut in discards.iter().take_while(|cut| cut.shanten == discards[0].shanten) {
        let reason = reason(held, cut.kind);
        if reason != Spare::Surplus || best.contains(cut.kind) {
            by_reason.entry(reason).or_default().insert(cut.kind);
        }
    }
    by_reason.into_iter().collect()
}

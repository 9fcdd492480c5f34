//! Why a hand far from ready can do without some of its tiles.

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
    let is_neighbour = |other: Kind| {
        let is_near = kind.suit().is_numbered() && other.rank().abs_diff(kind.rank()) <= 2;
        other.suit() == kind.suit() && (other == kind || is_near)
    };
    match held.iter().filter(|&other| is_neighbour(other)).count() {
        2.. => Spare::Surplus,
        _ if !kind.suit().is_numbered() => Spare::LoneHonour,
        _ if kind.is_orphan() => Spare::LoneTerminal,
        _ => Spare::LoneNumber,
    }
}

/// The `best` cuts, and the lone tiles that can go without losing a step, grouped by reason.
pub(super) fn spare(held: &Counts, discards: &[Discard], best: KindSet) -> Vec<(Spare, KindSet)> {
    let closest = discards.iter().take_while(|cut| cut.shanten == discards[0].shanten);
    let mut kinds: Vec<(Spare, Kind)> =
        closest.map(|cut| (reason(held, cut.kind), cut.kind)).collect();
    kinds.retain(|&(reason, kind)| reason != Spare::Surplus || best.contains(kind));
    kinds.sort_unstable();
    let groups = kinds.chunk_by(|a, b| a.0 == b.0);
    groups.map(|group| (group[0].0, group.iter().map(|&(_, kind)| kind).collect())).collect()
}

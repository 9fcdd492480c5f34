//! Names what a player would say about one tile against one other player.

use super::evidence::Evidence;
use super::plan::Plan;
use super::profile::Profile;
use crate::mahjong::Kind;

/// A discard among the first this many is early.
const EARLY_TURNS: usize = 6;

/// The main thing that sets a tile's chance, roughly from the safest to the riskiest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub(crate) enum Why {
    Genbutsu,
    /// It is of another suit than the flush that they seem to be going for.
    OffTheirFlush,
    /// It is a one, a nine or an honour, and they seem to be going for tanyao.
    SpoilsTheirTanyao,
    /// An honour with at most one copy unseen, which no shanpon can wait on.
    LastHonours,
    Honour,
    /// Every ryanmen that waits on it would be furiten.
    Suji,
    /// No ryanmen can wait on it, at least one because all four of a tile are in sight.
    Kabe,
    /// It is suji only through the riichi tile, which often leaves a kanchan on it.
    SujiTrap,
    /// Any ryanmen that waits on it needs the last copy of some tile.
    OneChance,
    OutsideEarlyCut,
    /// Of the two ryanmen that could wait on it, one is ruled out.
    HalfSuji,
    NearDora,
    NoSuji,
    /// They seem to be going for all triplets, so suji says nothing.
    AgainstTriplets,
    InTheirFlush,
    ThirteenOrphans,
}

/// What is known about one of the ryanmen that would wait on a tile.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Furiten,
    FuritenByRiichiTile,
    Walled,
    OneChance,
    Open,
}

/// `kind` is not genbutsu.
pub(super) fn why(evidence: &Evidence, profile: &Profile, kind: Kind) -> Why {
    let is_numbered = kind.suit().is_numbered();
    match profile.plan {
        _ if profile.orphans[kind.index()] > 0. => Why::ThirteenOrphans,
        Plan::Flush(suit) if is_numbered && kind.suit() != suit => Why::OffTheirFlush,
        Plan::Flush(_) if is_numbered || evidence.left(kind) > 1 => Why::InTheirFlush,
        Plan::Simples if kind.is_orphan() && !evidence.value_honours.contains(kind) => {
            Why::SpoilsTheirTanyao
        }
        Plan::Triplets if is_numbered && evidence.left(kind) > 1 => Why::AgainstTriplets,
        _ => by_their_river(evidence, kind),
    }
}

fn by_their_river(evidence: &Evidence, kind: Kind) -> Why {
    if !kind.suit().is_numbered() {
        return if evidence.left(kind) <= 1 { Why::LastHonours } else { Why::Honour };
    }
    let sides: Vec<Side> =
        [-1, 1].into_iter().filter_map(|way| side(evidence, kind, way)).collect();
    if !sides.contains(&Side::Open) {
        return if sides.contains(&Side::OneChance) {
            Why::OneChance
        } else if sides.contains(&Side::FuritenByRiichiTile)
            && !has_lost_a_neighbour(evidence, kind)
        {
            Why::SujiTrap
        } else if sides.contains(&Side::Walled) {
            Why::Kabe
        } else {
            Why::Suji
        };
    }
    let is_near_dora =
        (-1..=1).filter_map(|steps| kind.step(steps)).any(|near| evidence.dora.contains(near));
    if sides.contains(&Side::Furiten) || sides.contains(&Side::FuritenByRiichiTile) {
        Why::HalfSuji
    } else if is_near_dora {
        Why::NearDora
    } else if is_outside_an_early_cut(evidence, kind) {
        Why::OutsideEarlyCut
    } else {
        Why::NoSuji
    }
}

/// The ryanmen that lies one `way` from `kind`, if the suit has room for it.
fn side(evidence: &Evidence, kind: Kind, way: i8) -> Option<Side> {
    let other_wait = kind.step(3 * way)?;
    let fewest = evidence.left(kind.step(way)?).min(evidence.left(kind.step(2 * way)?));
    let first_cut = evidence.discards.iter().position(|&cut| cut == other_wait);
    Some(match fewest {
        0 if !evidence.genbutsu.contains(other_wait) => Side::Walled,
        // One discard alone is seldom the whole river, and so need not be the riichi tile.
        1.. if evidence.is_in_riichi
            && evidence.discards.len() > 1
            && first_cut.is_some_and(|turn| turn + 1 == evidence.discards.len()) =>
        {
            Side::FuritenByRiichiTile
        }
        _ if evidence.genbutsu.contains(other_wait) => Side::Furiten,
        1 => Side::OneChance,
        _ => Side::Open,
    })
}

/// Whether all four of a tile next to `kind` are in sight, which rules out a kanchan on it.
fn has_lost_a_neighbour(evidence: &Evidence, kind: Kind) -> bool {
    [-1, 1].into_iter().filter_map(|way| kind.step(way)).any(|next| evidence.left(next) == 0)
}

fn is_outside_an_early_cut(evidence: &Evidence, kind: Kind) -> bool {
    let inwards = match kind.rank() {
        ..=3 => 1,
        7.. => -1,
        _ => return false,
    };
    let before_riichi = evidence.discards.len().saturating_sub(1);
    let early = &evidence.discards[..before_riichi.min(EARLY_TURNS)];
    [inwards, 2 * inwards]
        .into_iter()
        .filter_map(|steps| kind.step(steps))
        .any(|inner| inner.rank() != 5 && early.contains(&inner))
}

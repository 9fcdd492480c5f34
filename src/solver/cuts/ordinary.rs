//! Finds the best cuts towards four groups and a pair, when seven pairs or thirteen orphans is
//! closer.

use super::Discard;
use super::form_shanten::FormShanten;
use crate::mahjong::{Counts, KindSet, Position};
use crate::solver::Form;

/// The best `cuts` for a player who wants four groups and a pair, and the `shanten` that they
/// leave.
#[derive(Clone, Debug)]
pub(crate) struct Ordinary {
    /// The irregular forms that the best-ranked cut aims for.
    pub instead_of: Vec<Form>,
    pub cuts: KindSet,
    pub shanten: i8,
}

/// Finds the best cuts towards four groups and a pair. Returns `None` if the hand has melds or is
/// short, or if that form is as close as any other after the `best` cut.
pub(super) fn ordinary(position: &Position, best: &Discard) -> Option<Ordinary> {
    let counts = position.hand().counts();
    if counts.len() != 14 {
        return None;
    }
    let mut shanten_as = FormShanten::new(position.rules());
    let mut instead_of = Vec::new();
    for form in [Form::SevenPairs, Form::ThirteenOrphans] {
        if shanten_as.of(form, &best.kept) <= best.shanten {
            instead_of.push(form);
        }
    }
    if instead_of.is_empty() || shanten_as.of(Form::Standard, &best.kept) <= best.shanten {
        return None;
    }

    let shanten = shanten_as.of(Form::Standard, counts).max(0);
    let mut cuts = KindSet::default();
    let mut most_left = 0;
    for cut in counts.at_least(1).iter() {
        let Some(kept) = counts.without([cut]) else { continue };
        if shanten_as.of(Form::Standard, &kept) != shanten {
            continue;
        }
        let left = helpful_tiles(position, &mut shanten_as, &kept, shanten);
        if left > most_left {
            most_left = left;
            cuts = cut.into();
        } else if left == most_left {
            cuts.insert(cut);
        }
    }
    if cuts.is_empty() {
        return None;
    }
    Some(Ordinary { instead_of, cuts, shanten })
}

/// How many unseen tiles would bring `kept` below `shanten`, towards four groups and a pair.
fn helpful_tiles(
    position: &Position,
    shanten_as: &mut FormShanten,
    kept: &Counts,
    shanten: i8,
) -> u32 {
    let mut tiles = 0;
    for kind in KindSet::ALL.iter() {
        let left = position.left(kind);
        if left > 0 && shanten_as.of(Form::Standard, &kept.with(kind)) < shanten {
            tiles += u32::from(left);
        }
    }
    tiles
}

//! Finds the best cuts towards four groups and a pair, when seven pairs or thirteen orphans is
//! closer.

use super::Discard;
use super::form_shanten::FormShanten;
use crate::mahjong::{Counts, Kind, KindSet, Position};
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
    let after_best = counts.without([best.kind]).filter(|it| it.len() == 13)?;
    let mut shanten_as = FormShanten::new(position.rules());
    let mut is_closest = |form: &Form| shanten_as.of(*form, &after_best) <= best.shanten;
    let instead_of = Vec::from_iter(
        [Form::SevenPairs, Form::ThirteenOrphans].into_iter().filter(&mut is_closest),
    );
    if instead_of.is_empty() || is_closest(&Form::Standard) {
        return None;
    }

    let mut standard_shanten = |tiles: &Counts| shanten_as.of(Form::Standard, tiles);
    let shanten = standard_shanten(counts).max(0);
    let mut tiles_left_by_cut = Vec::new();
    for cut in counts.at_least(1).iter() {
        let Some(kept) = counts.without([cut]) else { continue };
        if standard_shanten(&kept) == shanten {
            let helps = |&kind: &Kind| {
                position.left(kind) > 0 && standard_shanten(&kept.with(kind)) < shanten
            };
            tiles_left_by_cut
                .push((cut, position.total_left(KindSet::ALL.iter().filter(helps).collect())));
        }
    }
    let widest = tiles_left_by_cut.iter().map(|&(_, left)| left).max()?;
    let cuts = tiles_left_by_cut.iter().filter(|&&(_, left)| left == widest).map(|&(cut, _)| cut);
    Some(Ordinary { instead_of, cuts: cuts.collect(), shanten })
}

//! The best cuts for four groups and a pair, where a special hand is closer.

use std::cmp::Reverse;

use super::Discard;
use super::discards::least_promising;
use crate::mahjong::{KindSet, Position};
use crate::solver::Form;
use crate::solver::efficiency::shanten_as;

#[derive(Clone, Debug)]
pub(crate) struct Ordinary {
    /// The special forms that the ranking counts on.
    pub instead_of: Vec<Form>,
    pub cuts: KindSet,
    pub shanten: i8,
}

/// Nothing, if the `best` cut leaves an ordinary hand as close as any.
pub(super) fn ordinary(position: &Position, best: &Discard) -> Option<Ordinary> {
    let counts = position.hand().counts();
    let after_best = counts.without([best.kind]).filter(|it| it.len() == 13)?;
    let is_closest = |&form: &Form| shanten_as(form, &after_best) <= best.shanten;
    let instead_of =
        Vec::from_iter([Form::SevenPairs, Form::ThirteenOrphans].into_iter().filter(is_closest));
    if instead_of.is_empty() || is_closest(&Form::Standard) {
        return None;
    }
    let shanten = shanten_as(Form::Standard, counts).max(0);
    let rank = |cut| {
        let hand = counts.without([cut]).filter(|it| shanten_as(Form::Standard, it) == shanten)?;
        let helps = |&kind: &_| {
            position.left(kind) > 0 && shanten_as(Form::Standard, &hand.with(kind)) < shanten
        };
        Some((Reverse(position.total_left(KindSet::ALL.iter().filter(helps).collect())), cut))
    };
    let ranked: Vec<_> = counts.at_least(1).iter().filter_map(rank).collect();
    let (widest, _) = *ranked.iter().min()?;
    let cuts = ranked.iter().filter(|it| it.0 == widest).map(|it| it.1).collect();
    Some(Ordinary { instead_of, cuts: least_promising(position, cuts), shanten })
}

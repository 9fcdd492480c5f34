//! Every part of a ready hand that still waits once some of its groups are set aside.

use crate::mahjong::{Counts, Hand, KindSet};
use crate::solver::group::Groups;
use crate::solver::{Form, Reading};

/// The concealed tiles that are left once the groups in `set_aside` are removed.
#[derive(Clone, Copy)]
pub(super) struct Remainder {
    pub tiles: Counts,
    pub size: usize,
    pub set_aside: Groups,
    /// The live waits of these tiles as groups and a pair. Never empty.
    pub waits: KindSet,
}

/// Every remainder of one hand, smallest first.
pub(crate) struct Remainders(pub(super) Vec<Remainder>);

impl Remainders {
    /// Derives the remainders from the hand's `readings`. A reading of a remainder, with the groups
    /// put back, is a reading of the hand, so no further search is needed.
    pub fn of(hand: &Hand, readings: &[Reading]) -> Self {
        let dead = hand.dead_kinds();
        let whole = hand.concealed().len();
        let mut found: Vec<Remainder> = Vec::with_capacity(16 * readings.len());
        for reading in readings.iter().filter(|it| it.form() == Form::Standard) {
            let waits = reading.needs() - dead;
            if waits.is_empty() {
                continue;
            }
            reading.all_groups().each_subset(hand.counts(), |set_aside, &tiles| {
                let size = whole - 3 * set_aside.len() as usize;
                match found.iter_mut().find(|known| known.size == size && known.tiles == tiles) {
                    Some(same) => same.waits = same.waits | waits,
                    None => found.push(Remainder { tiles, size, set_aside, waits }),
                }
            });
        }
        found.sort_by_key(|it| it.size);
        Self(found)
    }
}

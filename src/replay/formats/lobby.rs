//! The rules of a Tenhou lobby, which both of Tenhou's formats give as bits.

use crate::mahjong::Variation;

/// The variation that each bit stands for. Rounding up to mangan has no bit of its own, so it is
/// read from 0x200, which marks the parlour rooms that play that way.
const BITS: [(u32, Variation); 3] =
    [(0x002, Variation::NoAka), (0x004, Variation::NoKuitan), (0x200, Variation::Kiriage)];

pub(super) fn variations(bits: u32) -> Vec<Variation> {
    BITS.into_iter().filter(|(bit, _)| bits & bit != 0).map(|(_, variation)| variation).collect()
}

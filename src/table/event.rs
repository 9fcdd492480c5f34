//! One thing that happens in a round.

use crate::mahjong::{Call, Tile};

/// A player's index at the table. Seat 0 is the game's first dealer.
pub type Seat = usize;

/// The tests' logs are written from these, which is the only reason that they are public.
#[allow(missing_docs, reason = "the variants are the words of the game")]
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Indicator(Tile),
    Draw(Seat, Tile),
    Discard {
        seat: Seat,
        tile: Tile,
        is_riichi: bool,
    },
    /// A new meld. `own` holds the tiles from the player's hand, and the last discard completes any
    /// meld but a concealed kan.
    Meld {
        seat: Seat,
        call: Call,
        own: Vec<Tile>,
    },
    /// A tile added to a pon.
    AddedKan(Seat, Tile),
    Kita(Seat),
    /// A win on the last tile that was drawn, discarded, or shown for a kan or kita.
    Win {
        seat: Seat,
        ura_indicators: Vec<Tile>,
        /// The hand's points without honba and sticks, if a log gives them.
        points: Option<u32>,
        /// Each player's gain or loss by this win. Empty if a log does not give them.
        changes: Vec<i32>,
    },
}

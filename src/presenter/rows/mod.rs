//! Chooses the rows of tiles that pictures show: the `table`, and the solver's `findings` below it.

mod findings;
mod table;

pub(super) use findings::{
    MOST_READINGS, by_risk, discard, kept, nearest, prospect, readings, solved, suspect, view,
    viewed, waits, wanting,
};
pub(crate) use table::hand;
pub(super) use table::{
    among, asked, at_table, dead_wall, every_tile, flagging, name_large_tiles, opponent,
    pointing_at, seen_table, threats, tinted, with_cuts_flagged,
};

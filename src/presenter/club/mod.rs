//! The messages about what a server keeps.

pub(super) mod decks;
pub(super) mod seasons;
pub(super) mod standings;

//! The messages about a server's decks, seasons, leaderboards and player statistics.

pub(super) mod decks;
pub(super) mod seasons;
pub(super) mod standings;

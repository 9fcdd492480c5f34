//! The commands for a server's decks, leaderboards, seasons and settings.

mod decks;
mod preferences;
mod seasons;
mod standings;

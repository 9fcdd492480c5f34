//! What a server keeps: its decks, boards, seasons and settings.

mod decks;
mod preferences;
mod seasons;
mod standings;

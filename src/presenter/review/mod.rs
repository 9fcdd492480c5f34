//! The review of a game: its `summary`, and the `pages` of each player's moments.

mod pages;
mod summary;

//! Reads a question in a player's own words, such as "why can't I ron? HAND, I threw 1s".
//!
//! 1. `scan` splits the text into tokens: `cues` from the locales, and `pieces` of notation.
//! 2. `parts` lets each cue claim the tiles that it can `reach`, as discards, dora and so on.
//! 3. `question` decides what is asked, and `circumstances` what is said of the win.
//! 4. `hand` finds the hand among the tiles that are left.
//!
//! That makes a [`Sentence`], which `assemble` turns into an inquiry.

mod assemble;
mod circumstances;
mod cues;
mod gist;
mod grammar;
mod hand;
mod parts;
mod pieces;
mod question;
mod reach;
mod scan;

mod token;

pub(crate) use gist::Sentence;

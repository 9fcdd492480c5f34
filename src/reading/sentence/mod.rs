//! Reads a question in a player's own words, such as "why can't I ron? HAND, I threw 1s".
//!
//! 1. `scan` splits the text into tokens: `cues` from the locales, and `pieces` of notation.
//! 2. `persons` settles who is who, and `parts` lets each cue claim the tiles that it can `reach`.
//! 3. `question` decides what is asked, and `circumstances` what is said of the win.
//! 4. `hand` finds the hand among the tiles that are left, and `unread` lists whatever else is.
//!
//! That makes a [`Sentence`], which `assemble`, `handless` or `follow_up` turns into an inquiry.

mod assemble;
mod circumstances;
mod cues;
mod follow_up;
mod gist;
mod grammar;
mod hand;
mod handless;
mod opponents;
mod parts;
mod persons;
mod pieces;
mod question;
mod reach;
mod scan;

mod spelled;
mod token;
mod unread;

pub(crate) use gist::Sentence;

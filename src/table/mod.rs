//! Plays whole rounds from a seed, for three players or four.
//!
//! A [`Board`] holds a round's tiles, and moves on by one [`Event`] at a time, whether that comes
//! from a log or from play. `seeing` gives the position that one player has before them. A [`Play`]
//! adds the wall, and asks each player's [`Style`] for their choices, which follow machi's own advice.

mod board;
mod event;
#[cfg(any(test, feature = "fit"))]
mod payments;
mod play;
mod player;
mod seeing;
mod style;
#[cfg(test)]
mod tests;

pub use event::{Event, Seat};

pub(crate) use board::Board;
pub(crate) use play::Play;
pub(crate) use seeing::ToldApart;
#[cfg(any(test, feature = "fit"))]
pub(crate) use style::{Defence, Style};

/// The source of all randomness below the front ends.
pub(crate) type Dice = rand_chacha::ChaCha8Rng;

//! Turns a user's input into a command that may run.
//!
//! [`recognise()`] works out which command is meant, and [`Gate`] checks its requirements and the
//! user's rate limit.

mod gate;
mod limits;
mod recognise;

pub(super) use gate::Gate;
pub(super) use recognise::{is_turn, recognise};

//! Turns a user's input into a command that may run.
//!
//! [`recognise()`] works out which command is meant, and [`Gate`] checks its requirements and the
//! user's rate limit. [`answer_text`] and [`deck_text`] parse the text of answers and of decks.

pub(super) mod answer_text;
pub(super) mod deck_text;
mod gate;
mod limits;
mod recognise;
mod suggestions;
mod vocabulary;

pub(super) use gate::Gate;
pub(super) use recognise::{is_turn, recognise};
pub(crate) use suggestions::suggest;

//! Turns a user's input into a command that may run.
//!
//! [`recognise()`] works out which command is meant, and [`Gate`] checks its requirements and the
//! user's rate limit. [`answer_text`], [`deck_text`] and [`sentence`] parse the text of answers, of
//! decks and of questions in plain words.

pub(super) mod answer_text;
pub(super) mod deck_text;
mod gate;
pub(super) mod host_words;
mod limits;
pub(super) mod phrases;
mod recognise;
pub(super) mod sentence;
mod suggestions;
pub(super) mod vocabulary;

pub(super) use gate::Gate;
pub(super) use recognise::{is_turn, recognise};
pub(crate) use suggestions::suggest;

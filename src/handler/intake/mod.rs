//! From what someone sent to a command that may run.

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

//! Turns users' text into typed values. Nothing else in the bot looks inside what a user wrote.
//!
//! - `commands` finds the command in a message, and its options.
//! - [`understand`] makes an inquiry of what is asked about a hand, whether that is `notated` or a
//!   `sentence`. `pictured` adds what a picture showed.
//! - `answers`, `decks` and `posed` read an answer to a question, a deck, and a host's problem.
//!
//! They share `text`, which normalises, and the words of every language in the locales.

pub(crate) mod answers;
mod commands;
pub(crate) mod decks;
mod host_words;
mod inquiries;
mod key_value;
pub(crate) mod league;
mod notated;
mod phrasebook;
mod pictured;
mod posed;
mod rulings;
mod sentence;
mod suggestions;
mod terms;
#[cfg(test)]
mod tests;
mod text;
mod vocabulary;

pub(crate) use commands::{Typed, command_in, control, slash_command};
pub(crate) use inquiries::{Caption, Surroundings, Understood, asks_the_way, inquiry, understand};
pub(crate) use notated::inquiry as notated_inquiry;
pub(crate) use posed::{challenge_meant, needs_a_hand, posed};
pub(crate) use suggestions::suggest;
pub(crate) use text::{one_line, tidy, without_links};

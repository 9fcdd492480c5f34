//! From Discord's events to requests for the handler.

mod autocomplete;
mod events;
mod gaps;
mod guests;
mod inbox;
mod invocations;
mod requests;

pub(super) use events::Events;
pub(super) use inbox::{DeckSearch, Inbox, Letter, Mail, Recipient, inbox};

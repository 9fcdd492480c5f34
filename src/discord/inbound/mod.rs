//! Turns Discord's events into requests for the handler.
//!
//! [`Events`] takes each gateway event, and builds a request or a notice from it. Both go into the
//! [`Inbox`], a request as a [`Letter`] with its [`Recipient`]. The handler's thread reads them
//! from [`Mail`].

mod autocomplete;
mod contents;
mod events;
mod gaps;
mod guests;
mod inbox;
mod invocations;
mod requests;

pub(super) use events::Events;
pub(super) use inbox::{DeckSearch, Inbox, Letter, Mail, Recipient, inbox};

//! Turns the handler's outcomes into Discord messages.
//!
//! [`Outbox`] makes a `Job` of each thing to send, and queues the jobs by channel. `pacing` decides
//! when a queue may send, `render` turns a reply into a [`Payload`], and `Sender` makes the
//! request. The response to an interaction skips the queues, and goes through a [`Responder`].

#[cfg(test)]
pub(crate) mod conformance;
mod interactions;
mod job;
mod markdown;
mod outbox;
mod pacing;
mod queues;
mod render;
mod sender;

pub(super) use interactions::{Responder, Trigger};
pub(super) use job::Origin;
pub(super) use outbox::Outbox;
pub(super) use pacing::work;
pub(super) use render::Payload;

//! From the handler's outcomes to Discord's messages.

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

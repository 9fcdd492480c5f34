//! Turns the handler's outcomes into Discord messages.
//!
//! [`Outbox`] makes a `Job` of each thing to send, and queues the jobs by channel. `pacing` decides
//! when a queue may send, `render` turns a reply into a `Payload`, and `Sender` makes the
//! request. The response to an interaction skips the queues, and goes through a [`Responder`].
//! Replies are worked out in `lanes`, where `turns` shares the searches among users.

#[cfg(test)]
pub(crate) mod conformance;
mod interactions;
mod job;
mod lanes;
mod markdown;
mod outbox;
mod pacing;
mod queues;
mod render;
mod sender;
mod turns;

pub(super) use interactions::{Responder, Trigger};
pub(super) use job::Origin;
pub(super) use lanes::{NOBODY, Undone, work};
pub(super) use outbox::Outbox;
pub(super) use render::GUEST_FIELD;

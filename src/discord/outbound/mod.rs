//! From the handler's outcomes to Discord's messages.

mod interactions;
mod markdown;
mod outbox;
mod queues;
mod render;

pub(super) use interactions::{Responder, Trigger};
pub(super) use outbox::{Origin, Outbox};
pub(super) use render::Payload;

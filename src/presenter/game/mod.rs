//! The messages of a quiz or a challenge.

pub(super) mod podium;
pub(super) mod question;
pub(super) mod receipt;
pub(super) mod reveal;

//! The messages of private play.

pub(super) mod course;
pub(super) mod daily;
pub(super) mod practice;

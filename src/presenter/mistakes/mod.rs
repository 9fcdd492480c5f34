//! Words each `Mistake`, with what to do about it.

mod left_over;
mod messages;
mod notation;

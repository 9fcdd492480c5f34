//! Why a hand waits as it does: what is left when finished groups are set aside, and its name.

mod core;
mod named;
mod nearest;
mod remainders;
mod shape;
mod views;

pub(crate) use self::core::Core;
pub(crate) use named::{Named, Placement};
pub(crate) use nearest::{Nearest, nearest};
pub(super) use remainders::Remainders;
pub(crate) use shape::Shape;
pub(crate) use views::{WaitView, views};

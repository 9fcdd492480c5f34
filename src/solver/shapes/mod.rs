//! Explains a hand's waits by the smaller shapes that are left when finished groups are set aside.
//!
//! [`Remainders`] lists all such leftovers. A [`WaitView`] is a remainder that fits a [`Named`]
//! shape, and the [`Core`] is the smallest remainder that has every wait. [`Nearest`] shows how
//! close a hand that does not split comes to splitting.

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

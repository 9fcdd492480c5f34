//! Answers an [`Inquiry`](crate::inquiry::Inquiry) with a [`Report`].
//!
//! [`report`] checks the inquiry against the rules, chooses the question that suits its hand, and
//! has the solver work it out. `bearing` says which facts that answer uses, and which leave no verdict.
//! This module knows nothing of the database, of users' text or of wording.

mod answer;
mod bearing;
mod definitions;
mod needs;
mod payments;
mod report;
mod verdict;

pub(crate) use answer::{needs_a_search, report};
pub(crate) use report::{CheckedClaim, Finding, PaymentRow, Report};
pub(crate) use verdict::Verdict;

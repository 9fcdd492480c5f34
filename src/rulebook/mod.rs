//! What the bot knows of the rules: the [`Term`]s that it defines, and the [`Ruling`]s that settle
//! a table's questions. Their wording is in the locales, and `reading` finds the one that is meant.

mod rulings;
mod terms;

pub(crate) use rulings::{Ruling, Ways, rulings};
pub(crate) use terms::{TERMS, Term};

use crate::solver::Named;

/// Anything that can be looked up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Definable {
    Term(&'static Term),
    Shape(Named),
    Ruling(&'static Ruling),
}

impl Definable {
    /// Whether its names turn up in questions about other things, as "wait" and "win" do.
    pub fn is_everyday(self) -> bool {
        const EVERYDAY: [&str; 9] =
            ["winning", "yaku", "wait", "group", "closed", "dealer", "round", "river", "reading"];
        matches!(self, Self::Term(term) if EVERYDAY.contains(&term.key))
    }
}

//! Solves the example of a term or a shape.

use super::report::Finding;
use crate::glossary::{Definable, Term};
use crate::mahjong::{RuleBook, Scene, Suit, notation};
use crate::solver::{self, HandReport};

/// Explains the first of `named`, and offers the others. A shape is shown in `suit`.
pub(super) fn define(named: &[Definable], suit: Suit) -> Finding {
    match named {
        [Definable::Term(term), others @ ..] => Finding::Term(term, example(term), others.to_vec()),
        [Definable::Shape(shape), others @ ..] => match solver::example_report(*shape, suit) {
            Some(report) => Finding::Shape(*shape, report, others.to_vec()),
            None => Finding::Help(None),
        },
        [] => Finding::Help(None),
    }
}

/// The solver's report on a term's example, whose words say what to ask of it.
fn example(term: &Term) -> Option<HandReport> {
    let notated = notation::read_with_extras(term.example, Suit::Pin).ok()?;
    let position = notated.setup.validate(&RuleBook::default()).ok()?;
    if !notated.extras.is_empty() {
        return solver::why_report(&position).map(HandReport::Why);
    }
    if !position.table().threats.is_empty() {
        return Some(HandReport::Danger(solver::danger_report(Scene::of(&position))));
    }
    Some(solver::report(position))
}

//! The named shapes of waits.

use crate::handler::Draft;
use crate::presenter::Presenter;
use crate::solver::{self, Named};

/// Draws one named shape, or lists them all.
pub fn shapes(presenter: &Presenter, wanted: Option<Named>) -> Draft {
    Draft::new(presenter, move |presenter| {
        if let Some(named) = wanted
            && let Some(report) = solver::example_report(named, presenter.bare_suit)
        {
            return presenter.shape(named, &report);
        }
        let mut examples = Vec::new();
        for named in Named::all() {
            if let Some(report) = solver::example_report(named, presenter.bare_suit) {
                examples.push((named, report));
            }
        }
        presenter.shapes(&examples)
    })
}

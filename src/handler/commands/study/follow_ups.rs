//! What the buttons and menus under a solved hand open.

use super::danger::read_scene;
use super::queries::answer_ask;
use super::validate;
use crate::command::{FollowUp, PositionId};
use crate::handler::{Asker, Draft, Lane};
use crate::mahjong::notation::{self, Style};
use crate::mahjong::{Ask, Hand, Position, Setup, Suit, Tile};
use crate::mistake::Mistake;
use crate::presenter::Presenter;
use crate::solver::{self, Named, WaitsReport};

pub fn follow_up(asker: &Asker, question: FollowUp, id: &PositionId) -> Result<Draft, Mistake> {
    let setup = notation::read(id.text(), Suit::Pin).map_err(|_| Mistake::Stale(None))?;
    let style = Style::shortest_for(setup.hand.tiles());
    let position = validate(&Setup { style, ..setup }, &asker.settings)?;
    let presenter = &asker.presenter;
    Ok(match (question, position.hand().has_extra_tile()) {
        (FollowUp::Values, false) => {
            Draft::new(presenter, move |presenter| match solver::waits_report(position) {
                WaitsReport::Ready(ready) => presenter.value_table(&ready),
                not_ready => presenter.waits(&not_ready),
            })
        }
        (FollowUp::AllCuts, true) => Draft::in_lane(Lane::Search, presenter, move |presenter| {
            presenter.all_cuts(&solver::cut_report(position))
        }),
        (FollowUp::Dama | FollowUp::Yaku, _) => {
            Draft::in_lane(Lane::Search, presenter, move |presenter| {
                answer_ask(
                    presenter,
                    position,
                    if question == FollowUp::Dama { Ask::Dama } else { Ask::Yaku },
                )
            })
        }
        _ => return Err(Mistake::Stale(None)),
    })
}

pub fn suspects(asker: &Asker, id: &PositionId, tile: Tile) -> Result<Draft, Mistake> {
    let scene = read_scene(id.text(), &asker.settings, &[])?;
    Ok(Draft::new(&asker.presenter, move |presenter| {
        match solver::danger_report(scene).risk(tile.kind()) {
            Some(risk) => presenter.suspects(risk),
            None => presenter.mistake(&Mistake::Stale(None)),
        }
    }))
}

/// Draws one named shape, or lists them all.
pub fn shapes(presenter: &Presenter, named: Option<Named>) -> Draft {
    Draft::new(presenter, move |presenter| {
        let example = |named| Some((named, solver::example_report(named, presenter.bare_suit)?));
        match named.and_then(example) {
            Some((named, report)) => presenter.shape(named, &report),
            None => presenter.shapes(&Named::all().filter_map(example).collect::<Vec<_>>()),
        }
    })
}

/// Breaks a ready hand down into small views.
pub fn details(presenter: &Presenter, hand: &str) -> Result<Draft, Mistake> {
    let waiting = hand.parse().ok().filter(|hand: &Hand| !hand.has_extra_tile());
    let hand = waiting.ok_or(Mistake::Stale(None))?;
    let style = Style::shortest_for(hand.tiles());
    Ok(Draft::new(presenter, move |presenter| {
        presenter.details(&solver::waits_report(Position::of(hand, style)))
    }))
}

/// Lists every cut of the position that an earlier release's button sketches.
pub fn cuts(presenter: &Presenter, sketch: &str) -> Result<Draft, Mistake> {
    let position = Position::from_sketch(sketch).filter(|it| it.hand().has_extra_tile());
    let position = position.ok_or(Mistake::Stale(None))?;
    Ok(Draft::in_lane(Lane::Search, presenter, move |presenter| {
        presenter.all_cuts(&solver::cut_report(position))
    }))
}

//! What the buttons and menus under a solved hand open.

use super::danger::{decline_if_riichi_in_play, read_scene};
use super::in_play::decline_if_in_play;
use super::queries::{Query, validate};
use crate::command::{FollowUp, PositionId};
use crate::config::Settings;
use crate::handler::{Asker, Draft, Lane, Transaction};
use crate::mahjong::notation::{self, Style};
use crate::mahjong::{Ask, Hand, Position, Setup, Suit, Tile};
use crate::mistake::Mistake;
use crate::presenter::Presenter;
use crate::quiz::Problem;
use crate::solver::{self, Named};

impl Transaction<'_> {
    pub fn follow_up(&self, asker: &Asker, question: FollowUp, id: PositionId) -> Draft {
        self.answer_query(asker, move |settings, in_play| {
            read_follow_up(question, &id, settings, in_play)
        })
    }

    pub fn suspects(&self, asker: &Asker, id: PositionId, tile: Tile) -> Draft {
        self.answer_query(asker, move |settings, in_play| {
            Ok(Query::Suspects(read_scene(id.text(), settings, in_play)?, tile.kind()))
        })
    }
}

fn read_follow_up(
    question: FollowUp,
    id: &PositionId,
    settings: &Settings,
    in_play: &[Problem],
) -> Result<Query, Mistake> {
    let setup = notation::read(id.text(), Suit::Pin).map_err(|_| Mistake::Stale(None))?;
    decline_if_in_play(&setup.hand, in_play)?;
    decline_if_riichi_in_play(&setup.words.table, in_play)?;
    let style = Style::shortest_for(setup.hand.tiles());
    let position = validate(&Setup { style, ..setup }, settings)?;
    let has_extra_tile = position.hand().has_extra_tile();
    match question {
        FollowUp::Values if !has_extra_tile => Ok(Query::Values(position)),
        FollowUp::AllCuts if has_extra_tile => Ok(Query::AllCuts(position)),
        FollowUp::Dama => Ok(Query::Asked(position, Ask::Dama)),
        FollowUp::Yaku => Ok(Query::Asked(position, Ask::Yaku)),
        FollowUp::Values | FollowUp::AllCuts => Err(Mistake::Stale(None)),
    }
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

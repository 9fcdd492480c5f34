//! Reads what `!safe` is asked about, which need not be a legal hand.

use super::in_play::decline_if_in_play;
use crate::config::Settings;
use crate::mahjong::{Scene, Table, Threat, notation};
use crate::mistake::Mistake;
use crate::quiz::Problem;

/// Without `against=`, this many tiles are a hand, and fewer are the discards of a riichi.
const FEWEST_OF_A_HAND: usize = 13;

pub(super) fn read_scene(
    text: &str,
    settings: &Settings,
    in_play: &[Problem],
) -> Result<Scene, Mistake> {
    let scene = read_any_scene(text, settings)?;
    decline_if_riichi_in_play(scene.table(), in_play)?;
    if let Ok(setup) = notation::read(text, settings.bare_suit) {
        decline_if_in_play(&setup.hand, in_play)?;
    }
    Ok(scene)
}

/// A riichi's river alone gives away a question on the safest tile.
pub(super) fn decline_if_riichi_in_play(table: &Table, in_play: &[Problem]) -> Result<(), Mistake> {
    for problem in in_play {
        if table.threats.iter().any(|threat| problem.is_given_away_by_river(threat)) {
            return Err(Mistake::HandInPlay);
        }
    }
    Ok(())
}

fn read_any_scene(text: &str, settings: &Settings) -> Result<Scene, Mistake> {
    let book = &settings.rule_book;
    let as_a_hand = notation::read(text, settings.bare_suit);
    if let Ok(setup) = &as_a_hand
        && !setup.words.table.threats.is_empty()
    {
        return Ok(Scene::of(&setup.validate(book).map_err(Mistake::Table)?));
    }
    let (mut tiles, mut words) =
        notation::read_loose(text, settings.bare_suit).map_err(|misread| {
            if as_a_hand.is_ok() { Mistake::NoRiichi } else { Mistake::Hand(misread) }
        })?;
    if words.table.threats.is_empty() {
        if !(1..FEWEST_OF_A_HAND).contains(&tiles.len()) {
            return Err(Mistake::NoRiichi);
        }
        words
            .table
            .threats
            .push(Threat { discards: std::mem::take(&mut tiles), passed: Vec::new() });
    }
    Scene::new(tiles, words, book).map_err(Mistake::Table)
}

//! What `read` prints for one picture.

use serde::Serialize;

use super::tiles::{self, SEAT_LETTERS};
use crate::vision::{Called, SeenPlayer, SeenTable, Side, Sighting};

#[derive(Serialize)]
pub(in crate::cli) struct Pictured<'a> {
    input: &'a str,
    position: String,
    sure: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    table: Option<Table>,
}

#[derive(Serialize)]
struct Table {
    #[serde(skip_serializing_if = "Option::is_none")]
    seat: Option<&'static str>,
    rivers: BySide<River>,
    calls: BySide<Vec<tiles::Called>>,
}

#[derive(Serialize)]
struct BySide<T> {
    #[serde(rename = "self", skip_serializing_if = "Option::is_none")]
    own: Option<T>,
    #[serde(skip_serializing_if = "Option::is_none")]
    right: Option<T>,
    #[serde(skip_serializing_if = "Option::is_none")]
    across: Option<T>,
    #[serde(skip_serializing_if = "Option::is_none")]
    left: Option<T>,
}

#[derive(Serialize)]
struct River {
    tiles: Vec<String>,
    /// Counted from 1.
    riichi: Option<usize>,
    sure: bool,
}

impl<'a> Pictured<'a> {
    pub fn new(input: &'a str, sighting: &Sighting) -> Self {
        let table = sighting.table.as_ref().map(|table| Table {
            seat: table.seat.map(|seat| SEAT_LETTERS[seat as usize]),
            rivers: by_side(table, river),
            calls: by_side(table, calls),
        });
        Self { input, position: sighting.text(), sure: sighting.is_sure(), table }
    }
}

fn by_side<T>(table: &SeenTable, of: fn(&SeenPlayer) -> Option<T>) -> BySide<T> {
    let [own, right, across, left] =
        Side::ALL.map(|side| table.players.iter().find(|player| player.side == side).and_then(of));
    BySide { own, right, across, left }
}

fn river(SeenPlayer { river, .. }: &SeenPlayer) -> Option<River> {
    Some(River {
        tiles: river.tiles.iter().map(ToString::to_string).collect(),
        riichi: river.riichi.map(|at| at + 1),
        sure: river.is_sure(),
    })
}

/// The player's own calls are in the position.
fn calls(player: &SeenPlayer) -> Option<Vec<tiles::Called>> {
    let Called::Read(melds) = &player.calls else { return None };
    if player.side == Side::Own {
        return None;
    }
    Some(melds.iter().map(tiles::Called::new).collect())
}

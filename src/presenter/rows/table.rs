//! The rows that show what lies on the table: the dead wall, rivers, melds and the hand.

use crate::mahjong::{Call, Hand, Kind, KindSet, Meld, Position, Suit, Table, Threat, Tile, Wind};
use crate::picture::{Item, Row, Size, Tint};
use crate::quiz::Problem;
use crate::replay::Opponent;
use crate::vision::SeenTable;

pub fn tinted<T: Into<Tile>>(
    tiles: impl IntoIterator<Item = T>,
    tint: Tint,
) -> impl Iterator<Item = Item> {
    tiles.into_iter().map(move |tile| Item::Tile(tile.into(), tint))
}

/// Lays out a meld as on a real table. A `Meld` does not record whom it was called from, so the
/// first tile is always the sideways one.
fn meld(meld: &Meld) -> Vec<Item> {
    let tiles = meld.tiles();
    if meld.call() == Call::Ankan {
        // A red five sorts first, so it is always one of the two face-up tiles.
        return vec![
            Item::FaceDown,
            Item::Tile(tiles[0], Tint::Plain),
            Item::Tile(tiles[1], Tint::Plain),
            Item::FaceDown,
        ];
    }
    let mut items = vec![Item::Sideways(tiles[0])];
    items.extend(tinted(tiles[1..].to_vec(), Tint::Plain));
    items
}

pub fn hand(hand: &Hand) -> Row {
    hand_in_order(hand, hand.standing())
}

/// The picture of a question: the table, then the hand in the problem's own order of tiles.
pub fn asked(problem: &Problem) -> Vec<Row> {
    let mut rows = at_table(problem.position(), KindSet::default());
    rows.pop();
    rows.push(hand_in_order(problem.hand(), problem.order().to_vec()));
    rows
}

fn hand_in_order(hand: &Hand, standing: Vec<Tile>) -> Row {
    let mut items: Vec<Item> = tinted(standing, Tint::Plain).collect();
    if let Some(tile) = hand.drawn() {
        items.extend([Item::Gap, Item::Tile(tile, Tint::Lit)]);
    }
    for called in hand.melds() {
        items.push(Item::Gap);
        items.extend(meld(called));
    }
    Row::Tiles(Size::Large, items)
}

/// Rows for the dead wall, the other players' tiles, the river, and last the hand. Empty rows are
/// left out, and any of `waits` in the river is flagged.
pub fn at_table(position: &Position, waits: KindSet) -> Vec<Row> {
    let table = position.table();
    let mut seen = table.seen.clone();
    seen.sort_unstable();
    let mut others = Vec::new();
    if !seen.is_empty() {
        others.push(Row::Tiles(Size::Small, tinted(seen, Tint::Dimmed).collect()));
    }
    others.extend(threats(table));
    among(others, position, waits)
}

/// Like [`at_table`], with the given rows for the other players.
pub fn among(others: Vec<Row>, position: &Position, waits: KindSet) -> Vec<Row> {
    let mut rows = Vec::new();
    if let Some(wall) = dead_wall(position.table()) {
        rows.push(wall);
    }
    if !others.is_empty() {
        rows.extend(others);
        rows.push(Row::Rule);
    }
    let mut river = Vec::new();
    for &tile in &position.table().river {
        let tint = if waits.contains(tile.kind()) { Tint::Flagged } else { Tint::Dimmed };
        river.push(Item::Tile(tile, tint));
    }
    if !river.is_empty() {
        rows.push(Row::Tiles(Size::Small, river));
    }
    rows.push(hand(position.hand()));
    rows
}

/// The indicators between face-down tiles, as they lie on the dead wall, and any kita.
pub fn dead_wall(table: &Table) -> Option<Row> {
    let mut items = Vec::new();
    for indicators in [&table.indicators, &table.ura_indicators] {
        if !indicators.is_empty() {
            items.push(Item::FaceDown);
            items.extend(tinted(indicators.to_vec(), Tint::Plain));
            items.extend([Item::FaceDown, Item::Gap]);
        }
    }
    for _ in 0..table.kita.unwrap_or(0) {
        items.push(Item::Sideways(Wind::North.kind().into()));
    }
    if items.is_empty() {
        return None;
    }
    Some(Row::Tiles(Size::Small, items))
}

/// A row for each riichi: the river with its last tile sideways, and then what was passed. Then one
/// for each other opponent: the river, and the melds.
pub fn threats(table: &Table) -> Vec<Row> {
    let mut rows = Vec::new();
    for Threat { discards, passed, .. } in &table.threats {
        let mut items = river(discards, discards.len().checked_sub(1));
        items.push(Item::Gap);
        items.extend(tinted(passed.clone(), Tint::Dimmed));
        rows.push(Row::Tiles(Size::Small, items));
    }
    for opponent in &table.opponents {
        rows.push(Row::Tiles(
            Size::Small,
            with_melds(river(&opponent.discards, None), &opponent.melds),
        ));
    }
    rows
}

fn with_melds(mut items: Vec<Item>, melds: &[Meld]) -> Vec<Item> {
    for called in melds {
        items.extend([Item::Gap, Item::Gap]);
        items.extend(meld(called));
    }
    items
}

fn river(tiles: &[Tile], riichi_at: Option<usize>) -> Vec<Item> {
    let mut items = Vec::new();
    for (at, &tile) in tiles.iter().enumerate() {
        if riichi_at == Some(at) {
            items.push(Item::Sideways(tile));
        } else {
            items.push(Item::Tile(tile, Tint::Plain));
        }
    }
    items
}

/// One opponent in a real game: their seat wind, river and melds.
pub fn opponent(opponent: &Opponent) -> Row {
    let mut items = vec![Item::Tile(opponent.wind.kind().into(), Tint::Lit), Item::Gap];
    items.extend(river(&opponent.river, opponent.riichi_at));
    Row::Tiles(Size::Small, with_melds(items, &opponent.melds))
}

/// A row for each river of a picture, from the right-hand player's to the asker's own. A doubtful
/// tile is flagged, and so is the wind of a river that may lack tiles.
pub fn seen_table(table: &SeenTable) -> Vec<Row> {
    let mut rows = Vec::new();
    for player in &table.players {
        let mut items = river(&player.river.tiles, player.river.riichi);
        for &at in &player.river.doubtful {
            items[at] = Item::Tile(player.river.tiles[at], Tint::Flagged);
        }
        let tint = if player.river.is_count_doubtful { Tint::Flagged } else { Tint::Lit };
        let wind = table.wind_of(player.side).map(|wind| Item::Tile(wind.kind().into(), tint));
        items.splice(0..0, [wind.unwrap_or(Item::FaceDown), Item::Gap]);
        rows.push(Row::Tiles(Size::Small, with_melds(items, player.calls.melds())));
    }
    rows.rotate_left(1);
    rows
}

/// The table and the hand, with one tile of each of the `cuts` flagged.
pub fn with_cuts_flagged(position: &Position, cuts: KindSet) -> Vec<Row> {
    flagging(at_table(position, KindSet::default()), position, cuts)
}

/// Flags one tile of each of the `cuts` in the last of `rows`, which is the position's hand.
pub fn flagging(mut rows: Vec<Row>, position: &Position, mut cuts: KindSet) -> Vec<Row> {
    if let Some(Row::Tiles(_, items)) = rows.last_mut() {
        for item in items.iter_mut().take(position.hand().concealed().len() + 1) {
            if let Item::Tile(tile, tint) = item
                && cuts.contains(tile.kind())
                && *tile == position.hand().tile_to_cut(tile.kind())
            {
                *tint = Tint::Flagged;
                cuts = cuts - KindSet::from(tile.kind());
            }
        }
    }
    rows
}

/// The table and the hand. Any of `waits` in the river is flagged, and so is every tile of the hand
/// that is `at_fault`.
pub fn pointing_at(position: &Position, waits: KindSet, at_fault: KindSet) -> Vec<Row> {
    let mut rows = at_table(position, waits);
    if let Some(Row::Tiles(_, items)) = rows.last_mut() {
        for item in items {
            if let Item::Tile(tile, tint) = item
                && at_fault.contains(tile.kind())
            {
                *tint = Tint::Flagged;
            }
        }
    }
    rows
}

/// Writes its notation under each tile of the hand.
pub fn name_large_tiles(rows: &mut [Row]) {
    for row in rows {
        let Row::Tiles(Size::Large, items) = row else { continue };
        for item in items {
            if let Item::Tile(tile, tint) = *item {
                *item = Item::Named(tile, tint);
            }
        }
    }
}

/// Every tile with its name, a suit to a row.
pub fn every_tile() -> Vec<Row> {
    let mut rows = Vec::new();
    for suit in Suit::ALL {
        let mut items = Vec::new();
        for kind in suit.kinds() {
            items.push(Item::Named(kind.into(), Tint::Plain));
        }
        if let Some(five) = Kind::new(suit, 5)
            && let Some(red) = Tile::from(five).reddened()
        {
            items.extend([Item::Gap, Item::Named(red, Tint::Plain)]);
        }
        rows.push(Row::Tiles(Size::Large, items));
    }
    rows
}

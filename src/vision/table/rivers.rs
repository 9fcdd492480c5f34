//! Puts the tiles of one river in order, and checks that none is missing.

use super::frame::Spot;
use super::layout::ROW_LENGTH;
use super::view::{LIKELY, Lying, View};

/// The place after the last discard is surely empty below this chance of a tile.
const NEGLIGIBLE: f32 = 0.2;
/// No river is longer, even with every call made.
const LONGEST_RIVER: usize = 30;
/// The third row is the first that may be longer than the others.
const FIRST_LONG_ROW: usize = 2;

/// The faces of a river, in the order in which they were cut.
pub(super) struct Discards {
    pub tiles: Vec<Lying>,
    /// Whether each tile follows the one before it, and the next place is empty.
    pub is_whole: bool,
}

pub(super) fn read(view: View) -> Discards {
    let mut unplaced = view.tiles_where(|spot| could_be_a_discard(view, spot));
    let mut tiles: Vec<Lying> = Vec::new();
    let mut has_an_end = false;
    while tiles.len() < LONGEST_RIVER {
        let places = next_places(view, &tiles);
        if let Some(found) = unplaced.iter().position(|lying| is_at_any(lying.spot, &places)) {
            tiles.push(unplaced.remove(found));
            continue;
        }
        // The detector may have missed a tile, so the classifier looks at the place itself.
        let mut looks = view.look_at(&places);
        looks.sort_by(|a, b| a.face.chance_of_a_tile().total_cmp(&b.face.chance_of_a_tile()));
        let Some(mut likeliest) = looks.pop() else { break };
        let chance = likeliest.face.chance_of_a_tile();
        if chance <= LIKELY {
            has_an_end = chance < NEGLIGIBLE && view.is_in_the_picture(likeliest.spot);
            break;
        }
        if likeliest.face.is_sideways {
            likeliest.spot = turned(likeliest.spot);
        }
        tiles.push(likeliest);
    }
    // Only a river that has grown so far has tiles out there. Kita lie there too.
    unplaced
        .retain(|lying| lying.spot.along - view.frame.layout.first_along < ROW_LENGTH as f32 + 1.);
    let is_whole = has_an_end && unplaced.is_empty();
    unplaced.sort_by_key(|lying| row_of(view, lying.spot));
    tiles.extend(unplaced);
    Discards { tiles, is_whole }
}

fn could_be_a_discard(view: View, spot: Spot) -> bool {
    let layout = view.frame.layout;
    let rows = view.lanes().rows_to(spot.out);
    let length = if row_of(view, spot) < FIRST_LONG_ROW { ROW_LENGTH + 1 } else { 2 * ROW_LENGTH };
    (-0.4..layout.rows as f32 - 0.5).contains(&rows)
        && (-0.6..length as f32).contains(&(spot.along - layout.first_along))
}

fn row_of(view: View, spot: Spot) -> usize {
    view.lanes().rows_to(spot.out).round() as usize
}

/// Where the discard after `tiles` could lie.
fn next_places(view: View, tiles: &[Lying]) -> Vec<Spot> {
    let first = view.frame.first_discard(view.side);
    let Some(last) = tiles.last() else { return vec![first] };
    let row = row_of(view, last.spot);
    let is_full = tiles.len() >= (row + 1) * ROW_LENGTH;
    let mut places = Vec::new();
    if !is_full || row >= FIRST_LONG_ROW {
        let width = if last.is_turned() { first.depth } else { first.width };
        let along = last.spot.along + (width + first.width) / 2.;
        places.push(Spot { along, out: view.lanes().out_of_row(row), ..first });
    }
    if is_full && row + 1 < view.frame.layout.rows {
        places.push(Spot { out: view.lanes().out_of_row(row + 1), ..first });
    }
    places
}

/// A riichi tile lies further along than its place, and so does one that has not yet settled.
fn is_at_any(spot: Spot, places: &[Spot]) -> bool {
    places.iter().any(|place| {
        (-0.4..0.65).contains(&(spot.along - place.along))
            && (spot.out - place.out).abs() < 0.45 * place.depth
    })
}

/// The same place, for a tile that lies sideways.
fn turned(spot: Spot) -> Spot {
    let along = spot.along + (spot.depth - spot.width) / 2.;
    Spot { along, out: spot.out, width: spot.depth, depth: spot.width }
}

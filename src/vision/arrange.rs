//! Finds the likeliest legal hand in a line of faces, and notes what is in doubt.

use super::Sighting;
use super::calls::{self, Calls};
use super::classify::Face;
use super::rect::Rect;
use crate::mahjong::{Hand, Kind, Meld, Tile};

/// A tile is in doubt below this chance, or below the second if it breaks the hand's order.
const SURE_CHANCE: f32 = 0.9;
const SURE_CHANCE_OUT_OF_ORDER: f32 = 0.97;
/// A box that is passed over may still be a tile, if its chance is above this.
const NEGLIGIBLE_CHANCE: f32 = 0.25;

// Gaps, in widths of a tile.
const LEAST_GAP: f32 = 0.14;
const LEAST_GAP_TO_THE_DRAW: f32 = 0.09;
const WIDEST_GAP_IN_A_HAND: f32 = 0.7;
const WIDEST_GAP_TO_THE_DRAW: f32 = 3.5;

pub(super) struct Arrangement {
    pub sighting: Sighting,
    pub first_tile: Rect,
}

/// `tile` is the size and level of the line's concealed tiles.
pub(super) fn arrange(line: &[Face], tile: Rect) -> Option<Arrangement> {
    let (faces, passed_over): (Vec<Face>, Vec<Face>) =
        line.iter().cloned().partition(|face| is_a_tile(face, tile));
    // A diagram may show its dora by itself, in front of the hand.
    let is_first_apart = gap_before(&faces, 1).is_some_and(|gap| gap > WIDEST_GAP_IN_A_HAND);
    let faces =
        if is_first_apart && gap_before(&faces, 2)? < LEAST_GAP { &faces[1..] } else { &faces[..] };

    let mut sighting = longest_hand(faces, tile)?;
    let has_calls = !sighting.hand.melds().is_empty();
    if passed_over.iter().any(|face| may_be_a_missed_tile(face, tile, has_calls)) {
        sighting.is_count_doubtful = true;
    }
    Some(Arrangement { sighting, first_tile: faces[0].rect })
}

/// The whole hand with the most concealed tiles, or else a short hand.
fn longest_hand(faces: &[Face], tile: Rect) -> Option<Sighting> {
    let most = concealed_at_most(faces, tile);
    for count in (1..=most).rev() {
        if count % 3 != 0
            && can_end_after(faces, count, tile)
            && let Some(calls) = calls::read(&faces[count..], (14 - count) / 3)
            && let Some(whole) = sighting(faces, count, Some(calls), tile)
        {
            return Some(whole);
        }
    }
    if most < 4 {
        return None;
    }
    sighting(faces, most, None, tile)
}

fn may_be_a_missed_tile(face: &Face, tile: Rect, has_calls: bool) -> bool {
    if face.rect.is_beside(tile) {
        face.chance_of_a_tile() > NEGLIGIBLE_CHANCE
    } else {
        has_calls && face.chance_of_a_tile() > 0.5
    }
}

/// Among the calls a face must be clearly one tile, since a picture on the cloth can look like any.
fn is_a_tile(face: &Face, tile: Rect) -> bool {
    let is_clear = face.chances().any(|(_, chance)| chance > 0.6);
    is_clear || face.rect.is_beside(tile) && face.chance_of_a_tile() > 0.5
}

fn gap_before(faces: &[Face], at: usize) -> Option<f32> {
    Some(faces.get(at.checked_sub(1)?)?.rect.gap_to(faces.get(at)?.rect))
}

/// How many of the first faces stand as concealed tiles do. Only a drawn tile stands far apart.
fn concealed_at_most(faces: &[Face], tile: Rect) -> usize {
    let mut count = 0;
    for face in faces.iter().take(14).take_while(|face| face.rect.is_beside(tile)) {
        let gap = gap_before(faces, count).unwrap_or(0.);
        let is_draw = count % 3 == 1 && gap < WIDEST_GAP_TO_THE_DRAW;
        if gap > WIDEST_GAP_IN_A_HAND {
            return count + usize::from(is_draw && !face.is_sideways);
        }
        count += 1;
    }
    count
}

/// Whether something sets the first `count` faces apart from the rest.
fn can_end_after(faces: &[Face], count: usize, tile: Rect) -> bool {
    let is_alike = faces.get(count).is_some_and(|next| next.rect.is_beside(tile));
    !is_alike || gap_before(faces, count).is_some_and(|gap| gap > LEAST_GAP)
}

/// The hand of the first `count` faces. Without `calls`, it is a short hand.
fn sighting(faces: &[Face], count: usize, calls: Option<Calls>, tile: Rect) -> Option<Sighting> {
    let mut melds = Vec::new();
    let mut doubtful = Vec::new();
    let mut is_count_doubtful = true;
    if let Some(calls) = calls {
        is_count_doubtful = leaves_too_much_over(&calls, faces, tile);
        melds = calls.melds;
        doubtful = calls.doubtful;
    }
    let mut seen = within_four_copies(&faces[..count], &melds)?;
    let usual_gap =
        (1..count - 1).filter_map(|at| gap_before(faces, at)).sum::<f32>() / count as f32;
    let is_drawn =
        count % 3 == 2 && gap_before(faces, count - 1)? > usual_gap + LEAST_GAP_TO_THE_DRAW;
    for (at, &(tile, chance)) in seen.iter().enumerate() {
        let standing = &seen[..count - usize::from(is_drawn)];
        let neighbours = standing.get(at.saturating_sub(1)..standing.len().min(at + 2));
        let is_in_order = neighbours.is_none_or(|near| near.is_sorted_by_key(|it| it.0.kind()));
        // A face that a legal hand cannot do without is surely some tile. The extra one may be none.
        let is_extra = count % 3 == 2 && at == count - 1;
        let chance = chance / faces[at].chance_of_a_tile().max(if is_extra { 0.8 } else { 0. });
        let sure = if is_in_order { SURE_CHANCE } else { SURE_CHANCE_OUT_OF_ORDER };
        if chance < sure {
            doubtful.push(tile);
        }
    }
    let drawn = seen.pop_if(|_| is_drawn).map(|(tile, _)| tile);
    let hand = Hand::new(seen.into_iter().map(|(tile, _)| tile).collect(), melds, drawn).ok()?;
    Some(Sighting { hand, indicators: Vec::new(), doubtful, is_count_doubtful })
}

/// One more tile beside a closed hand is a diagram's dora. Beside calls, it may be the draw.
fn leaves_too_much_over(calls: &Calls, faces: &[Face], tile: Rect) -> bool {
    let left_over = &faces[faces.len() - calls.left_over..];
    if calls.melds.is_empty() {
        left_over.iter().filter(|face| face.rect.is_beside(tile)).count() > 1
    } else {
        !left_over.is_empty()
    }
}

/// Each face's tile and its chance. The clearest faces choose first, and none takes a fifth copy.
fn within_four_copies(faces: &[Face], melds: &[Meld]) -> Option<Vec<(Tile, f32)>> {
    let mut seen: Vec<(Tile, f32)> =
        faces.iter().map(|face| face.likeliest(|_| true)).collect::<Option<_>>()?;
    let mut order: Vec<usize> = (0..faces.len()).collect();
    order.sort_by(|&a, &b| seen[b].1.total_cmp(&seen[a].1));
    let mut copies = [0; Kind::COUNT];
    for tile in melds.iter().flat_map(Meld::tiles) {
        copies[tile.kind().index()] += 1;
    }
    for at in order {
        seen[at] = faces[at].likeliest(|tile| copies[tile.kind().index()] < Kind::COPIES)?;
        copies[seen[at].0.kind().index()] += 1;
    }
    Some(seen)
}

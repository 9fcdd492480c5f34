//! Finds the likeliest legal hand in a line of faces, and notes what is in doubt.

use super::calls::{self, Calls};
use super::classify::Face;
use super::rect::Rect;
use super::stock::Stock;
use crate::mahjong::{Call, Hand, Meld, Tile};

/// A tile is in doubt below this chance, or below the second if it breaks the hand's order.
const SURE_CHANCE: f32 = 0.9;
const SURE_CHANCE_OUT_OF_ORDER: f32 = 0.97;
/// A box that is passed over may still be a tile, if its chance is above this.
const NEGLIGIBLE_CHANCE: f32 = 0.25;
/// The same where it could be the fourteenth, since the hand is legal without it.
const NEGLIGIBLE_CHANCE_OF_A_DRAW: f32 = 0.05;

// Gaps, in widths of a tile.
const LEAST_GAP: f32 = 0.14;
const LEAST_GAP_TO_THE_DRAW: f32 = 0.06;
const WIDEST_GAP_IN_A_HAND: f32 = 0.7;
const WIDEST_HOLE: f32 = 1.18;
const WIDEST_GAP_TO_THE_DRAW: f32 = 3.5;

pub(super) struct Arrangement {
    pub hand: Hand,
    /// The tiles that may have been misread.
    pub doubtful: Vec<Tile>,
    pub count: Count,
    /// The hand's left end, with the level and the spacing of its concealed tiles.
    pub first_tile: Rect,
}

/// How sure it is that the hand has all its tiles and calls, and no others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Count {
    Sure,
    /// There is a hole among the tiles. Tenhou leaves one where a tile was cut.
    SureInTenhou,
    /// A last tile was taken as the winning one. A win screen puts that after the calls.
    SureOnAWinScreen,
    Doubtful,
}

/// The faces that were taken for tiles, and the size and level of the concealed ones.
#[derive(Clone, Copy)]
struct Row<'a> {
    faces: &'a [Face],
    tile: Rect,
}

/// `tile` is the size and level of the line's concealed tiles.
pub(super) fn arrange(line: &[Face], tile: Rect) -> Option<Arrangement> {
    let (faces, passed_over): (Vec<Face>, Vec<Face>) =
        line.iter().cloned().partition(|face| is_a_tile(face, tile));
    let row = Row { faces: &faces, tile };
    let mut found = row.hand_with_a_hole().or_else(|| row.hand_after_any_dora())?;
    if passed_over.iter().any(|face| row.may_have_missed(face, &found.hand)) {
        found.count = Count::Doubtful;
    }
    Some(found)
}

/// Among the calls a face must be clearly one tile, since a picture on the cloth can look like any.
fn is_a_tile(face: &Face, tile: Rect) -> bool {
    let is_clear = face.chances().any(|(_, chance)| chance > 0.6);
    let is_placed = face.rect.x > tile.x - tile.width / 2. || face.rect.is_beside(tile);
    is_placed && is_clear || face.rect.is_beside(tile) && face.chance_of_a_tile() > 0.5
}

impl Row<'_> {
    /// A hand that has just cut a tile from among the others, and has not yet closed up.
    fn hand_with_a_hole(self) -> Option<Arrangement> {
        let is_hole = |at| self.gap_before(at).is_some_and(|gap| gap > WIDEST_GAP_IN_A_HAND);
        let hole = (1..self.faces.len()).find(|&at| is_hole(at))?;
        if self.gap_before(hole)? > WIDEST_HOLE {
            return None;
        }
        let mut closed_up = self.faces.to_vec();
        for face in &mut closed_up[hole..] {
            face.rect.x -= self.gap_before(hole)? * self.tile.width;
        }
        let row = Row { faces: &closed_up, ..self };
        let count = row.concealed_at_most();
        if count <= hole || count % 3 != 1 || row.faces[hole].is_sideways {
            return None;
        }
        let calls = calls::read(&row.faces[count..], (14 - count) / 3)?;
        let mut found = row.arrangement(count, Some(calls))?;
        found.count =
            if found.count == Count::Sure { Count::SureInTenhou } else { Count::Doubtful };
        Some(found)
    }

    /// A diagram may show its dora by itself, in front of the hand.
    fn hand_after_any_dora(self) -> Option<Arrangement> {
        let is_first_apart = self.gap_before(1).is_some_and(|gap| gap > WIDEST_GAP_IN_A_HAND);
        if !is_first_apart || self.gap_before(2)? >= LEAST_GAP {
            return self.longest_hand();
        }
        let mut found = Row { faces: &self.faces[1..], ..self }.longest_hand()?;
        if !found.hand.has_extra_tile() {
            found.count = Count::Doubtful;
        }
        Some(found)
    }

    /// The whole hand with the most concealed tiles, or else a short hand.
    fn longest_hand(self) -> Option<Arrangement> {
        let most = self.concealed_at_most();
        for count in (1..=most).rev() {
            if count % 3 != 0
                && self.can_end_after(count)
                && let Some(calls) = calls::read(&self.faces[count..], (14 - count) / 3)
                && self.has_room_for_backs(count, &calls)
                && let Some(whole) = self.arrangement(count, Some(calls))
            {
                return Some(whole);
            }
        }
        if most < 4 {
            return None;
        }
        self.arrangement(most, None)
    }

    /// A concealed kan shows two faces, and so needs room before them for a tile that is face down.
    fn has_room_for_backs(self, count: usize, calls: &Calls) -> bool {
        let kans = calls.melds.iter().filter(|meld| meld.call() == Call::Ankan).count();
        let is_wide =
            |&at: &usize| self.gap_before(at).is_some_and(|gap| gap > WIDEST_GAP_IN_A_HAND);
        (count..self.faces.len()).filter(is_wide).count() >= kans
    }

    fn may_have_missed(self, face: &Face, hand: &Hand) -> bool {
        let is_at_an_end =
            self.faces.first().is_some_and(|first| self.adjoins(face.rect, first.rect))
                || self.faces.last().is_some_and(|last| self.adjoins(last.rect, face.rect));
        let is_beside = face.rect.is_beside(self.tile);
        let could_be_the_draw = is_at_an_end && !hand.has_extra_tile();
        if is_beside && could_be_the_draw {
            face.chance_of_a_tile() > NEGLIGIBLE_CHANCE_OF_A_DRAW
        } else if is_beside || could_be_the_draw {
            face.chance_of_a_tile() > NEGLIGIBLE_CHANCE
        } else {
            let is_among_calls = !hand.melds().is_empty() && face.rect.x > self.tile.x;
            is_among_calls && face.chance_of_a_tile() > 0.5
        }
    }

    fn adjoins(self, left: Rect, right: Rect) -> bool {
        let is_level = (left.y - right.y).abs() < 0.45 * self.tile.height;
        is_level && left.gap_to(right).abs() < WIDEST_GAP_IN_A_HAND
    }

    fn gap_before(self, at: usize) -> Option<f32> {
        Some(self.faces.get(at.checked_sub(1)?)?.rect.gap_to(self.faces.get(at)?.rect))
    }

    /// How many of the first faces stand as concealed tiles do. Only a drawn tile stands far apart.
    fn concealed_at_most(self) -> usize {
        let mut count = 0;
        for face in self.faces.iter().take(14) {
            let gap = self.gap_before(count).unwrap_or(0.);
            // In a photo the tiles change shape along the row, but each is like its neighbour.
            let neighbour = self.faces.get(if count == 0 { 1 } else { count - 1 });
            let carries_on = gap < LEAST_GAP
                && !face.is_sideways
                && neighbour.is_some_and(|neighbour| neighbour.rect.is_beside(face.rect));
            if !face.rect.is_beside(self.tile) && !carries_on {
                break;
            }
            let is_draw = count % 3 == 1 && gap < WIDEST_GAP_TO_THE_DRAW;
            if gap > WIDEST_GAP_IN_A_HAND {
                return count + usize::from(is_draw && !face.is_sideways);
            }
            count += 1;
        }
        count
    }

    /// Whether something sets the first `count` faces apart from the rest.
    fn can_end_after(self, count: usize) -> bool {
        let is_alike = self.faces.get(count).is_some_and(|next| next.rect.is_beside(self.tile));
        !is_alike || self.gap_before(count).is_some_and(|gap| gap > LEAST_GAP)
    }

    /// The usual distance from one of the first `count` faces to the next.
    fn pitch(self, count: usize) -> f32 {
        let mut steps: Vec<f32> =
            self.faces[..count].windows(2).map(|pair| pair[1].rect.x - pair[0].rect.x).collect();
        steps.sort_by(f32::total_cmp);
        if count > 3 { steps[(steps.len() - 1) / 2] } else { self.tile.width }
    }

    /// Whether the last of the first `count` faces stands apart, as a drawn tile does.
    fn ends_in_a_draw(self, count: usize) -> bool {
        let [.., before, last] = &self.faces[..count] else { return false };
        let step = (last.rect.x - before.rect.x) / self.pitch(count);
        count % 3 == 2 && step > 1. + LEAST_GAP_TO_THE_DRAW
    }

    /// The one face after the calls, if it is as large as the hand's tiles and the hand lacks it.
    fn winning_tile(self, count: usize, calls: &Calls) -> Option<Face> {
        let last = self.faces.last()?;
        let size = last.rect.width * last.rect.height / (self.tile.width * self.tile.height);
        let is_near = self.gap_before(self.faces.len() - 1)? < WIDEST_GAP_TO_THE_DRAW;
        let is_lacked = count % 3 == 1 && calls.left_over == 1;
        let is_level = (last.rect.y - self.tile.y).abs() < 0.25 * self.tile.height;
        let fits = is_near && is_level && (0.7..1.4).contains(&size);
        if is_lacked && fits { Some(last.clone()) } else { None }
    }

    /// The hand of the first `count` faces. Without `calls`, it is a short hand.
    fn arrangement(self, count: usize, calls: Option<Calls>) -> Option<Arrangement> {
        let mut concealed = self.faces[..count].to_vec();
        let mut is_drawn = self.ends_in_a_draw(count);
        let mut certainty = Count::Doubtful;
        let (mut melds, mut doubtful) = (Vec::new(), Vec::new());
        if let Some(calls) = calls {
            if let Some(winning) = self.winning_tile(count, &calls) {
                concealed.push(winning);
                is_drawn = true;
                certainty = Count::SureOnAWinScreen;
            } else if !self.leaves_too_much_over(count, &calls) {
                certainty = Count::Sure;
            }
            (melds, doubtful) = (calls.melds, calls.doubtful);
        }
        let mut stock = Stock::without(melds.iter().flat_map(Meld::tiles).copied());
        let mut named = stock.name(&concealed)?;
        doubtful.extend(doubtful_tiles(&concealed, &named, is_drawn));
        let drawn = named.pop_if(|_| is_drawn).map(|(tile, _)| tile);
        let hand =
            Hand::new(named.into_iter().map(|(tile, _)| tile).collect(), melds, drawn).ok()?;
        let first_tile = Rect { x: self.faces[0].rect.x, width: self.pitch(count), ..self.tile };
        Some(Arrangement { hand, doubtful, count: certainty, first_tile })
    }

    /// One more tile beside a closed hand of fourteen is a diagram's dora. Any other may be the draw.
    fn leaves_too_much_over(self, count: usize, calls: &Calls) -> bool {
        let left_over = &self.faces[self.faces.len() - calls.left_over..];
        if count == 14 {
            left_over.iter().filter(|face| face.rect.is_beside(self.tile)).count() > 1
        } else {
            !left_over.is_empty()
        }
    }
}

/// `named` holds the tile and the chance of each of `faces`.
fn doubtful_tiles(faces: &[Face], named: &[(Tile, f32)], is_drawn: bool) -> Vec<Tile> {
    let count = named.len();
    let standing = &named[..count - usize::from(is_drawn)];
    let mut doubtful = Vec::new();
    for (at, &(tile, chance)) in named.iter().enumerate() {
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
    doubtful
}

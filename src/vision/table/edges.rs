//! Reads what lies outside the rivers: another player's calls, and the indicators on a wall.

use super::view::{Lying, View};
use crate::mahjong::Meld;
use crate::vision::calls;
use crate::vision::classify::Face;

/// How far from its lane a tile may lie. The added tile of a kan lies a whole width off.
const LANE_REACH: f32 = 1.2;
const WALL_REACH: f32 = 0.65;
/// Calls are laid from their owner's right-hand corner, which is at least this far along.
const CORNER: f32 = 8.;
/// Calls reach no further left than this. Tiles beyond it are of a hand that is shown, as in a replay.
const LEFTMOST_CALL: f32 = -4.5;
/// The widest step from one called face to the next is over a concealed kan's face-down tile.
const WIDEST_STEP: f32 = 2.5;
const END_OF_THE_CALLS: f32 = 10.;
const EXTRA_OF_A_TURNED_TILE: f32 = 0.4;
const MOST_CALLS: usize = 4;

/// Another player's calls.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Called {
    Read(Vec<Meld>),
    /// So many tiles were seen, which make no sure sets.
    Unread(usize),
}

impl Called {
    pub fn melds(&self) -> &[Meld] {
        match self {
            Self::Read(melds) => melds,
            Self::Unread(_) => &[],
        }
    }

    /// How many calls there are, or at most seem to be.
    pub fn count(&self) -> usize {
        match self {
            Self::Read(melds) => melds.len(),
            Self::Unread(tiles) => tiles.div_ceil(3),
        }
    }
}

pub(super) fn calls(view: View) -> Called {
    let lane = view.lanes().calls;
    let mut in_lane =
        view.tiles_where(|spot| spot.along > -CORNER && (spot.out - lane).abs() < LANE_REACH);
    if in_lane.iter().filter(|lying| lying.spot.along < LEFTMOST_CALL).count() > 1 {
        in_lane = from_the_corner(in_lane);
    }
    // One face alone is no call, but the top of a standing tile, or a drawing.
    if in_lane.len() <= 1 {
        return Called::Read(Vec::new());
    }
    let faces: Vec<Face> = in_lane.into_iter().map(|lying| lying.face).collect();
    for count in 1..=MOST_CALLS {
        if let Some(calls) = calls::read(&faces, count)
            && calls.left_over == 0
            && calls.doubtful.is_empty()
            && reach_the_corner(&calls.melds, view, &faces)
        {
            return Called::Read(calls.melds);
        }
    }
    Called::Unread(faces.len())
}

/// Whether the calls reach from the leftmost face to the corner, so that none of them was missed.
fn reach_the_corner(melds: &[Meld], view: View, faces: &[Face]) -> bool {
    let tiles: usize = melds.iter().map(|meld| meld.tiles().len()).sum();
    let leftmost = view.frame.spot(view.side, faces[0].rect).along;
    leftmost + tiles as f32 + EXTRA_OF_A_TURNED_TILE * melds.len() as f32 > END_OF_THE_CALLS
}

/// The tiles that follow each other from the corner, and so are not of a hand that is shown.
fn from_the_corner(mut in_lane: Vec<Lying>) -> Vec<Lying> {
    let mut called = Vec::new();
    let mut leftmost_next = CORNER;
    while let Some(lying) = in_lane.pop_if(|lying| lying.spot.along > leftmost_next) {
        leftmost_next = lying.spot.along - WIDEST_STEP;
        called.insert(0, lying);
    }
    called
}

/// The face-up tiles on this side's wall, in the order in which they were turned.
pub(super) fn indicators(view: View) -> Vec<Face> {
    let Some(wall) = view.lanes().wall else { return Vec::new() };
    let on_wall = view.tiles_where(|spot| {
        (spot.out - wall).abs() < WALL_REACH && spot.along.abs() < wall && spot.width < spot.depth
    });
    on_wall.into_iter().map(|lying| lying.face).collect()
}

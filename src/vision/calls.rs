//! Reads the faces beside a hand as calls, which must be real sets.

use super::classify::Face;
use crate::mahjong::{Call, Kind, KindSet, Meld, Tile};

/// A set less likely than this is not read at all, and one below the second figure is in doubt.
const LEAST_LIKELIHOOD: f32 = 1e-3;
const SURE_LIKELIHOOD: f32 = 0.4;
/// How much less likely a reading is for each face that it leaves over.
const LEFT_OVER_LIKELIHOOD: f32 = 0.02;

#[derive(Clone)]
pub(super) struct Calls {
    pub melds: Vec<Meld>,
    pub doubtful: Vec<Tile>,
    /// How many faces follow the last call.
    pub left_over: usize,
    likelihood: f32,
}

/// The likeliest way to read the first faces as exactly `count` calls.
pub(super) fn read(faces: &[Face], count: usize) -> Option<Calls> {
    if count == 0 {
        let likelihood = LEFT_OVER_LIKELIHOOD.powi(faces.len() as i32);
        return Some(Calls { melds: vec![], doubtful: vec![], left_over: faces.len(), likelihood });
    }
    let readings = [2, 3, 4].into_iter().filter_map(|shown| read_with_first(shown, faces, count));
    readings.max_by(|a, b| a.likelihood.total_cmp(&b.likelihood))
}

/// Like [`read`], where the first call shows `shown` faces.
fn read_with_first(shown: usize, faces: &[Face], count: usize) -> Option<Calls> {
    let (first, rest) = faces.split_at_checked(shown)?;
    let (meld, likelihood) = likeliest_meld(first)?;
    let mut calls = read(rest, count - 1)?;
    if likelihood < SURE_LIKELIHOOD {
        calls.doubtful.push(meld.tiles()[0]);
    }
    calls.melds.insert(0, meld);
    calls.likelihood *= likelihood;
    Some(calls)
}

/// Reads each face as the kind in its place. Returns the tiles, and how likely they are together.
fn read_as(faces: &[Face], kinds: &[Kind]) -> (Vec<Tile>, f32) {
    let mut tiles = Vec::new();
    let mut likelihood = 1.;
    for (face, &kind) in faces.iter().zip(kinds) {
        if let Some((tile, chance)) = face.likeliest(|tile| tile.kind() == kind) {
            tiles.push(tile);
            likelihood *= chance;
        }
    }
    (tiles, likelihood)
}

fn likeliest_meld(faces: &[Face]) -> Option<(Meld, f32)> {
    let has_sideways = faces.iter().any(|face| face.is_sideways);
    let sets = KindSet::ALL.iter().flat_map(|kind| sets_from(kind, faces.len()));
    let readings = sets.map(|kinds| read_as(faces, &kinds));
    let (tiles, likelihood) = readings.max_by(|a, b| a.1.total_cmp(&b.1))?;
    let meld = match tiles[..] {
        // Two tiles of a concealed kan lie face down, and so are not found.
        [first, second] if !has_sideways => {
            let hidden = Tile::from(first.kind());
            Meld::new(Call::Ankan, &[first, second, hidden, hidden])
        }
        _ => Meld::open(&tiles),
    };
    if likelihood >= LEAST_LIKELIHOOD { Some((meld?, likelihood)) } else { None }
}

/// The ways in which `shown` faces can lie, if their lowest kind is `lowest`.
fn sets_from(lowest: Kind, shown: usize) -> Vec<Vec<Kind>> {
    let mut sets = vec![vec![lowest; shown]];
    if shown == 3
        && let Some(middle) = lowest.step(1)
        && let Some(highest) = lowest.step(2)
    {
        // The called tile of a run lies first.
        let runs =
            [[lowest, middle, highest], [middle, lowest, highest], [highest, lowest, middle]];
        sets.extend(runs.map(Vec::from));
    }
    sets
}

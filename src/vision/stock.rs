//! Names faces within what a set of tiles holds: four of each kind, and one of each red five.

use super::classify::Face;
use crate::mahjong::{Kind, Tile};

/// The tiles that have been seen so far.
#[derive(Clone, Default)]
pub(super) struct Stock {
    taken: Vec<Tile>,
}

impl Stock {
    pub fn without(tiles: impl IntoIterator<Item = Tile>) -> Self {
        Self { taken: tiles.into_iter().collect() }
    }

    /// Takes all of `tiles`, or else none. Returns whether they were all there to take.
    pub fn take_all(&mut self, tiles: impl IntoIterator<Item = Tile>) -> bool {
        let before = self.taken.len();
        for tile in tiles {
            if !self.has(tile) {
                self.taken.truncate(before);
                return false;
            }
            self.taken.push(tile);
        }
        true
    }

    /// Each face's tile and its chance. The clearest faces choose first.
    pub fn name(&mut self, faces: &[Face]) -> Option<Vec<(Tile, f32)>> {
        let mut named: Vec<(Tile, f32)> =
            faces.iter().map(|face| face.likeliest(|_| true)).collect::<Option<_>>()?;
        let mut order: Vec<usize> = (0..faces.len()).collect();
        order.sort_by(|&a, &b| named[b].1.total_cmp(&named[a].1));
        for at in order {
            named[at] = faces[at].likeliest(|tile| self.has(tile))?;
            self.taken.push(named[at].0);
        }
        Some(named)
    }

    fn has(&self, tile: Tile) -> bool {
        let copies = self.taken.iter().filter(|taken| taken.kind() == tile.kind()).count();
        copies < usize::from(Kind::COPIES) && !(tile.is_red() && self.taken.contains(&tile))
    }
}

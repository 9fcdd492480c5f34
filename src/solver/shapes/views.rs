//! How strong players read a hand: set finished groups aside, and look at the small shape left.

use std::cmp::Reverse;

use super::remainders::Remainder;
use super::{Named, Remainders};
use crate::mahjong::{Counts, Hand, Kind, KindSet, Tile};
use crate::solver::group::Groups;
use crate::solver::{Form, Reading, readings};

/// The most tiles in a small view, whose waits anyone can see without knowing the shape's name.
const SMALL: usize = 4;

/// The named shape that is left of a ready hand when some groups are set aside, with its waits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct WaitView {
    set_aside: Groups,
    tiles: Counts,
    /// Every live wait of the tiles that are left.
    pub waits: KindSet,
    pub shape: Named,
}

impl WaitView {
    pub fn size(&self) -> usize {
        self.tiles.len()
    }

    /// Whether the view is too large to read at a glance, so that a player must either learn its
    /// shape or break it into smaller views.
    pub fn is_large(&self) -> bool {
        self.size() > SMALL && self.shape.form() == Form::Standard
    }

    /// The groups set aside, in order, and the tiles left. Red fives go to the first fives.
    pub fn layout(&self, hand: &Hand) -> (Vec<[Tile; 3]>, Vec<Tile>) {
        let mut groups: Vec<[Kind; 3]> = self.set_aside.iter().map(|it| it.kinds()).collect();
        groups.sort();
        let mut deal = hand.dealer();
        let groups = groups.into_iter().map(|group| group.map(&mut deal)).collect();
        (groups, self.tiles.to_vec().into_iter().map(deal).collect())
    }
}

/// The fewest views that show all of a hand's waits. Empty if the hand is not ready.
pub(crate) fn views(hand: &Hand) -> Vec<WaitView> {
    let readings = readings(hand);
    Remainders::of(hand, &readings).views(hand, &readings, usize::MAX)
}

impl Remainders {
    /// The fewest views of up to `most_tiles` that show every wait; among equals, the smallest.
    pub fn views(&self, hand: &Hand, readings: &[Reading], most_tiles: usize) -> Vec<WaitView> {
        let mut candidates: Vec<WaitView> = Vec::new();
        for &Remainder { tiles, size, set_aside, waits } in &self.0 {
            // A view that shows no more than a smaller one is never among the best.
            let is_needless = candidates.iter().any(|smaller| (waits - smaller.waits).is_empty());
            if size <= most_tiles
                && !is_needless
                && let Some(shape) = Named::of(&tiles)
            {
                candidates.push(WaitView { set_aside, tiles, waits, shape });
            }
        }
        let mut standard = KindSet::default();
        for view in &candidates {
            standard = standard | view.waits;
        }
        let cover =
            (0..=standard.len()).find_map(|most| smallest_cover(&candidates, standard, most));
        let mut views = cover.unwrap_or_default();
        views.sort_by_key(|view| (Reverse(view.waits.len()), view.shape));

        let irregular = readings.iter().find(|reading| {
            reading.form() != Form::Standard && !(reading.needs() - standard).is_empty()
        });
        if let Some(reading) = irregular
            && let Some(shape) = Named::of_form(reading.form())
        {
            views.push(WaitView {
                set_aside: Groups::default(),
                tiles: *hand.counts(),
                waits: reading.needs(),
                shape,
            });
        }
        views
    }

    pub fn small_views(&self, hand: &Hand, readings: &[Reading]) -> Vec<WaitView> {
        self.views(hand, readings, SMALL)
    }
}

/// The choice of at most `most` views with the fewest tiles that shows all of `unshown`.
fn smallest_cover(candidates: &[WaitView], unshown: KindSet, most: usize) -> Option<Vec<WaitView>> {
    let Some(next) = unshown.iter().next() else { return Some(Vec::new()) };
    let most = most.checked_sub(1)?;
    let mut best = None;
    let mut fewest_tiles = usize::MAX;
    for view in candidates {
        if !view.waits.contains(next) {
            continue;
        }
        let Some(mut cover) = smallest_cover(candidates, unshown - view.waits, most) else {
            continue;
        };
        cover.push(*view);
        let tiles = cover.iter().map(WaitView::size).sum();
        if tiles < fewest_tiles {
            fewest_tiles = tiles;
            best = Some(cover);
        }
    }
    best
}

//! Reads the player's seat from the winds that are marked round the table's panel.

use super::frame::Spot;
use super::view::View;
use crate::mahjong::Wind;

const MARK_SIZE: f32 = 1.05;
/// A mark is found above this chance, and surely absent below the second.
const FOUND: f32 = 0.5;
const ABSENT: f32 = 0.1;
/// So many marks must agree on a seat, and none may speak for another.
const FEWEST_AGREEING: usize = 2;

pub(super) struct Seating {
    pub seat: Wind,
    /// Whether every wind is marked but North, as in a game of three.
    pub lacks_north: bool,
}

/// `views` are in the order of play, from the player's own.
pub(super) fn read(views: &[View; 4]) -> Option<Seating> {
    if !views.iter().all(|view| view.is_in_the_picture(view.frame.first_discard(view.side))) {
        return None;
    }
    let chances = views.map(chances_of_each_wind);
    let mut seatings = Vec::new();
    for seat in Wind::ALL {
        // By wind, the chance that it is marked where it would be.
        let marked =
            Wind::ALL.map(|wind| chances[(4 + wind as usize - seat as usize) % 4][wind as usize]);
        let found = marked.iter().filter(|&&chance| chance > FOUND).count();
        let lacks_north = found == 3 && marked[Wind::North as usize] < ABSENT;
        seatings.push((found, Seating { seat, lacks_north }));
    }
    seatings.sort_by_key(|(found, _)| *found);
    let (found, best) = seatings.pop()?;
    let (rivals, _) = seatings.pop()?;
    if found >= rivals + FEWEST_AGREEING { Some(best) } else { None }
}

fn chances_of_each_wind(view: View) -> [f32; 4] {
    let mut spots = Vec::new();
    for &(along, out) in view.lanes().marks {
        let level = Spot { along, out, width: MARK_SIZE, depth: MARK_SIZE };
        let mut rect = view.frame.rect(view.side, level);
        rect.y += view.frame.layout.mark_drop * rect.height / MARK_SIZE;
        spots.push(view.frame.spot(view.side, rect));
    }
    let mut chances = [0_f32; 4];
    for lying in view.look_at(&spots) {
        for wind in Wind::ALL {
            chances[wind as usize] =
                chances[wind as usize].max(lying.face.chance_of_the_mark(wind));
        }
    }
    chances
}

//! Finds where the table lies in a picture, by fitting a layout to the boxes of the discards.

use super::layout::{Layout, ROW_LENGTH, SOUL, TENHOU};
use crate::vision::rect::Rect;
use crate::vision::side::Side;

/// A window's shape changes the size of the hand, and a picture may be stretched. So the table is
/// tried at these multiples of its usual width and height.
const SCALES: [(f32, f32); 5] = [(1., 1.), (0.86, 0.86), (1.15, 1.15), (1., 1.15), (1., 0.86)];
/// The centre is looked for within so many widths of the hand's tiles from its usual place.
const FURTHEST_FROM_USUAL: f32 = 2.5;
/// The steps by which a frame is nudged, in widths of a discard.
const NUDGES: [f32; 3] = [0.16, 0.08, 0.04];
const MOST_NUDGES_OF_A_SIZE: usize = 8;

/// A box on the table, as the player on some side sees it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Spot {
    pub along: f32,
    pub out: f32,
    pub width: f32,
    pub depth: f32,
}

/// A layout, placed in a picture.
#[derive(Clone, Copy, Debug)]
pub(super) struct Frame {
    pub layout: &'static Layout,
    /// The centre, and the pixels that one step across and down the table takes there.
    cell: Rect,
}

impl Spot {
    /// Whether the box is about as large as a tile that lies on the table.
    pub fn is_tile_sized(self) -> bool {
        (0.85..2.1).contains(&(self.width * self.depth))
    }
}

impl Frame {
    /// A frame for each game, the one that better explains `boxes` first. `hand` is the first of the
    /// player's own tiles.
    pub fn fit(boxes: &[Rect], hand: Rect) -> [Self; 2] {
        let [soul, tenhou] = [&SOUL, &TENHOU].map(|layout| {
            let fitting = Fitting { boxes, hand, usual: Self::usual(layout, hand) };
            let frame = fitting.nudged(fitting.best_start());
            (frame, fitting.merit(frame))
        });
        if soul.1 >= tenhou.1 { [soul.0, tenhou.0] } else { [tenhou.0, soul.0] }
    }

    /// Where a layout's table is in a window of the usual shape.
    fn usual(layout: &'static Layout, hand: Rect) -> Self {
        let cell = Rect {
            x: hand.x + layout.centre.0 * hand.width,
            y: hand.y + layout.centre.1 * hand.width,
            width: layout.scale * hand.width,
            height: layout.scale * hand.width * layout.squash,
        };
        Self { layout, cell }
    }

    /// Where a box of the picture lies on the table.
    pub fn spot(self, side: Side, rect: Rect) -> Spot {
        let down = (rect.y - self.cell.y) / self.cell.height;
        let size = (1. + self.layout.nearing * down).max(0.1);
        let x = (rect.x - self.cell.x) / self.cell.width / size;
        let y = down / size;
        let wide = rect.width / self.cell.width / size;
        let tall = rect.height / self.cell.height / (size * size);
        match side {
            Side::Own => Spot { along: x, out: y, width: wide, depth: tall },
            Side::Right => Spot { along: -y, out: x, width: tall, depth: wide },
            Side::Across => Spot { along: -x, out: -y, width: wide, depth: tall },
            Side::Left => Spot { along: y, out: -x, width: tall, depth: wide },
        }
    }

    /// The inverse of [`Self::spot`].
    pub fn rect(self, side: Side, spot: Spot) -> Rect {
        let Spot { along, out, width, depth } = spot;
        let (x, y, wide, tall) = match side {
            Side::Own => (along, out, width, depth),
            Side::Right => (out, -along, depth, width),
            Side::Across => (-along, -out, width, depth),
            Side::Left => (-out, along, depth, width),
        };
        let size = 1. / (1. - self.layout.nearing * y);
        Rect {
            x: self.cell.x + x * size * self.cell.width,
            y: self.cell.y + y * size * self.cell.height,
            width: wide * size * self.cell.width,
            height: tall * size * size * self.cell.height,
        }
    }

    /// The place of a river's first tile.
    pub fn first_discard(self, side: Side) -> Spot {
        let lanes = self.layout.lanes(side);
        let along = self.layout.first_along;
        Spot { along, out: lanes.first_row, width: 1., depth: lanes.row_depth }
    }

    /// From 0 to 1, how nearly a box lies where a discard of `side` could.
    fn closeness(self, side: Side, rect: Rect) -> f32 {
        let spot = self.spot(side, rect);
        let rows = self.layout.lanes(side).rows_to(spot.out);
        let places = spot.along - self.layout.first_along;
        let row = rows.round().clamp(0., 2.);
        let place = places.round().clamp(0., (ROW_LENGTH - 1) as f32);
        if !spot.is_tile_sized() || (places - place).abs() > 0.6 {
            return 0.;
        }
        // A riichi tile pushes the rest of its row along, so only the row must be right.
        bump((rows - row) / 0.3) * (0.4 + 0.6 * bump((places - place) / 0.3))
    }
}

/// 1 at 0, and falling to nothing at 1 and -1.
fn bump(miss: f32) -> f32 {
    (1. - miss * miss).max(0.)
}

struct Fitting<'a> {
    boxes: &'a [Rect],
    hand: Rect,
    usual: Frame,
}

impl Fitting<'_> {
    /// How many boxes the frame explains, less a little for being unusual, which settles a table
    /// that has few discards.
    fn merit(&self, frame: Frame) -> f32 {
        let mut explained = 0.;
        for &rect in self.boxes {
            explained += Side::ALL.iter().map(|&side| frame.closeness(side, rect)).sum::<f32>();
        }
        let wider = (frame.cell.width / self.usual.cell.width).ln();
        let taller = (frame.cell.height / self.usual.cell.height).ln();
        let oddness = 0.2 * self.distance_from_usual(frame).powi(2)
            + 10. * wider * wider
            + 30. * (wider - taller).powi(2);
        explained - oddness
    }

    fn distance_from_usual(&self, frame: Frame) -> f32 {
        (frame.cell.x - self.usual.cell.x).hypot(frame.cell.y - self.usual.cell.y) / self.hand.width
    }

    /// Tries each box as the first tile of each river.
    fn best_start(&self) -> Frame {
        let mut starts = Vec::new();
        for (wider, taller) in SCALES {
            let mut scaled = self.usual;
            scaled.cell.width *= wider;
            scaled.cell.height *= taller;
            for side in Side::ALL {
                let first = scaled.rect(side, scaled.first_discard(side));
                for rect in self.boxes {
                    let mut moved = scaled;
                    moved.cell.x += rect.x - first.x;
                    moved.cell.y += rect.y - first.y;
                    starts.push(moved);
                }
            }
        }
        starts.retain(|&start| self.distance_from_usual(start) < FURTHEST_FROM_USUAL);
        self.best_of(self.usual, starts)
    }

    /// Moves and stretches the frame for as long as that helps.
    fn nudged(&self, mut frame: Frame) -> Frame {
        for step in NUDGES {
            for _ in 0..MOST_NUDGES_OF_A_SIZE {
                let better = self.best_of(frame, neighbours(frame, step));
                if better.cell == frame.cell {
                    break;
                }
                frame = better;
            }
        }
        frame
    }

    fn best_of(&self, mut best: Frame, others: Vec<Frame>) -> Frame {
        let mut best_merit = self.merit(best);
        for frame in others {
            let merit = self.merit(frame);
            if merit > best_merit {
                (best, best_merit) = (frame, merit);
            }
        }
        best
    }
}

/// The frames in which a river's first row is `step` away from where it is in `frame`.
fn neighbours(frame: Frame, step: f32) -> Vec<Frame> {
    let cell = frame.cell;
    let mut frames = Vec::new();
    for step in [step, -step] {
        let stretch = 1. + step / frame.layout.lanes(Side::Own).first_row;
        for cell in [
            Rect { x: cell.x + step * cell.width, ..cell },
            Rect { y: cell.y + step * cell.height, ..cell },
            Rect { width: stretch * cell.width, ..cell },
            Rect { height: stretch * cell.height, ..cell },
        ] {
            frames.push(Frame { cell, ..frame });
        }
    }
    frames
}

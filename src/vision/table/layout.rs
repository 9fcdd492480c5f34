//! Where each game puts things on its table.
//!
//! Lengths on the table are in widths of a discard. A place is told as its owner sees it, from the
//! centre: `along` to their right, and `out` towards them.

use crate::vision::side::Side;

pub(super) const ROW_LENGTH: usize = 6;

#[derive(Debug, PartialEq)]
pub(super) struct Layout {
    /// How much larger a thing looks for each width that it is nearer. 0 if the table is flat.
    pub nearing: f32,
    /// How long a step down the table looks, against a step across it.
    pub squash: f32,
    /// The width of a discard, in widths of the hand's tiles.
    pub scale: f32,
    /// The way from the hand's first tile to the centre, in widths of the hand's tiles.
    pub centre: (f32, f32),
    /// How far along the first discard of a row lies.
    pub first_along: f32,
    /// A river has at most so many rows, and the last may be longer than the others.
    pub rows: usize,
    /// How much lower in the picture the panel's marks are than they would be on a tile's face.
    pub mark_drop: f32,
    /// The player's own side and the one across from it.
    ends: Lanes,
    laterals: Lanes,
}

/// How far out one side's things lie.
#[derive(Debug, PartialEq)]
pub(super) struct Lanes {
    pub first_row: f32,
    pub row_depth: f32,
    /// The wall, if the game shows one.
    pub wall: Option<f32>,
    pub calls: f32,
    /// The places, `(along, out)`, at which the game's versions mark the seat's wind.
    pub marks: &'static [(f32, f32)],
}

const SOUL_LANES: Lanes =
    Lanes { first_row: 3.9, row_depth: 1.37, wall: None, calls: 10.9, marks: &[(-2.27, 2.24)] };

pub(super) const SOUL: Layout = Layout {
    nearing: 0.0183,
    squash: 0.69,
    scale: 0.61,
    centre: (7.25, -6.35),
    first_along: -2.56,
    rows: 4,
    mark_drop: 0.4,
    ends: SOUL_LANES,
    laterals: Lanes { calls: 11.85, ..SOUL_LANES },
};

pub(super) const TENHOU: Layout = Layout {
    nearing: 0.,
    squash: 0.8,
    scale: 0.72,
    centre: (6.25, -6.9),
    first_along: -2.5,
    rows: 3,
    mark_drop: 0.25,
    ends: Lanes {
        first_row: 3.8,
        row_depth: 1.48,
        wall: Some(8.7),
        calls: 11.35,
        marks: &[(-1.03, 1.79), (-1.1, 2.25)],
    },
    laterals: Lanes {
        first_row: 3.63,
        row_depth: 1.31,
        wall: Some(8.5),
        calls: 11.1,
        marks: &[(-1.25, 2.07), (-1.36, 2.43)],
    },
};

impl Layout {
    pub const fn lanes(&self, side: Side) -> &Lanes {
        if side.is_lateral() { &self.laterals } else { &self.ends }
    }
}

impl Lanes {
    pub fn out_of_row(&self, row: usize) -> f32 {
        self.first_row + row as f32 * self.row_depth
    }

    /// How many rows past the first `out` is, with a fraction if it lies between two.
    pub fn rows_to(&self, out: f32) -> f32 {
        (out - self.first_row) / self.row_depth
    }
}

//! The place of a tile's face in a picture.

/// A box in pixels, by its centre and its size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Rect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Rect {
    /// The free space between this box and one to its right, in widths of this box.
    pub fn gap_to(self, next: Self) -> f32 {
        (next.x - self.x - (self.width + next.width) / 2.) / self.width
    }

    /// Whether the two could be tiles of one hand: as large, and level but for one being raised.
    pub fn is_beside(self, other: Self) -> bool {
        are_alike(self.width, other.width)
            && are_alike(self.height, other.height)
            && (self.y - other.y).abs() < 0.45 * self.height
    }

    /// Whether the two boxes are so close that they must be of the same tile.
    pub fn coincides_with(self, other: Self) -> bool {
        (self.x - other.x).abs() < 0.5 * self.width.max(other.width)
            && (self.y - other.y).abs() < 0.45 * self.height.max(other.height)
    }
}

fn are_alike(length: f32, other: f32) -> bool {
    length.max(other) < 1.22 * length.min(other)
}

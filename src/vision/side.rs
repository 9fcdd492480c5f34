//! The four sides of a table in a picture.

use image::{RgbImage, imageops};

/// Where a player sits, as seen by the one whose hand is shown. They are in the order of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub(crate) enum Side {
    Own,
    Right,
    Across,
    Left,
}

impl Side {
    pub const ALL: [Self; 4] = [Self::Own, Self::Right, Self::Across, Self::Left];

    /// Whether this side's rows run up and down the picture.
    pub(super) const fn is_lateral(self) -> bool {
        matches!(self, Self::Right | Self::Left)
    }

    /// Turns a piece of the picture so that it is upright for this side's player.
    pub(super) fn upright(self, piece: RgbImage) -> RgbImage {
        match self {
            Self::Own => piece,
            Self::Right => imageops::rotate90(&piece),
            Self::Across => imageops::rotate180(&piece),
            Self::Left => imageops::rotate270(&piece),
        }
    }
}

//! The table as the player on one side of it sees it.

use image::RgbImage;

use super::frame::{Frame, Spot};
use super::layout::Lanes;
use crate::mahjong::{Kind, Suit};
use crate::vision::classify::{self, Face};
use crate::vision::rect::Rect;
use crate::vision::side::Side;

/// A box holds a tile if the chance of that is above this.
pub(super) const LIKELY: f32 = 0.5;
/// How many times as long as the other a side of a box must be to show which way a tile lies.
const CLEARLY_LONGER: f32 = 1.17;
/// In widths of a discard.
const NARROWEST_TURNED: f32 = 1.1;
/// Haku, and the one and four of circles, look the same after a quarter turn.
const SYMMETRIC: [Kind; 3] =
    [Kind::of(Suit::Honour, 5), Kind::of(Suit::Pin, 1), Kind::of(Suit::Pin, 4)];

#[derive(Clone, Copy)]
pub(super) struct View<'a> {
    pub picture: &'a RgbImage,
    pub boxes: &'a [Rect],
    pub frame: Frame,
    pub side: Side,
}

/// A face, and its place on the table.
#[derive(Clone, Debug)]
pub(super) struct Lying {
    pub face: Face,
    pub spot: Spot,
}

impl Lying {
    /// Whether the tile lies sideways. If it looks the same either way, its box must tell.
    pub fn is_turned(&self) -> bool {
        let likeliest = self.face.likeliest(|_| true);
        if likeliest.is_some_and(|(tile, _)| SYMMETRIC.contains(&tile.kind())) {
            self.has_a_turned_box()
        } else {
            self.face.is_sideways
        }
    }

    /// Whether the box has the other shape.
    pub fn may_lie_otherwise(&self) -> bool {
        if self.is_turned() {
            self.spot.depth > CLEARLY_LONGER * self.spot.width
        } else {
            self.has_a_turned_box()
        }
    }

    /// A tile that is half hidden is wider than it is deep too, but no wider than its neighbours.
    fn has_a_turned_box(&self) -> bool {
        self.spot.width > self.spot.depth && self.spot.width > NARROWEST_TURNED
    }
}

impl View<'_> {
    pub fn lanes(self) -> &'static Lanes {
        self.frame.layout.lanes(self.side)
    }

    /// The tiles whose places are `wanted`, from this player's left to their right.
    pub fn tiles_where(self, is_wanted: impl Fn(Spot) -> bool) -> Vec<Lying> {
        let mut spots = Vec::new();
        for &rect in self.boxes {
            let spot = self.frame.spot(self.side, rect);
            if spot.is_tile_sized() && is_wanted(spot) {
                spots.push(spot);
            }
        }
        spots.sort_by(|a, b| a.along.total_cmp(&b.along));
        let mut tiles = self.look_at(&spots);
        // A drawing on the cloth can look like a tile, but seldom like one in particular.
        tiles.retain(|lying| lying.face.chances().any(|(_, chance)| chance > LIKELY));
        tiles
    }

    /// What is at each of `spots`, whether or not a box was found there.
    pub fn look_at(self, spots: &[Spot]) -> Vec<Lying> {
        let rects: Vec<Rect> = spots.iter().map(|&spot| self.frame.rect(self.side, spot)).collect();
        let faces = classify::tiles(self.picture, &rects, self.side);
        faces.into_iter().zip(spots).map(|(face, &spot)| Lying { face, spot }).collect()
    }

    pub fn is_in_the_picture(self, spot: Spot) -> bool {
        let rect = self.frame.rect(self.side, spot);
        (0.0..self.picture.width() as f32).contains(&rect.x)
            && (0.0..self.picture.height() as f32).contains(&rect.y)
    }
}

//! A composed screenshot of 1920×1080 pixels.

use std::error::Error;

use image::{Rgb, RgbImage, imageops};
use machi::mahjong::Hand;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// A grainy table, so that it compresses no better than a game's, with three rivers and the hand.
pub fn screen(hand: &Hand) -> Result<RgbImage, Box<dyn Error>> {
    let mut dice = ChaCha8Rng::seed_from_u64(1);
    let cloth = |_, _| Rgb([30, 60, 110].map(|level: u8| level + dice.random_range(0..8)));
    let mut screen = RgbImage::from_fn(1920, 1080, cloth);
    let river: Hand = "19m28p9s14z".parse()?;
    for (hand, percent, x, y) in [
        (&river, 90, 700, 250),
        (&river, 90, 700, 400),
        (&river, 90, 700, 550),
        (hand, 155, 220, 880),
    ] {
        let row = image::load_from_memory(&machi::draw_hand(hand))?.into_rgb8();
        let [width, height] = [row.width(), row.height()].map(|side| side * percent / 100);
        let row = imageops::resize(&row, width, height, imageops::FilterType::Triangle);
        imageops::replace(&mut screen, &row, x, y);
    }
    Ok(screen)
}

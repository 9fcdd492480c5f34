//! The time to read a 1920×1080 screenshot on one core, decoding included.

use std::error::Error;
use std::io::Cursor;
use std::time::{Duration, Instant};

use image::{ImageFormat, Rgb, RgbImage, imageops};
use machi::mahjong::Hand;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

const ROUNDS: usize = 21;
const DEADLINE: Duration = Duration::from_millis(150);

fn main() -> Result<(), Box<dyn Error>> {
    let hand: Hand = "34678m2355p3468s +8s".parse()?;
    let screen = screen(&hand)?;
    for format in [ImageFormat::Jpeg, ImageFormat::Png] {
        let mut file = Cursor::new(Vec::new());
        screen.write_to(&mut file, format)?;
        let mut times = [(); ROUNDS].map(|()| {
            let start = Instant::now();
            assert_eq!(machi::read_picture(file.get_ref()).as_ref(), Some(&hand));
            start.elapsed()
        });
        let first = times[0];
        times.sort();
        let (median, kilobytes) = (times[ROUNDS / 2], file.get_ref().len() / 1000);
        println!("{format:?} of {kilobytes} kB: median {median:.0?}, first {first:.0?}");
        assert!(median <= DEADLINE);
    }
    Ok(())
}

/// A grainy table, so that it compresses no better than a game's, with three rivers and the hand.
fn screen(hand: &Hand) -> Result<RgbImage, Box<dyn Error>> {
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

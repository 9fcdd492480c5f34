//! The time to read a 1920×1080 screenshot on one core, decoding included.

#[path = "../tests/screens/mod.rs"]
mod screens;

use std::error::Error;
use std::io::Cursor;
use std::time::{Duration, Instant};

use image::ImageFormat;
use machi::mahjong::Hand;
use screens::Screen;

const HAND: &str = "34678m2355p3468s +8s";
const ROUNDS: usize = 21;

fn main() -> Result<(), Box<dyn Error>> {
    let hand: Hand = HAND.parse()?;
    for (name, Screen(screen), discards, deadline) in [
        ("A hand alone", Screen::of(HAND), 0, Duration::from_millis(100)),
        ("A whole table", Screen::late_in_a_round(HAND), 56, Duration::from_millis(200)),
    ] {
        for format in [ImageFormat::Jpeg, ImageFormat::Png] {
            let mut file = Cursor::new(Vec::new());
            screen.write_to(&mut file, format)?;
            let mut times = [(); ROUNDS].map(|()| {
                let start = Instant::now();
                assert_eq!(machi::read_picture(file.get_ref()), Some((hand.clone(), discards)));
                start.elapsed()
            });
            let first = times[0];
            times.sort();
            let (median, kilobytes) = (times[ROUNDS / 2], file.get_ref().len() / 1000);
            println!(
                "{name}, {format:?} of {kilobytes} kB: median {median:.0?}, first {first:.0?}"
            );
            assert!(median <= deadline);
        }
    }
    Ok(())
}

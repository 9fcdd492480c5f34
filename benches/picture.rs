//! The time to read a 1920×1080 screenshot on one core, decoding included.

#[path = "discord/screenshot.rs"]
mod screenshot;

use std::error::Error;
use std::io::Cursor;
use std::time::{Duration, Instant};

use image::ImageFormat;
use machi::mahjong::Hand;

const ROUNDS: usize = 21;
const DEADLINE: Duration = Duration::from_millis(150);

fn main() -> Result<(), Box<dyn Error>> {
    let hand: Hand = "34678m2355p3468s +8s".parse()?;
    let screen = screenshot::screen(&hand)?;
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

//! Scores one win under several rule sets.
//!
//! ```sh
//! cargo run --no-default-features --example score
//! ```

use std::error::Error;

use machi::mahjong::{Hand, Wind};
use machi::solver::{self, Win};

fn main() -> Result<(), Box<dyn Error>> {
    let hand: Hand = "234067p23478s99p +6s".parse()?;
    let mut win = Win::default();
    win.is_riichi = true;
    win.is_ippatsu = true;
    win.seat = Wind::West;
    win.honba = 1;
    win.sticks = 1;

    for name in ["soul", "mleague", "ema", "tenhou3"] {
        win.rules = name.parse()?;
        let score = solver::score(&hand, &win)?;
        println!("{name}: {score} ({} with the stick)", score.points());
        for (yaku, han) in score.yaku() {
            println!("  {han} {yaku}");
        }
    }
    Ok(())
}

//! Prints what a hand waits on, and each way to read it.
//!
//! ```sh
//! cargo run --no-default-features --example waits -- 2223456777m
//! ```

use std::env;
use std::process::ExitCode;

use machi::mahjong::Hand;
use machi::solver;

fn main() -> ExitCode {
    let typed = env::args().nth(1).unwrap_or_else(|| "1112224588899m".to_owned());
    let hand: Hand = match typed.parse() {
        Ok(hand) => hand,
        Err(error) => {
            eprintln!("{error}");
            return ExitCode::FAILURE;
        }
    };

    let waits = solver::waits(&hand);
    if waits.is_empty() {
        println!("{hand} has no waits. Its shanten is {}.", solver::shanten(&hand));
        return ExitCode::SUCCESS;
    }
    println!("{hand} waits on {waits}");
    for reading in solver::readings(&hand) {
        if let Some(wait) = reading.wait_kind() {
            println!("{}: {wait} on {}", reading.text(&hand), reading.needs());
        }
    }
    ExitCode::SUCCESS
}

//! machi beside the best libraries there are, in one process and on the same inputs.

mod advice;
mod chances;
mod plain;

use std::error::Error;
use std::hint::black_box;
use std::io::Cursor;
use std::time::{Duration, Instant};

use machi::mahjong::{Hand, KindSet};
use machi::solver;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use riichi_decomp::{Decomposer, WaitSet};
use riichi_hand::parser::HandParser;
use riichi_hand::raster_renderer::fluffy_stuff_tile_sets::YELLOW_FLUFFY_STUFF_TILE_SET;
use riichi_hand::raster_renderer::{RasterRenderer, RenderOptions};

const ROUNDS: usize = 21;
const MIXED_HANDS: usize = 50_000;
const PICTURED_HAND: &str = "123m456p789s1122z";

fn main() -> Result<(), Box<dyn Error>> {
    let one_suit = compare_solvers("one-suit hands", &one_suit_hands());
    let mixed = compare_solvers("mixed ready hands", &mixed_ready_hands());
    let picture = compare_pictures()?;
    let (chances, advice) = (chances::compare(), advice::compare());
    println!("solver: {one_suit:.1}x\nsolver-mixed: {mixed:.1}x\npicture: {picture:.1}x");
    println!("chances: {chances:.1}x\nadvice: {advice:.1}x");
    Ok(())
}

/// The median time of each. They take turns, so that a noisy machine slows both alike.
fn race(mut ours: impl FnMut(), mut theirs: impl FnMut()) -> [Duration; 2] {
    let time = |work: &mut dyn FnMut()| {
        let start = Instant::now();
        work();
        start.elapsed()
    };
    let (our_times, their_times) =
        (0..ROUNDS).map(|_| (time(&mut ours), time(&mut theirs))).unzip();
    [our_times, their_times]
        .map(|mut times: Vec<Duration>| *times.select_nth_unstable(ROUNDS / 2).1)
}

/// Every reading, and the waits that they add up to.
fn solve(hand: &Hand) -> (Vec<solver::Reading>, KindSet) {
    let readings = solver::readings(hand);
    let waits = readings.iter().fold(KindSet::default(), |all, reading| all | reading.needs());
    (readings, waits - hand.dead_kinds())
}

/// The peer's own input: an octal digit for each rank of each suit.
fn peer_keys(hand: &Hand) -> [u32; 4] {
    hand.concealed().iter().fold([0; 4], |mut keys, tile| {
        keys[tile.kind().suit() as usize] += 1 << (3 * (tile.kind().rank() - 1));
        keys
    })
}

fn compare_solvers(name: &str, hands: &[Hand]) -> f64 {
    let keys: Vec<[u32; 4]> = hands.iter().map(peer_keys).collect();
    let mut peer = Decomposer::new();
    for (hand, keys) in hands.iter().zip(&keys) {
        let ours: u64 =
            solve(hand).1.iter().map(|kind| 1 << (9 * kind.suit() as u8 + kind.rank() - 1)).sum();
        assert_eq!(
            ours,
            WaitSet::from_keys(&mut peer, keys).waiting_tiles.0,
            "the waits of {hand}"
        );
    }
    let [ours, theirs] = race(
        || hands.iter().for_each(|hand| drop(black_box(solve(black_box(hand))))),
        || {
            keys.iter()
                .for_each(|keys| drop(black_box(WaitSet::from_keys(&mut peer, black_box(keys)))))
        },
    );
    let [our_nanos, their_nanos] = [ours, theirs].map(|time| time.as_nanos() / hands.len() as u128);
    println!("{} {name}: machi {our_nanos} ns a hand, riichi-decomp {their_nanos} ns", hands.len());
    theirs.div_duration_f64(ours)
}

fn compare_pictures() -> Result<f64, Box<dyn Error>> {
    let (our_hand, their_hand) = (PICTURED_HAND.parse()?, HandParser::parse(PICTURED_HAND)?);
    let draw_theirs = || -> Result<Vec<u8>, Box<dyn Error>> {
        let gaps = RenderOptions::default();
        let mut png = Cursor::new(Vec::new());
        RasterRenderer::render(&their_hand, &*YELLOW_FLUFFY_STUFF_TILE_SET, gaps)?
            .write_to(&mut png, image::ImageFormat::Png)?;
        Ok(png.into_inner())
    };
    let (our_size, their_size) =
        (machi::draw_hand(&our_hand).len() / 1000, draw_theirs()?.len() / 1000);
    let [ours, theirs] =
        race(|| drop(black_box(machi::draw_hand(&our_hand))), || drop(black_box(draw_theirs())));
    println!(
        "13 tiles drawn and encoded: machi {ours:.2?} and {our_size} kB, riichi_hand {theirs:.1?} and {their_size} kB"
    );
    Ok(theirs.div_duration_f64(ours))
}

/// All 93,600.
fn one_suit_hands() -> Vec<Hand> {
    let copies = |code: u32| (0..9).map(move |rank| (code / 5_u32.pow(rank) % 5) as usize);
    let digits = |code| {
        copies(code)
            .zip(1..)
            .map(|(count, rank)| rank.to_string().repeat(count))
            .collect::<String>()
    };
    let codes = (0..5_u32.pow(9)).filter(|&code| copies(code).sum::<usize>() == 13);
    codes.filter_map(|code| digits(code).parse().ok()).collect()
}

/// Four random groups and a pair, less a random tile.
fn mixed_ready_hands() -> Vec<Hand> {
    let mut dice = ChaCha8Rng::seed_from_u64(1);
    let deal = || {
        let mut tiles = vec![dice.random_range(0..34_usize); 2];
        for _ in 0..4 {
            let low = dice.random_range(0..34);
            let step = usize::from(low < 27 && low % 9 < 7 && dice.random_bool(0.8));
            tiles.extend([low, low + step, low + 2 * step]);
        }
        tiles.swap_remove(dice.random_range(0..14));
        mpsz(&tiles)
    };
    let hands = std::iter::repeat_with(deal).filter_map(|text| text.parse().ok());
    hands.filter(|hand| !solver::waits(hand).is_empty()).take(MIXED_HANDS).collect()
}

/// Kinds by their place in mpsz order, as text.
fn mpsz(kinds: &[usize]) -> String {
    kinds.iter().map(|kind| format!("{}{}", kind % 9 + 1, ["m", "p", "s", "z"][kind / 9])).collect()
}

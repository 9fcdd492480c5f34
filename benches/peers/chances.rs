//! The search for chances beside a plain one.

use std::hint::black_box;
use std::time::{Duration, Instant};

use machi::mahjong::Hand;
use machi::solver;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use crate::plain::{self, Copies};
use crate::{mpsz, race};

const HANDS_PER_SHANTEN: usize = 20;

/// How many times as fast machi is, over hands of 1- to 3-shanten.
pub fn compare() -> f64 {
    let [mut ours, mut theirs] = [Duration::ZERO; 2];
    for shanten in 1..=3 {
        let hands = deal(shanten);
        let slowest = hands.iter().map(|(hand, copies)| check(hand, *copies)).max();
        let times = race(
            || hands.iter().for_each(|(hand, _)| drop(black_box(machi::chances(hand)))),
            || hands.iter().for_each(|(_, copies)| drop(black_box(plain::chances(*copies)))),
        );
        let [our_mean, their_mean] = times.map(|time| time / hands.len() as u32);
        println!(
            "chances at {shanten}-shanten: machi {our_mean:.2?} a hand (slowest {:.2?}), plain search {their_mean:.2?}",
            slowest.unwrap_or_default()
        );
        (ours, theirs) = (ours + times[0], theirs + times[1]);
    }
    theirs.div_duration_f64(ours)
}

/// Asserts that both searches agree, and gives machi's time.
fn check(hand: &Hand, copies: Copies) -> Duration {
    let start = Instant::now();
    let mut ours = machi::chances(hand).expect("it is within the budget");
    let time = start.elapsed();
    ours.sort_by_key(|&(cut, _)| cut);
    let theirs = plain::chances(copies);
    assert_eq!(ours.len(), theirs.len(), "the cuts of {hand}");
    for ((cut, ours), theirs) in ours.into_iter().zip(theirs) {
        let agree = |it: usize| (f64::from(ours[it]) - theirs[it]).abs() <= theirs[it] * 1e-3;
        assert!((0..3).all(agree), "{hand}, cut {cut}: {ours:?}, not {theirs:?}");
    }
    time
}

/// Fourteen tiles off a shuffled wall.
pub fn deal(shanten: i8) -> Vec<(Hand, Copies)> {
    let mut dice = ChaCha8Rng::seed_from_u64(1);
    let mut wall: Vec<usize> = (0..136).map(|tile| tile / 4).collect();
    let deal = || {
        let (tiles, _) = wall.partial_shuffle(&mut dice, 14);
        let mut copies = [0; 34];
        tiles.iter().for_each(|&kind| copies[kind] += 1);
        Some((mpsz(tiles).parse().ok()?, copies))
    };
    let hands = std::iter::repeat_with(deal).flatten();
    hands.filter(|(hand, _)| solver::shanten(hand) == shanten).take(HANDS_PER_SHANTEN).collect()
}

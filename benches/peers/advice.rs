//! The search for advice beside a plain search of the same model.

use std::ops::Range;
use std::time::{Duration, Instant};

use crate::chances::deal;

/// machi passes over narrow hands, and so may fall short of the plain search's points for a cut.
const SHARES: Range<f32> = 0.75..1.01;
const LEAST_MEAN_SHARE: f32 = 0.98;

/// How many times as fast machi is, over hands of 1- and 2-shanten. It first asserts that both agree.
pub fn compare() -> f64 {
    let [mut ours, mut theirs] = [Duration::ZERO; 2];
    let mut shares = Vec::new();
    for shanten in 1..=2 {
        let hands = deal(shanten);
        let [mut our_sum, mut their_sum] = [Duration::ZERO; 2];
        for (hand, _) in &hands {
            let (advice, our_time) = timed(|| machi::advice(hand));
            let (plain, their_time) = timed(|| machi::plain_advice(hand));
            for (cut, points) in advice {
                let (_, exact) = plain.iter().find(|(kind, _)| *kind == cut).expect("a held tile");
                let share = if *exact > 0. { points / exact } else { 1. };
                assert!(SHARES.contains(&share), "{hand}, cut {cut}: {points}, not {exact}");
                shares.push(share);
            }
            (our_sum, their_sum) = (our_sum + our_time, their_sum + their_time);
        }
        let [our_mean, their_mean] = [our_sum, their_sum].map(|sum| sum / hands.len() as u32);
        println!(
            "advice at {shanten}-shanten: machi {our_mean:.2?} a hand, plain search {their_mean:.2?}"
        );
        (ours, theirs) = (ours + our_sum, theirs + their_sum);
    }
    let mean = shares.iter().sum::<f32>() / shares.len() as f32;
    let least = shares.into_iter().fold(1., f32::min);
    println!(
        "advice has {mean:.3} of the plain search's points on average, and at least {least:.2}"
    );
    assert!(mean > LEAST_MEAN_SHARE);
    theirs.div_duration_f64(ours)
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (work(), start.elapsed())
}

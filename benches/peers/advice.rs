//! The search for advice beside a plain search of the same model.

use std::time::{Duration, Instant};

use crate::chances::deal;

/// How many times as fast machi is, over hands of 1- and 2-shanten. It first asserts that both agree.
pub fn compare() -> f64 {
    let [mut ours, mut theirs] = [Duration::ZERO; 2];
    for shanten in 1..=2 {
        let hands = deal(shanten);
        let [mut our_sum, mut their_sum] = [Duration::ZERO; 2];
        for (hand, _) in &hands {
            let (advice, our_time) = timed(|| machi::advice(hand));
            let (plain, their_time) = timed(|| machi::plain_advice(hand));
            for (cut, points) in advice {
                let agrees = |&(kind, plain): &(_, f32)| {
                    // machi passes over narrow hands, and so may fall short.
                    kind == cut && (0.85 * plain..=1.01 * plain).contains(&points)
                };
                assert!(
                    plain.iter().any(agrees),
                    "{hand}, cut {cut}: {points}, not as in {plain:?}"
                );
            }
            (our_sum, their_sum) = (our_sum + our_time, their_sum + their_time);
        }
        let [our_mean, their_mean] = [our_sum, their_sum].map(|sum| sum / hands.len() as u32);
        println!(
            "advice at {shanten}-shanten: machi {our_mean:.2?} a hand, plain search {their_mean:.2?}"
        );
        (ours, theirs) = (ours + our_sum, theirs + their_sum);
    }
    theirs.div_duration_f64(ours)
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (work(), start.elapsed())
}

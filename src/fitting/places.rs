//! Measures how much a swing of points does for a player's place at the end of a game.

use rand::SeedableRng;
use rand::seq::IndexedRandom;

use super::watching::Record;
use crate::table::Dice;

/// What each place is worth in ranked play, where last place costs most. These are the rank points
/// of a seventh dan in Tenhou's top room, and Mahjong Soul's have the same shape.
const FOR_FOUR: [f64; 4] = [90., 45., 0., -135.];
const FOR_THREE: [f64; 3] = [135., 0., -135.];
const GAMES: usize = 200_000;
/// A game of East and South has about so many rounds for each player, with the dealers' repeats.
const ROUNDS_FOR_EACH_PLAYER: f32 = 2.5;
/// The swing that is tried, once and twice over: a mangan.
const SWING: i32 = 8000;
/// With less fading than this, gains count as good as evenly.
const LEAST_FADE: f64 = 1e-4;

/// Each field is the price of that name.
pub(super) struct Swings {
    pub gains_level_off_at: f32,
    pub a_loss_weighs: f32,
}

/// Makes games of the recorded rounds, and in each lets one player win more, or lose more.
pub(super) fn swings(records: &[Record]) -> Swings {
    let mut dice = Dice::seed_from_u64(0);
    let players = records[0].changes.len();
    let mut loss = 0.;
    let mut first_gain = 0.;
    let mut second_gain = 0.;
    for _ in 0..GAMES {
        let mut scores = vec![0; players];
        for _ in 0..(ROUNDS_FOR_EACH_PLAYER * players as f32) as usize {
            let changes = records.choose(&mut dice).map_or(&[][..], |record| &record.changes);
            for (score, change) in scores.iter_mut().zip(changes) {
                *score += change;
            }
        }
        loss += worth_after(&scores, 0) - worth_after(&scores, -SWING);
        first_gain += worth_after(&scores, SWING) - worth_after(&scores, 0);
        second_gain += worth_after(&scores, 2 * SWING) - worth_after(&scores, SWING);
    }
    // For a tanh, the share that is left of a second swing gives the height of the first.
    let height = (2. * first_gain / (first_gain + second_gain) - 1.).max(LEAST_FADE).sqrt();
    let most = f64::from(SWING) / libm::atanh(height);
    let weight_of_a_gain = most * height / f64::from(SWING);
    Swings {
        gains_level_off_at: most as f32,
        a_loss_weighs: (weight_of_a_gain * loss / first_gain) as f32,
    }
}

/// The worth of seat 0's place, once seat 1 has paid them so many `points`.
fn worth_after(scores: &[i32], points: i32) -> f64 {
    let own = scores[0] + points;
    let mut above = usize::from(scores[1] - points > own);
    above += scores[2..].iter().filter(|&&score| score > own).count();
    if scores.len() == 3 { FOR_THREE[above] } else { FOR_FOUR[above] }
}

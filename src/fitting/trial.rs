//! Tries the built-in advice against a player who always pushes, and one who always folds.

use super::{adviser_with, for_each_seed, rules_for};
use crate::solver::figures::Figures;
use crate::table::{Defence, Play, Style};

const ROUNDS: u64 = 5000;
/// No round that was fitted on has a seed this high.
const FIRST_SEED: u64 = 1 << 32;

/// Plays the same deals with each way of defending in one seat, and says what weighing gains.
pub fn trial(report: &mut dyn FnMut(&str)) {
    for rules in [4, 3].map(rules_for) {
        let adviser = adviser_with(Figures::built_in(&rules).clone());
        let results = for_each_seed(FIRST_SEED..FIRST_SEED + ROUNDS, |dice| {
            [Defence::Weighs, Defence::AlwaysPushes, Defence::AlwaysFolds].map(|defence| {
                let mut play = Play::any(&rules, adviser, &mut dice.clone());
                play.styles[0] = Style::strict(adviser, defence);
                let events: Vec<_> = play.by_ref().collect();
                f64::from(play.board.changes(&events)[0])
            })
        });
        for (rival, name) in [(1, "always pushing"), (2, "always folding")] {
            let gains: Vec<f64> = results.iter().map(|points| points[0] - points[rival]).collect();
            let mean = gains.iter().sum::<f64>() / ROUNDS as f64;
            let variance =
                gains.iter().map(|gain| (gain - mean).powi(2)).sum::<f64>() / ROUNDS as f64;
            let error = (variance / ROUNDS as f64).sqrt();
            report(&format!(
                "{} players: {mean:+.0} ± {error:.0} points a round over {name}",
                rules.players
            ));
        }
    }
}

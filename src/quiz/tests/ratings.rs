use jiff::{SignedDuration, Timestamp};
use rand::{RngExt, SeedableRng};

use super::deal;
use crate::quiz::{Dice, Level, Skill, Topic, Wanted};

#[test]
fn players_of_known_strength_end_up_in_order() {
    let strengths = [1100.0, 1350.0, 1600.0, 1850.0, 2100.0];
    for seed in 0..3 {
        let mut dice = Dice::seed_from_u64(seed);
        let mut players = strengths.map(|_| Skill::default());
        for level in [Level::Easy, Level::Normal, Level::Hard, Level::Expert].repeat(40) {
            let puzzle = deal(Wanted::Level(Topic::Waits, level), &[], &mut dice);
            for (player, strength) in players.iter_mut().zip(strengths) {
                let chance =
                    1.0 / (1.0 + 10_f64.powf((f64::from(puzzle.difficulty) - strength) / 400.0));
                player.rate(puzzle.difficulty, dice.random_bool(chance), Timestamp::UNIX_EPOCH);
            }
        }
        let ratings = players.map(|player| player.rating);
        assert!(ratings.is_sorted_by_key(|rating| rating.rounded()), "{ratings:?}");
        for (rating, strength) in ratings.iter().zip(strengths) {
            assert!(
                (rating.value - strength).abs() < 200.0 && !rating.is_provisional(),
                "{ratings:?}"
            );
        }
    }
}

#[test]
fn a_long_absence_makes_a_rating_provisional_again() {
    let puzzle = deal(Wanted::Level(Topic::Waits, Level::Normal), &[], &mut Dice::seed_from_u64(1));
    let mut player = Skill::default();
    (0..40).for_each(|hand| player.rate(puzzle.difficulty, hand % 2 == 0, Timestamp::UNIX_EPOCH));
    assert!(!player.rating.is_provisional());
    player.rate(
        puzzle.difficulty,
        true,
        Timestamp::UNIX_EPOCH + SignedDuration::from_hours(24 * 365),
    );
    assert!(player.rating.is_provisional());
}

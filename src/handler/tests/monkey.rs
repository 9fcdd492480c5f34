use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::Club;
use super::club::{ALICE, BOB, CAROL};
use crate::quiz::Dice;
use crate::testing::logs;

const TYPED: &[&str] = &[
    "!practice entotsu",
    "!practice kanchan hard",
    "!practice score",
    "!quiz shape=ryantan rounds=2",
    "!deck add 2026-12-25 23m11z",
    "!deck list",
    "!shapes",
    "!safe 9m1z4s6p",
    "!practice safe",
    "!help",
    "!quiz cut easy pace=host",
    "!quiz pause",
    "!quiz resume",
    "!deck add a 2345 # b\n345m567p999s11s34p +2p riichi",
    "!quiz deck=a",
    "!practice deck=a",
    "!deck delete a",
    "!a 2000",
    "!quiz easy rounds=3 time=20",
    "!quiz mixed",
    "!quiz skip",
    "!quiz stop",
    "!challenge 23m11z <@1002>",
    "!challenge <@1003> time=10m",
    "!duel <@1002>",
    "!duel <@1001> time=10m unsorted",
    "!practice chinitsu",
    "!result <@1001> 40000 <@1002> 30000 <@1003> 20000 d 9000",
    "!league <@1002>",
    "!league close",
    "!tables a b c",
    "!a 25",
    "!a noten",
    "14",
    "!stats bob",
    "!leaderboard week 9",
    "!settings daily=0 timezone=Pacific/Apia",
    "!settings reset=everything",
];
const SHAPES: [&str; 3] = ["entotsu", "tanki", "nobetan"];
const SLASH: [&str; 7] = ["duel", "learn", "practice", "daily", "sprint", "stats", "forget-me"];

/// Every reply is also held to Discord's limits, as in all tests of a club.
#[test]
fn no_order_of_events_causes_a_fault_or_scores_an_answer_twice() {
    (1..=4).for_each(play_at_random);
}

fn play_at_random(seed: u64) {
    let (mut club, mut dice) = (Club::seeded(seed), Dice::seed_from_u64(seed));
    let log = logs::game(3, 4, 4).xml;
    for _ in 0..1300 {
        let user = *[ALICE, BOB, CAROL].choose(&mut dice).unwrap();
        let controls = club.controls_seen(user);
        // Mostly the latest controls, and now and then a stale one.
        let control =
            controls.iter().rev().find(|_| dice.random_bool(0.3)).or(controls.choose(&mut dice));
        match (dice.random_range(0..100), control) {
            (0..35, _) => _ = club.say(user, TYPED.choose(&mut dice).unwrap()),
            (35..45, _) => _ = club.slash(user, SLASH.choose(&mut dice).unwrap(), &[]),
            (45..48, _) => {
                club.slash(user, "practice", &[("shape", SHAPES.choose(&mut dice).unwrap())]);
                club.wait(2);
                let answer = if dice.random() { club.right(user) } else { club.wrong(user) };
                club.slash(user, "answer", &[("tiles", &answer)]);
            }
            (48, _) => {
                club.file = Some(log.clone().into());
                club.slash(user, "review", &[]);
                // Left to chance, its menu would seldom be used before the next restart.
                if let Some(id) =
                    club.controls_seen(user).iter().rfind(|id| id.starts_with("player"))
                {
                    club.control(user, id, id, &dice.random_range(0..4).to_string());
                }
            }
            (49..55, _) => _ = club.slash(user, "answer", &[("tiles", "noten")]),
            (55..80, Some(id)) if !id.starts_with("forget") || user == CAROL => {
                let values = match id.split(':').next() {
                    Some("player") => ["0", "3"],
                    Some("throw") => ["3p", "7p"],
                    _ => ["3m 6m", "2000"],
                };
                club.control(user, id, id, values.choose(&mut dice).unwrap());
            }
            (80..82, _) => club.restart_after(*[0, 100, 2000, 90_000].choose(&mut dice).unwrap()),
            (82, _) => club.delivers = false,
            _ => club.wait(dice.random_range(0..30)),
        }
    }
    club.restart_after(3600);
    assert_eq!(club.faults, 0, "seed {seed}");
    for reached in ["Practice over", "Game review", " · turn ", "Your move"] {
        assert!(club.transcript().contains(reached), "seed {seed} never reached {reached}");
    }

    let stored = club.export();
    let total = |table: &str| {
        stored[table]
            .as_array()
            .unwrap()
            .iter()
            .map(|row| row["answered"].as_u64().unwrap())
            .sum::<u64>()
    };
    let answers = stored["answers"].as_array().unwrap().len() as u64;
    assert!(answers > 30 && stored["games"].as_array().unwrap().is_empty(), "{answers} answers");
    assert_eq!(["players", "weeks"].map(total), [answers; 2]);
    let to_waits =
        stored["answers"].as_array().unwrap().iter().filter(|row| row["topic"] == "waits").count()
            as u64;
    assert!((to_waits..2 * to_waits).contains(&total("shapes")), "a hand has one shape or a few");
}

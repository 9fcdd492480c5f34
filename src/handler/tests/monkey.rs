use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::Club;
use super::club::{ALICE, BOB, CAROL};
use crate::quiz::Dice;

const TYPED: [&str; 20] = [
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
    "!a 25",
    "!a noten",
    "14",
    "!stats bob",
    "!leaderboard week 9",
    "!settings daily=0 timezone=Pacific/Apia",
    "!settings reset=everything",
];
const SLASH: [&str; 6] = ["learn", "practice", "daily", "sprint", "stats", "forget-me"];

#[test]
fn no_order_of_events_causes_a_fault_or_scores_an_answer_twice() {
    let (mut club, mut dice) = (Club::new(), Dice::seed_from_u64(1));
    for _ in 0..1500 {
        let user = *[ALICE, BOB, CAROL].choose(&mut dice).unwrap();
        let controls = club.controls_seen(user);
        // Mostly the latest controls, and now and then a stale one.
        let control =
            controls.iter().rev().find(|_| dice.random_bool(0.3)).or(controls.choose(&mut dice));
        match (dice.random_range(0..100), control) {
            (0..35, _) => _ = club.say(user, TYPED.choose(&mut dice).unwrap()),
            (35..45, _) => _ = club.slash(user, SLASH.choose(&mut dice).unwrap(), &[]),
            (45..55, _) => _ = club.slash(user, "answer", &[("tiles", "noten")]),
            (55..80, Some(id)) if !id.starts_with("forget") || user == CAROL => {
                _ = club.control(user, id, id, "3m 6m")
            }
            (80..82, _) => club.restart_after(*[0, 100, 2000, 90_000].choose(&mut dice).unwrap()),
            (82, _) => club.delivers = false,
            _ => club.wait(dice.random_range(0..30)),
        }
    }
    club.restart_after(3600);
    assert!(!club.transcript().contains("Sorry"), "a fault was apologised for");
    assert_eq!(club.silent_faults, 0, "a timer or a confirmation failed");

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
    assert!(answers > 50 && stored["games"].as_array().unwrap().is_empty(), "{answers} answers");
    assert_eq!(["players", "weeks"].map(total), [answers; 2]);
    assert!((answers..2 * answers).contains(&total("shapes")), "a hand has one shape or a few");
}

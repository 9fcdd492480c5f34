use super::club::{BOB, CAROL};
use super::{Club, transcript};

#[test]
fn a_sprint_across_midnight_and_a_restart() {
    transcript("sprint", |club| {
        club.wait_for("2026-03-06T23:59Z");
        club.say(BOB, "!sprint");
        club.press(BOB, 0);
        for correctly in [true, false, true] {
            club.wait(10);
            club.answer(BOB, correctly);
        }
        club.restart_after(30);
        club.answer(BOB, false);
        club.wait(120);
        club.answer(BOB, true);
        club.say(CAROL, "!leaderboard sprint");
    });
}

#[test]
fn hands_grow_and_only_a_better_run_replaces_the_best() {
    let mut club = Club::new();
    for (solved, verdict) in [(12, "new personal best"), (3, "Your best is 12")] {
        club.slash(BOB, "sprint", &[]);
        let first = club.hand(BOB).concealed().len();
        for _ in 0..solved {
            club.wait(1);
            club.answer(BOB, true);
        }
        assert!(club.hand(BOB).concealed().len() > first);
        club.wait(170 - solved);
        assert!(club.answer(BOB, false).contains(verdict), "the miss takes the last seconds");
    }
    assert!(club.say(BOB, "!leaderboard sprint").contains("**bob** · 12 hands"));
}

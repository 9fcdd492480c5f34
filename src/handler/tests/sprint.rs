use super::club::{ALICE, BOB, CAROL};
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

#[test]
fn an_answer_in_time_counts_however_long_the_next_hand_takes_to_deal() {
    let mut club = Club::new();
    club.slash(BOB, "sprint", &[]);
    club.wait(179);
    club.errand_seconds = 5;
    assert!(club.answer(BOB, true).contains("Time! 1 solved"));
    let answer = &club.export()["answers"][0];
    assert_eq!((&answer["millis"], &answer["limit_millis"]), (&179_000.into(), &180_000.into()));
}

#[test]
fn the_menu_of_a_finished_sprint_puts_no_score_on_the_next_seasons_board() {
    let mut club = Club::new();
    club.slash(BOB, "sprint", &[]);
    club.answer(BOB, true);
    club.wait(200);
    club.slash(ALICE, "season close", &[]);
    club.press(ALICE, 0);
    assert!(club.answer(BOB, true).contains("Time! 1 solved"));
    assert!(club.say(BOB, "!leaderboard sprint").contains("Nobody is on it"));
}

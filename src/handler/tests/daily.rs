use super::club::{ALICE, BOB, CAROL};
use super::{Club, transcript};

/// New York's clocks skip from 2:00 to 3:00 on 8 March 2026.
#[test]
fn three_days_with_a_clock_change_and_a_restart() {
    transcript("daily", |club| {
        club.say(ALICE, "!settings timezone=America/New_York daily=2");
        club.wait(60);
        club.press(BOB, 0);
        club.wait(42);
        club.answer(BOB, true);
        club.press(BOB, 0);
        club.say(CAROL, &format!("!machi {}", club.hand(BOB)));
        club.slash(CAROL, "daily", &[]);
        club.answer(CAROL, false);

        club.wait_for("2026-03-06T23:59-05:00");
        club.slash(ALICE, "daily", &[]);
        club.wait_for("2026-03-07T00:01-05:00");
        club.answer(ALICE, true);
        club.slash(BOB, "daily", &[]);
        club.answer(BOB, true);
        club.wait_for("2026-03-07T02:30-05:00");
        club.restart_after(60);
        club.wait_for("2026-03-08T12:00-04:00");
        club.say(BOB, "!stats");
    });
}

fn post_days(club: &Club) -> Vec<String> {
    club.posts
        .iter()
        .map(|(_, post)| post.title.to_string().replace("Daily hand · 2026-", ""))
        .collect()
}

/// New York has 1:00 twice on 1 November 2026.
#[test]
fn a_repeated_hour_a_lost_post_and_a_missed_day_each_give_one_post() {
    let mut club = Club::new();
    club.now = "2026-11-01T00:30-04:00".parse().unwrap();
    club.say(ALICE, "!settings timezone=America/New_York daily=1");
    club.wait_for("2026-11-02T00:59-05:00");
    assert_eq!(post_days(&club), ["11-01"]);

    club.delivers = false;
    club.wait(90);
    club.restart_after(0);
    club.wait(300);
    club.restart_after(2 * 86_400);
    club.wait(300);
    assert_eq!(post_days(&club), ["11-01", "11-02", "11-04"]);
    let posted = |daily: &serde_json::Value| daily["posted"] == true;
    assert!(club.export()["dailies"].as_array().unwrap().iter().all(posted));
}

#[test]
fn there_is_one_try_and_a_day_off_ends_a_streak() {
    let mut club = Club::new();
    let solve = |club: &mut Club| {
        club.slash(BOB, "daily", &[]);
        let result = club.answer(BOB, true);
        assert!(club.answer(BOB, false).contains("start afresh"));
        assert!(club.slash(BOB, "daily", &[]).contains("🟩"));
        result
    };
    for (days_later, streak) in [(0, "🔥1"), (1, "🔥2"), (2, "🔥1")] {
        club.restart_after(days_later * 86_400);
        assert!(solve(&mut club).contains(streak));
    }
}

#[test]
fn the_hand_is_the_same_for_everyone_and_does_not_follow_from_the_date() {
    let hand = |restarts| {
        let mut club = Club::new();
        (0..restarts).for_each(|_| club.restart_after(0));
        club.slash(BOB, "daily", &[]);
        club.restart_after(0);
        club.slash(CAROL, "daily", &[]);
        assert_eq!(club.hand(BOB), club.hand(CAROL));
        club.hand(BOB)
    };
    assert_ne!(hand(0), hand(1));
}

#[test]
fn the_posted_card_counts_tries_and_whoever_has_tried_may_study_in_private() {
    let mut club = Club::new();
    club.say(ALICE, "!settings daily=0");
    club.wait(60);
    for (user, is_right) in [(BOB, true), (CAROL, false)] {
        club.slash(user, "daily", &[]);
        club.wait(7);
        club.answer(user, is_right);
    }
    assert!(club.transcript().contains("(edits: Solved by 1 of 2)"));
    let board = club.say(ALICE, "!leaderboard daily");
    assert!(board.contains("**bob** · 7.0 s") && !board.contains("carol"), "{board}");

    let hand = club.hand(BOB).to_string();
    assert!(club.slash(ALICE, "machi", &[("hand", &hand)]).contains("No peeking"));
    assert!(club.say(CAROL, &format!("!machi {hand}")).contains("show only you"));
    let studied = club.slash(CAROL, "machi", &[("hand", &hand)]);
    assert!(studied.contains("(replies privately)") && studied.contains(&hand), "{studied}");

    let today = club.control(ALICE, "", "day:2026-03-06", "");
    assert!(!today.contains(&hand) && !club.say(ALICE, "!daily yesterday").contains(&hand));
    club.wait_for("2026-03-07T00:01Z");
    assert!(club.say(ALICE, "!daily yesterday").contains(&hand));
}

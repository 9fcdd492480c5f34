use super::Club;
use super::club::{ALICE, BOB, CAROL};

/// The fixture is frozen. When this fails, the fix is a migration.
pub fn released() -> Club {
    Club::opening(include_str!("../../store/fixtures/format_1.sql"), "2026-03-06T12:00:54Z")
}

#[test]
fn a_quiz_of_format_1_plays_on_to_its_podium() {
    let mut club = released();
    club.wait(12);
    club.answer(CAROL, true);
    club.wait(60);
    let podium: Vec<String> =
        club.posts.last().unwrap().1.lines.iter().map(ToString::to_string).collect();
    assert!(podium[0].contains("carol") && podium[0].contains("3/3"), "{podium:?}");
    assert!(podium[1].contains("bob · 2000 · 2/3"), "{podium:?}");
}

#[test]
fn a_sprint_and_a_practice_hand_of_format_1_take_their_answers() {
    let mut club = released();
    let next = club.control(BOB, "", "answer:sprint:6056652621883923242:2", "5p 8p");
    assert!(next.contains("Right!") && next.contains("1 solved"), "{next}");
    club.wait(120);
    assert!(club.transcript().contains("`4479p` → **8**"), "the miss from before is reviewed");

    club.move_to_direct_messages();
    assert!(club.say(BOB, "practice").contains("4445556667789p"));
    assert!(club.answer(BOB, true).contains("Rating"));
}

#[test]
fn totals_kept_under_several_kinds_of_wait_carry_over_to_each() {
    let mut club = released();
    let stats = club.say(BOB, "!stats");
    for shape in ["kanchan · 0% (0/2)", "ryanmen · 0% (0/1)", "shanpon · 0% (0/1)", "tatsumaki"]
    {
        assert!(stats.contains(shape), "{shape} in {stats}");
    }
    assert_eq!(club.export()["reviews"].as_array().unwrap().len(), 4);
}

#[test]
fn ratings_and_answers_of_format_1_become_those_of_waits() {
    let old = rusqlite::Connection::open_in_memory().unwrap();
    old.execute_batch(include_str!("../../store/fixtures/format_1.sql")).unwrap();
    let sql = "SELECT rating, deviation, volatility FROM players WHERE name = 'bob'";
    let before: (f64, f64, f64) = old.query_row(sql, [], |row| row.try_into()).unwrap();

    let mut club = released();
    let stored = club.export();
    for table in ["ratings", "players"] {
        let row =
            stored[table].as_array().unwrap().iter().find(|it| it["user_id"] == "1002").unwrap();
        let figure = |key: &str| row[key].as_f64().unwrap();
        let kept = [
            figure("rating") - before.0,
            figure("deviation") - before.1,
            figure("volatility") - before.2,
        ];
        assert!(kept.iter().all(|it| it.abs() < 1e-9), "{table}: {row}");
    }
    assert!(stored["answers"].as_array().unwrap().iter().all(|it| it["topic"] == "waits"));
    let board = club.say(BOB, "!leaderboard");
    assert!(board.contains(&format!("**bob** · {:.0}", before.0)), "{board}");
    assert!(!board.contains("alice"), "she has hosted, and never answered");
    assert!(!club.say(BOB, "!leaderboard cut").contains("bob"));
}

/// This fixture is frozen too.
#[test]
fn a_database_of_format_2_opens_with_its_paused_quiz_its_deck_and_its_season() {
    let dump = include_str!("../../store/fixtures/format_2.sql");
    let mut club = Club::opening(dump, "2026-03-06T12:10Z");
    assert!(club.say(BOB, "!a 1300").contains("reaction"));
    club.say(ALICE, "!quiz resume");
    club.wait(20);
    assert!(club.transcript().contains("3/3 right"));
    for (command, expected) in [
        ("!season", "🥇 **bob**"),
        ("!leaderboard cut", "🥇 **bob**"),
        ("!leaderboard daily", "🥇 **bob**"),
        ("!deck", "3 hands"),
    ] {
        assert!(club.say(CAROL, command).contains(expected), "{command}");
    }
    assert!(club.slash(CAROL, "practice", &[("deck", "friday")]).contains("2/3"));
}

/// This fixture is frozen too.
#[test]
fn a_database_of_format_3_opens_with_its_hidden_hand_its_hosts_keys_and_its_lesson() {
    let dump = include_str!("../../store/fixtures/format_3.sql");
    let mut club = Club::opening(dump, "2026-03-06T12:05Z");
    club.say(ALICE, "!quiz resume");
    club.wait(30);
    assert!(["They really waited on", "1/1 right"].iter().all(|it| club.transcript().contains(it)));
    assert!(club.say(CAROL, "!leaderboard week").contains("bob"));

    club.slash(CAROL, "learn", &[("lesson", "13")]);
    assert!(club.press(CAROL, 0).contains("Can you ron?"));
    assert!(club.pick(CAROL, "#3").contains("Right"));
    for (answer, key) in [("3m", "host's answer: 3m"), ("#2", "host's answer: dama")] {
        club.slash(BOB, "practice", &[("deck", "friday")]);
        let verdict = club.pick(BOB, answer);
        assert!(verdict.contains("Right") && verdict.contains(key), "{verdict}");
    }
}

#[test]
fn a_question_of_format_3_goes_with_its_author_or_with_anyone_if_that_is_unknown() {
    let dump = include_str!("../../store/fixtures/format_3.sql");
    let is_left_after_forgetting = |dump: &str, user| {
        let mut club = Club::opening(dump, "2026-03-06T12:05Z");
        assert!(club.export()["answers"].to_string().contains("What now?"));
        club.slash(user, "forget-me", &[]);
        club.press(user, 0);
        club.export()["answers"].to_string().contains("What now?")
    };
    let stranger = crate::id::UserId(2000);
    assert!(is_left_after_forgetting(dump, stranger));
    assert!(!is_left_after_forgetting(dump, ALICE));
    assert!(!is_left_after_forgetting(&format!("{dump}; DELETE FROM cards"), stranger));
}

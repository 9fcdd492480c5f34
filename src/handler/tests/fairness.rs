use super::Club;
use super::club::{ALICE, BOB, CAROL};
use crate::handler::{Input, Notice};
use crate::id::MessageId;

const TAKEN: &str = "  (reaction)\n";

fn reply_to(club: &mut Club, message: u64, text: &str) -> String {
    let replies_to = Some(MessageId(message));
    club.send(BOB, text, Input::Typed { text: text.to_owned(), mentioned: false, replies_to })
}

#[test]
fn a_question_that_is_not_showing_takes_no_answer() {
    let mut club = Club::new();
    club.delivers = false;
    club.say(ALICE, "!quiz");
    assert!(club.slash(BOB, "answer", &[("tiles", "147")]).contains("not showing yet"));
    assert_eq!(club.say(CAROL, "12"), "");
    assert_eq!(club.export()["answers"].as_array().unwrap().len(), 0);
}

#[test]
fn a_late_answer_is_told_so_and_never_goes_to_the_next_round() {
    let mut club = Club::new();
    club.say(ALICE, "!quiz time=10");
    assert_eq!(reply_to(&mut club, 1, "noten"), TAKEN);
    club.wait(11);
    assert!(club.say(CAROL, "147").contains("Too late"));
    assert_eq!(club.say(BOB, "147"), "", "he has answered, so this is talk");

    club.wait(8);
    club.serial = Some(MessageId(2));
    assert!(club.say(CAROL, "!a 147").contains("Too late"), "it was sent before the question");
    assert!(reply_to(&mut club, 1, "147").contains("Too late"));
    assert_eq!(reply_to(&mut club, 3, "147"), TAKEN);
}

#[test]
fn a_round_closes_early_only_when_it_should() {
    let is_revealed_soon = |start: &str, rounds_before: usize| {
        let mut club = Club::new();
        club.say(ALICE, start);
        for _ in 0..rounds_before {
            club.answer(BOB, true);
            club.wait(53);
        }
        club.answer(BOB, true);
        let posts = club.posts.len();
        club.wait(4);
        club.posts.len() > posts
    };
    assert!(is_revealed_soon("!quiz", 1) && !is_revealed_soon("!quiz early=off", 1));
    assert!(is_revealed_soon("!challenge 2345 <@1002>", 0));
    assert!(
        !is_revealed_soon("!challenge 2345 <@1003>", 0) && !is_revealed_soon("!challenge 2345", 0)
    );
}

#[test]
fn a_hand_left_long_ago_swallows_nothing() {
    for (command, seconds) in [("practice", 3 * 3600), ("daily", 3 * 86_400)] {
        let mut club = Club::new();
        club.move_to_direct_messages();
        club.say(BOB, command);
        club.restart_after(seconds);
        assert!(club.say(BOB, "2345").contains("nobetan"), "{command}");
        assert_eq!(club.export()["answers"].as_array().unwrap().len(), 0);
    }
}

#[test]
fn a_private_hand_that_was_not_seen_takes_no_typed_answer() {
    let mut club = Club::new();
    club.move_to_direct_messages();
    club.say(BOB, "sprint");
    club.say(BOB, "a 1");
    assert!(club.say(BOB, "a 1").contains("Too late"), "it was sent twice");
    club.wait(5);
    club.notice(Notice::Unseen(BOB, club.place.channel));
    assert!(club.say(BOB, "a 1").contains("No question is open"));
}

#[test]
fn an_outage_costs_a_round_and_a_sprint_no_time() {
    let mut club = Club::new();
    club.say(ALICE, "!quiz time=30");
    club.slash(CAROL, "sprint", &[]);
    club.wait(5);
    let since = club.now;
    club.now += jiff::SignedDuration::from_secs(200);
    club.notice(Notice::Outage { since });
    club.wait(24);
    assert!(club.answer(BOB, true).contains("Your answer"));
    assert!(club.answer(CAROL, true).contains("1 solved") && !club.transcript().contains("Time!"));
}

#[test]
fn an_answer_is_judged_by_when_it_was_received() {
    let mut club = Club::new();
    club.say(ALICE, "!quiz rounds=1 time=20");
    // The clock moves with no tick, as it does while the handler works through a queue.
    club.now += jiff::SignedDuration::from_secs(25);
    club.queued_seconds = 6;
    assert!(club.answer(BOB, true).contains("Your answer"));
    assert_eq!(club.export()["answers"][0]["millis"], 19_000);
    assert!(club.answer(ALICE, true).contains("Too late"));
}

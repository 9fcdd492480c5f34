use super::club::{ALICE, BOB, CAROL};
use super::{Club, transcript};

#[test]
fn a_guests_challenge_becomes_its_reveal_and_each_player_keeps_their_own_record() {
    transcript("guest", |club| {
        club.visit_as(ALICE);
        club.slash(ALICE, "quiz start", &[]);
        club.slash(ALICE, "challenge", &[("hand", "2345678p"), ("time", "20")]);
        for (user, is_right) in [(ALICE, true), (BOB, true), (CAROL, false)] {
            club.visit_as(user);
            club.answer(user, is_right);
        }
        club.wait(20);
        let stored = club.export();
        for table in ["scopes", "players", "answers"] {
            assert!(
                stored[table].as_array().unwrap().iter().all(|it| it["scope_id"] == it["user_id"]),
                "{table}"
            );
        }
        assert_eq!(
            (&stored["players"][1]["solved"], &stored["games"][0]),
            (&1.into(), &serde_json::Value::Null)
        );
    });
}

#[test]
fn after_a_restart_a_late_answer_reveals_a_guests_challenge() {
    let mut club = Club::new();
    club.visit_as(ALICE);
    club.slash(ALICE, "challenge", &[("hand", "2345p")]);
    club.visit_as(BOB);
    club.answer(BOB, true);
    club.restart_after(1);
    club.delivers = false;
    club.wait(100);
    club.visit_as(CAROL);
    let late = club.answer(CAROL, true);
    assert!(
        late.contains("(replaces)") && late.contains("✅ **bob**") && !late.contains("carol"),
        "{late}"
    );
    assert_eq!(club.export()["games"], serde_json::json!([]));
}

#[test]
fn a_guest_has_the_progress_of_their_direct_messages_from_before_the_upgrade() {
    let mut club = super::upgrade::released();
    club.visit_as(BOB);
    assert!(club.slash(BOB, "practice", &[]).contains("4445556667789p"));
    club.answer(BOB, true);
    club.move_to_direct_messages();
    assert!(club.say(BOB, "stats").contains("100% (1/1)"));
}

#[test]
fn those_who_are_guessing_cannot_have_a_guests_challenge_solved() {
    let mut club = Club::new();
    club.visit_as(ALICE);
    club.slash(ALICE, "challenge", &[("hand", "2345678p"), ("time", "20")]);
    club.visit_as(BOB);
    assert!(club.slash(BOB, "machi", &[("hand", "2345678s")]).contains("No peeking"));
    club.wait(21);
    assert!(club.slash(BOB, "machi", &[("hand", "2345678s")]).contains("Waits on"));
}

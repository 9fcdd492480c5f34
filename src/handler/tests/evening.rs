use super::club::{ALICE, BOB, CAROL};
use super::{Club, transcript};
use crate::command::Action;
use crate::id::RoleId;

pub const MIXED_DECK: &str = "\
1113456666788p # Set the *triplet* aside first
34678m2355p34688s dora=8s # Keep the dora
345m567p999s11s34p +2p riichi";

pub fn make_deck(club: &mut Club) {
    club.slash(ALICE, "deck add", &[("name", "Friday")]);
    club.fill_in(ALICE, &Action::AddCards("friday".parse().unwrap()), MIXED_DECK);
}

#[test]
fn an_evening_at_the_hosts_pace() {
    transcript("evening", |club| {
        make_deck(club);
        club.say(ALICE, "!quiz deck=friday pace=host time=60");
        club.wait(10);
        club.answer(ALICE, true);
        club.pick(BOB, "2p 5p 7p");
        club.say(CAROL, "123456789");
        club.wait(300);
        club.press(BOB, 0);
        club.press(ALICE, 0);

        club.say(ALICE, "!quiz pause");
        club.slash(BOB, "practice", &[("deck", "friday")]);
        club.say(BOB, "!cut 34678m2355p34688s");
        club.wait(600);
        club.say(BOB, "!a 1z");
        club.say(BOB, "8s");
        club.slash(ALICE, "quiz resume", &[]);
        club.wait(5);
        club.answer(ALICE, true);
        club.answer(CAROL, true);
        club.wait(20);
        club.press(BOB, 1);
        club.say(ALICE, "!quiz next");

        club.press(BOB, 0);
        club.answer(BOB, true);
        club.say(CAROL, "!a 1 han");
        club.say(CAROL, "2,000");
        club.say(ALICE, "!a 400/700");
        club.wait(10);

        club.press(CAROL, 1);
        club.answer(CAROL, true);
        club.press(CAROL, 0);
        club.say(BOB, "!leaderboard week");
    });
}

#[test]
fn a_next_button_moves_on_only_from_its_own_round() {
    let mut club = Club::new();
    club.say(ALICE, "!quiz pace=host time=10");
    club.wait(100);
    let next = club.latest(ALICE, |it| !it.buttons.is_empty()).buttons[0].action.to_string();
    club.control(ALICE, "", &next, "");
    assert!(club.say(ALICE, "!quiz next").contains("moved on"), "it skips no open round");
    club.wait(100);
    assert!(club.control(ALICE, "", &next, "").contains("moved on"));
    assert_eq!(club.posts.len(), 4, "two silent rounds do not end it, and no third has begun");
    club.wait(1800);
    assert!(club.posts[4].1.lines[0].to_string().contains("Nobody went on"));
}

#[test]
fn a_server_chooses_who_hosts_and_for_how_long() {
    let mut club = Club::new();
    assert!(club.say(BOB, "!quiz limits longest=3").contains("for moderators"));
    club.say(ALICE, "!quiz limits hosts=<@&77> longest=3");
    for command in ["!quiz", "!challenge 2345"] {
        assert!(club.say(BOB, command).contains("started by @77"), "{command}");
    }
    club.roles.push(RoleId(77));
    assert!(club.say(BOB, "!quiz 4").contains("that is 3 rounds"));
    assert!(club.say(BOB, "!challenge 2345 time=300").contains("shorter"));
    assert!(club.posts.is_empty());

    club.say(BOB, "!quiz pace=host");
    assert!(club.posts[0].1.title.to_string().contains("1 of 3"));
    club.wait(180);
    assert!(club.posts[2].1.lines[0].to_string().contains("as long as a quiz may run"));
}

#[test]
fn the_longest_play_again_button_fits_its_id() {
    let (mut club, name) = (Club::new(), "x".repeat(crate::quiz::DeckName::LONGEST));
    let hands: String = (1..=9)
        .flat_map(|low| {
            (low..=9)
                .flat_map(move |high| ["m", "p"].map(|suit| format!("{low}{high}{suit} 11z\n")))
        })
        .take(50)
        .collect();
    club.say(ALICE, &format!("!deck add {name} {hands}"));
    club.say(ALICE, &format!("!quiz deck={name} time=300 early=off pace=host"));
    club.say(ALICE, "!quiz stop");
    assert!(club.controls_seen(ALICE).iter().all(|id| id.len() <= Action::LONGEST_ID));
    club.press(ALICE, 0);
    assert!(club.posts.last().unwrap().1.title.to_string().contains("1 of 50"));
}

#[test]
fn a_round_that_was_paused_is_not_rated() {
    let mut club = Club::new();
    club.say(ALICE, "!quiz 2 time=10");
    club.say(ALICE, "!quiz pause");
    club.say(ALICE, "!quiz resume");
    for _ in 0..2 {
        club.answer(ALICE, true);
        club.wait(18);
    }
    let stored = club.export();
    assert_eq!(
        (&stored["players"][0]["solved"], &stored["ratings"][0]["answered"]),
        (&2.into(), &1.into())
    );
}

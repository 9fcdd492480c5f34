use super::club::{ALICE, BOB, CAROL};
use super::{Club, transcript};
use crate::mahjong::Tile;

#[test]
fn tiles_are_ranked_against_a_riichi_with_or_without_a_hand() {
    transcript("defence", |club| {
        club.say(ALICE, "!safe 123m3399p11779s55z against=9m1z4s6p passed=2m ind=2p");
        club.pick(ALICE, "cut=9p");
        club.say(ALICE, "!safe 4p against=1p7p9s2m1z");
        club.say(ALICE, "!safe 1p7p9s2m1z");
        club.say(ALICE, "!cut 123m3399p11779s55z 相手の河=9m東4s6p");
        club.say(ALICE, "!machi 234m567p23478s99p against=9m1z4s6p against=1s2s7p");
        club.say(ALICE, "!safe 123m3399p11779s55z");
        club.say(ALICE, "!safe 1111p against=1p");
    });
}

#[test]
fn each_choice_gets_a_verdict() {
    transcript("verdicts", |club| {
        for position in [
            "234m567p23478s99p +5m against=9m1z4p1s dora=9p",
            "1358m2479p1z2z46s9s +9m against=9m1z4p1s2z",
            "234m567p23478s99p +7p opponent=9m1s3s2m8m7s4m1z melds=555z,123p,999m",
            "2222m567p23478s99p kan=2m",
            "234m567p23478s99p +1z dama seat=S south 4 scores=30000,38000,20000,12000",
        ] {
            club.wait(10);
            club.say(ALICE, &format!("!cut {position}"));
        }
    });
}

#[test]
fn a_question_about_one_tile_asks_for_the_river_and_gets_no_general_ruling() {
    let mut club = Club::new();
    for question in
        ["how safe is 1p against a riichi?", "all four 2m are out, is 1m safe vs riichi?"]
    {
        let reply = club.say(ALICE, &format!("!machi {question}"));
        assert!(!reply.contains("suji"), "{question}: {reply}");
        assert!(reply.contains("I need their river"), "{question}: {reply}");
    }
}

#[test]
fn a_push_that_names_its_cut_is_shown_beside_the_fold() {
    let mut club = Club::new();
    let position = "345m678m2p45s789s33p against=1m9s2z6p";
    let reply = club.say(ALICE, &format!("!machi {position} I am ready if I cut 2p. push?"));
    assert!(reply.contains("Push: cut 2p") && reply.contains("Fold: cut 9s"), "{reply}");
    let reply = club.say(ALICE, &format!("!machi {position} is it safe to cut 2p?"));
    assert!(!reply.contains("Push: cut") && reply.contains("% risk"), "{reply}");
}

#[test]
fn a_cut_against_a_riichi_is_not_taken_for_their_discard() {
    let mut club = Club::new();
    for tail in ["have to drop 2p against a riichi. push?", "cut 2p against riichi, is it safe?"] {
        let reply = club.say(ALICE, &format!("!machi 345m678m2p45s789s33p {tail}"));
        assert!(reply.contains("I need their river"), "{tail}: {reply}");
    }
}

#[test]
fn a_quiz_on_safety_hides_their_hand_until_the_reveal_even_across_a_restart() {
    transcript("safe-quiz", |club| {
        club.say(ALICE, "!quiz safe rounds=1 time=10");
        let position = club.position(BOB).text();
        let river =
            position.split(' ').find(|word| word.starts_with("against=")).unwrap().to_owned();
        club.say(CAROL, &format!("!safe {river}"));
        club.answer(BOB, true);
        club.answer(CAROL, false);
        club.reopen();
        club.wait(10);
    });
}

#[test]
fn the_host_can_switch_links_off() {
    let link = "!review https://tenhou.net/0/?log=2020010100gm-00a9-0000-0123abcd";
    let mut club = Club::new();
    assert!(club.say(BOB, link).contains("did not give me"));
    club.handler.defaults.opens_tenhou_links = false;
    assert!(club.say(BOB, link).contains("not opened here"));
}

#[test]
fn a_riichi_in_play_is_declined_however_it_is_reworded() {
    let mut club = Club::new();
    club.say(ALICE, "!quiz safe");
    let position = club.position(ALICE);
    let mut river = position.table().threats[0].discards.clone();
    river.swap(0, 1);
    let written = |tiles: &[Tile]| String::from_iter(tiles.iter().map(Tile::to_string));
    let declined = club.say(ALICE, &format!("!machi {}", position.hand()));
    assert!(!declined.contains("risk"), "{declined}");
    for command in [
        format!("!safe {}", written(&river)),
        format!("!safe {}", written(&river[1..])),
        format!("!safe {} against={}", position.hand(), written(&river[..1])),
    ] {
        assert_eq!(club.say(ALICE, &command), declined, "{command}");
    }
    let all_cuts = format!("ask:all-cuts {}", position.hand());
    assert!(
        club.control(ALICE, "All cuts", &all_cuts, "").contains(declined.lines().last().unwrap())
    );
}

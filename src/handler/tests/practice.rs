use super::club::{ALICE, BOB};
use super::{Club, transcript};
use crate::handler::{Input, Lane, OnEdit, Response};
use crate::solver;

/// The shapes of the views of the open hand.
fn shapes(club: &Club) -> Vec<&'static str> {
    solver::views(&club.hand(BOB)).iter().map(|view| view.shape.key()).collect()
}

#[test]
fn a_run_across_a_restart() {
    transcript("practice", |club| {
        club.say(BOB, "!practice");
        club.press(BOB, 0);
        let missed = (club.hand(BOB), shapes(club));
        club.wait(20);
        club.answer(BOB, false);
        club.answer(BOB, true);
        club.restart_after(86_400);
        club.press(BOB, 0);
        club.wait(9);
        club.slash(BOB, "answer", &[("tiles", &club.right(BOB))]);
        club.press(BOB, 0);
        assert!(
            shapes(club).iter().all(|it| missed.1.contains(it)) && club.hand(BOB) != missed.0,
            "the missed shape is back in disguise"
        );
        club.answer(BOB, true);
        club.slash(BOB, "practice", &[("shape", "entotsu"), ("level", "easy")]);
        club.answer(BOB, true);
        club.control(BOB, "[a button from another version]", "dance:1", "");
    });
}

#[test]
fn a_sitting_with_hints_is_summed_up() {
    transcript("practice-hints", |club| {
        club.say(BOB, "!practice");
        club.press(BOB, 2);
        club.press(BOB, 0);
        club.restart_after(5);
        club.press(BOB, 0);
        club.answer(BOB, true);
        assert!(club.export()["players"][0]["rated_at"].is_null(), "a hinted hand is unrated");
        club.press(BOB, 0);
        club.answer(BOB, false);
        club.press(BOB, 1);
        club.press(BOB, 2);
        club.press(BOB, 0);
        club.press(BOB, 1);
    });
}

#[test]
fn stopping_dodges_no_hand_and_an_answered_hand_takes_no_hint() {
    let mut club = Club::new();
    club.slash(BOB, "practice", &[]);
    let (first, hint) = (club.hand(BOB), club.controls_seen(BOB)[1].clone());
    assert!(club.press(BOB, 1).contains("No hands answered"));
    club.press(BOB, 0);
    assert_eq!(club.hand(BOB), first);
    assert!(club.control(ALICE, "[Hint]", &hint, "").contains("is over"));
    assert!(club.answer(BOB, true).contains("Rating"));
    assert!(club.control(BOB, "[Hint]", &hint, "").contains("is over"));
}

#[test]
fn a_new_player_climbs_from_four_tiles_and_sees_no_swings_until_the_rating_settles() {
    let mut club = Club::new();
    let mut play = |correctly| {
        club.wait(2);
        club.slash(BOB, "practice", &[]);
        (club.hand(BOB).concealed().len(), club.answer(BOB, correctly))
    };
    let first = [true; 5].map(&mut play);
    assert!(first.iter().all(|(_, result)| result.contains("still finding your level")));
    assert_eq!(first.map(|(size, _)| size), [4, 7, 7, 10, 13]);
    assert!((0..80).any(|hand| play(hand % 3 > 0).1.contains("Rating **")));
}

#[test]
fn practice_in_direct_messages_is_typed() {
    transcript("practice-direct", |club| {
        club.move_to_direct_messages();
        club.say(BOB, "!practice easy");
        club.say(BOB, &club.right(BOB));
    });
}

#[test]
fn a_hand_cannot_be_dodged_looked_up_or_answered_in_public() {
    let mut club = Club::new();
    club.slash(BOB, "practice", &[]);
    let first = club.hand(BOB);
    for detour in [&[("level", "easy")][..], &[], &[("shape", "entotsu")]] {
        club.slash(BOB, "practice", detour);
        assert_eq!(club.hand(BOB), first, "after {detour:?}");
    }
    let solve = format!("!machi {}", club.hand(BOB));
    assert!(
        club.say(BOB, &solve).contains("in play") && !club.say(ALICE, &solve).contains("in play")
    );
    assert!(club.say(BOB, "!a 1").contains("No question is open"));
    assert!(club.answer(BOB, false).contains("Rating"));
    assert!(club.press(BOB, 0).contains("Practice · entotsu"));
}

#[test]
fn hands_follow_the_rating() {
    let final_size = |correctly| {
        let mut club = Club::new();
        for _ in 0..30 {
            club.wait(2);
            club.slash(BOB, "practice", &[]);
            club.answer(BOB, correctly);
        }
        let sizes = club.export()["answers"].as_array().unwrap().clone();
        sizes.iter().rfind(|it| !it["rating"].is_null()).unwrap()["hand"].as_str().unwrap().len()
            - 1
    };
    assert_eq!((final_size(false), final_size(true)), (4, 13));
}

#[test]
fn a_shape_that_is_always_missed_comes_far_more_often_until_it_is_learnt() {
    const HANDS: usize = 120;
    let play = |club: &mut Club, knows_it: bool| {
        let mut met = 0;
        for _ in 0..HANDS {
            club.wait(2);
            club.slash(BOB, "practice", &[]);
            let is_weakness = shapes(club).contains(&"kantankan");
            met += usize::from(is_weakness);
            club.answer(BOB, knows_it || !is_weakness);
        }
        met
    };
    let by_chance = play(&mut Club::new(), true);

    let mut club = Club::new();
    club.slash(BOB, "practice", &[("shape", "kantankan")]);
    club.answer(BOB, false);
    let while_missed = play(&mut club, false);
    club.restart_after(60);
    let once_learnt = play(&mut club, true);
    assert!(
        while_missed >= 40 && while_missed > 8 * by_chance,
        "{while_missed} against {by_chance}"
    );
    assert!((4..=4 + by_chance + 2).contains(&once_learnt), "{once_learnt} against {by_chance}");
    assert_eq!(club.export()["reviews"].as_array().unwrap().len(), 0, "it has stuck");
}

#[test]
fn stopping_a_drill_after_a_miss_gives_a_summary_that_can_be_sent() {
    let mut club = Club::new();
    club.slash(BOB, "practice", &[("shape", "entotsu")]);
    club.answer(BOB, false);
    assert!(club.press(BOB, 1).contains("To work on: entotsu"));
}

#[test]
fn an_answer_is_stored_with_its_difficulty_its_time_limit_and_any_hint() {
    let mut club = Club::new();
    club.slash(BOB, "practice", &[]);
    club.press(BOB, 0);
    club.answer(BOB, true);
    club.say(BOB, "!quiz time=20");
    club.answer(BOB, true);
    let stored = club.export();
    let answer =
        |mode| stored["answers"].as_array().unwrap().iter().find(|it| it["mode"] == mode).unwrap();
    let context = |mode| (answer(mode)["limit_millis"].as_u64(), answer(mode)["hinted"].as_bool());
    assert_eq!(
        [context("practice"), context("quiz")],
        [(None, Some(true)), (Some(20_000), Some(false))]
    );
    assert!(
        answer("practice")["difficulty"].as_u64().unwrap()
            < answer("quiz")["difficulty"].as_u64().unwrap()
    );
}

#[test]
fn a_cut_drill_is_a_search_and_only_its_deal_can_be_turned_down() {
    let mut club = Club::new();
    club.move_to_direct_messages();
    let respond = |club: &mut Club, text: &str| {
        let input = Input::Typed { text: text.to_owned(), mentioned: false, replies_to: None };
        let request = club.request(BOB, input);
        club.handler.request(request, OnEdit::RunAgain, club.now).response
    };
    for (text, lane) in [
        ("practice waits", Lane::Prompt),
        ("practice cut", Lane::Search),
        ("quiz cut", Lane::Search),
    ] {
        let Response::AfterErrand(deal) = respond(&mut club, text) else { panic!("{text}") };
        assert_eq!((deal.lane, deal.excuse.is_some()), (lane, lane == Lane::Search), "{text}");
    }
    club.say(BOB, "practice cut easy");
    let answer = format!("answer {}", club.right(BOB));
    let verdict = respond(&mut club, &answer).into_draft().unwrap();
    assert_eq!((verdict.lane(), verdict.excuse.is_some()), (Lane::Search, false));
}

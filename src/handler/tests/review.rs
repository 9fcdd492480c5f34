use super::club::{ALICE, BOB};
use super::{Club, transcript};
use crate::handler::{Input, Lane, OnEdit, Response, Stage};
use crate::testing::logs;

fn upload(club: &mut Club, log: impl Into<Vec<u8>>) -> String {
    club.file = Some(log.into());
    club.say(BOB, "!review")
}

#[test]
fn a_game_is_summed_up_and_paged_through() {
    transcript("review", |club| {
        club.say(BOB, "!review");
        club.say(BOB, "!review https://tenhou.net/0/?log=2020gm-00a9");
        club.say(BOB, "!review https://game.mahjongsoul.com/?paipu=200101-0123");
        let game = logs::game(3, 4, 5);
        upload(club, &game.xml[..game.xml.len() - 200]);
        club.pick(ALICE, "2");
        club.press(ALICE, 0);
        let all_waits = club.latest(ALICE, |_| true).buttons.len() - 1;
        club.press(ALICE, all_waits);
        club.wait(3600);
        club.press(ALICE, 0);
    });
}

#[test]
fn a_review_stores_nothing_until_its_quiz_and_then_no_name() {
    let mut club = Club::new();
    let (before, game) = (club.export(), logs::game(3, 4, 10));
    assert!(
        club.say(BOB, &format!("!review <https://tenhou.net/6/#json={}>", game.json))
            .contains("10 rounds")
    );
    assert_eq!(club.export(), before);

    let quiz_these = club.latest(BOB, |it| !it.menus.is_empty()).buttons[0].action.to_string();
    club.control(BOB, "", &quiz_these, "");
    let stored = club.export();
    let topics: Vec<_> = stored["cards"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| it["topic"].as_str().unwrap())
        .collect();
    assert!(
        (2..=10).contains(&topics.len()) && ["cut", "safe"].iter().all(|it| topics.contains(it)),
        "{topics:?}"
    );
    assert_eq!(stored["decks"][0]["deck"], "game-2026-03-06");
    assert!(logs::NAMES[..3].iter().all(|name| !stored.to_string().contains(name)));
    let all_right = format!("{0}/{0} right", topics.len());
    for _ in topics {
        club.answer(ALICE, true);
        club.say(BOB, "!quiz skip");
        club.wait(8);
    }
    assert!(club.transcript().contains(&all_right));

    club.control(ALICE, "", &quiz_these, "");
    assert_eq!(
        club.export()["decks"].as_array().unwrap().len(),
        1,
        "the same deck is played again"
    );

    for is_added_to in [false, true, false] {
        club.say(ALICE, "!quiz stop");
        upload(&mut club, logs::game(4, 4, 2).xml);
        club.press(BOB, 0);
        if is_added_to {
            let name = club.export()["decks"][0]["deck"].as_str().unwrap().to_owned();
            club.say(BOB, &format!("!deck add {name} 2345"));
        }
    }
    assert_eq!(
        club.export()["decks"].as_array().unwrap().len(),
        2,
        "the one added to, and the latest"
    );
}

#[test]
fn a_guest_practises_the_game_instead() {
    let mut club = Club::new();
    club.visit_as(BOB);
    club.file = Some(logs::game(3, 3, 2).json.into());
    club.slash(BOB, "review", &[]);
    assert!(club.press(BOB, 0).contains("Practice · game-"));
}

#[test]
fn a_user_has_one_file_read_at_a_time() {
    let mut club = Club::new();
    let mut send = |user| {
        let request = club.request(
            user,
            Input::Typed { text: "!review {}".to_owned(), mentioned: false, replies_to: None },
        );
        club.handler.request(request, OnEdit::RunAgain, club.now).response
    };
    let first = send(BOB);
    let refusal = send(BOB).into_draft().unwrap().finish();
    assert!(refusal.lines[0].to_string().contains("still reading"));
    assert!(matches!(send(ALICE), Response::AfterErrand(_)));
    drop(first);
    assert!(matches!(send(BOB), Response::AfterErrand(_)));
}

#[test]
fn only_a_search_for_the_best_cut_waits_in_the_lane_of_searches() {
    let mut club = Club::new();
    for (text, is_search) in [
        ("!machi 2345m", false),
        ("!score 3 han 30 fu", false),
        ("!machi 34678m2355p34688s", true),
        ("!cut 34678m2355p34688s", true),
    ] {
        let request = club.request(
            BOB,
            Input::Typed { text: text.to_owned(), mentioned: false, replies_to: None },
        );
        let draft = club
            .handler
            .request(request, OnEdit::RunAgain, club.now)
            .response
            .into_draft()
            .unwrap();
        assert_eq!(draft.lane(), Lane::Prompt);
        let goes_on =
            matches!(draft.advance(), Stage::Unfinished(rest) if rest.lane() == Lane::Search);
        assert_eq!(goes_on, is_search, "{text}");
    }
}

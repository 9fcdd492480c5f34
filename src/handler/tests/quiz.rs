use super::club::{ALICE, BOB, CAROL};
use super::{Club, transcript};
use crate::id::{ChannelId, ScopeId, UserId};
use crate::mahjong::Hand;
use crate::solver;
use crate::testing::one_suit_hands;

#[test]
fn a_game_of_three() {
    transcript("quiz", |club| {
        club.say(ALICE, "!quiz rounds=3 time=30");
        club.wait(4);
        club.answer(BOB, true);
        club.wait(3);
        club.say(ALICE, &format!("!a ||{}||", club.wrong(ALICE)));
        club.slash(CAROL, "answer", &[("tiles", "ノーテン")]);
        club.say(BOB, &format!("!machi {}", club.hand(BOB)));
        club.wait(24);
        club.press(ALICE, 0);

        club.wait(12);
        club.answer(CAROL, true);
        club.answer(BOB, false);
        club.wait(2);
        club.answer(BOB, true);
        club.say(ALICE, &club.right(ALICE).replace(['m', 'p', 's', ' '], ""));
        club.wait(16);

        club.answer(CAROL, true);
        club.say(BOB, "!quiz skip");
        club.slash(ALICE, "quiz skip", &[]);
        club.answer(BOB, true);
        club.say(CAROL, "!stats");
        club.say(BOB, "!leaderboard");
        club.say(BOB, "!leaderboard week");
    });
}

#[test]
fn a_challenge() {
    transcript("challenge", |club| {
        club.slash(ALICE, "challenge", &[("hand", "12345m11p")]);
        club.say(ALICE, "!quiz stop");
        club.slash(
            ALICE,
            "challenge",
            &[("hand", "23456m456p11s pon 777z"), ("friend", "<@1002>"), ("time", "20")],
        );
        club.say(BOB, "!quiz");
        club.say(ALICE, "!a 147m");
        club.say(CAROL, "147");
        club.press(BOB, 0);
        let dialog =
            club.latest(BOB, |reply| !reply.buttons.is_empty()).buttons[0].action.to_string();
        club.control(BOB, "fills in 147m", &dialog.replace("form", "answer"), "147m");
        club.wait(20);
        club.say(BOB, "!leaderboard");
    });
}

#[test]
fn chat_is_not_an_answer() {
    let mut club = Club::new();
    assert_eq!(club.say(BOB, "147"), "", "no question is open");
    club.say(ALICE, "!quiz");
    for chat in [
        "W",
        "+1",
        "888",
        "10",
        "spam",
        "東",
        "1m1m",
        "2 pm",
        "-1",
        "1.5",
        "8)",
        "wait",
        "and",
        "3 and counting",
    ] {
        assert_eq!(club.say(BOB, chat), "", "{chat}");
    }
    for answer in ["147", "25m", "||1 4||", "３６", "3P6P", "258.", "258?", "2/5/8", "||!a 258||"]
    {
        assert_eq!(club.say(BOB, answer), "  (reaction)\n", "{answer}");
        club.wait(1);
    }
    club.answer(BOB, true);
    assert_eq!(club.say(BOB, "123456"), "");
    assert_eq!(club.export()["answers"][0]["correct"], true);
    assert!(club.say(BOB, "!a 10").contains("is no answer"));
    assert!(
        club.pick(BOB, &format!("noten {}", club.hand(BOB).concealed()[0])).contains("not both")
    );
}

#[test]
fn an_answer_on_its_own_counts_however_it_is_worded() {
    let ready = "11123456m789p11z";
    let one_suit = "2223456777899s";
    let turn = "34678m2305p3468s7z";
    let win = "234m567p23478s99p +6s riichi dora=9p";
    for (position, stored, wordings) in [
        (one_suit, "", &["noten", "Not ready", "not tenpai.", "ノーテン", "ノーテンかな？"][..]),
        (one_suit, "36s", &["3 and 6", "3s or 6s", "Waits on 3, and 6", "３と６", "3-6索待ちです"]),
        (ready, "14m1z", &["14m E", "1m, 4m and east", "一萬と四萬と東", "🀇🀊🀀"]),
        (turn, "7z", &["7z", "chun", "Red dragon", "中", "打中", "中切り"]),
        (turn, "5p", &["cut 5p", "0p", "5 pin", "赤5筒", "⑤"]),
        (&format!("{turn} against=19m4s"), "3m", &["discard 3m", "三萬です"]),
        (&format!("{turn} choices=push,fold answer=1"), "choice 1", &["Fold!", "2", "２"]),
        (win, "8000", &["Mangan!", "満貫", "8000点です"]),
        (win, "2000/4000", &["2000 and 4000", "2000と4000"]),
    ] {
        let mut club = Club::new();
        club.say(ALICE, &format!("!challenge {position} time=120"));
        for wording in wordings {
            club.wait(2);
            assert_eq!(club.say(BOB, wording), "  (reaction)\n", "{wording}");
            assert_eq!(club.export()["answers"][0]["answer"], stored, "{wording}");
        }
    }
}

#[test]
fn nothing_gives_a_sealed_answer_away() {
    let presenter = |correctly| {
        let mut club = Club::new();
        club.say(ALICE, "!quiz rounds=2");
        club.answer(BOB, true);
        club.wait(55);
        club.answer(BOB, correctly);
        let start = club.transcript().len();
        club.wait(2);
        for command in ["!stats", "!leaderboard", "!leaderboard week"] {
            club.say(BOB, command);
        }
        club.transcript()[start..].to_owned()
    };
    assert_eq!(presenter(true), presenter(false));
}

#[test]
fn a_hand_in_play_is_declined_only_in_its_server_and_only_until_the_reveal() {
    let mut club = Club::new();
    club.say(ALICE, "!quiz rounds=1");
    let (hand, home) = (club.hand(ALICE), club.place.clone());
    let is_declined = |club: &mut Club, command: &str| {
        club.say(BOB, &format!("{command} {hand}")).contains("in play")
    };
    club.place.channel = ChannelId(7);
    assert!(
        ["!machi", "!cut", "!score", "!challenge"]
            .iter()
            .all(|command| is_declined(&mut club, command))
    );
    club.place.scope = ScopeId(8);
    assert!(!is_declined(&mut club, "!machi"));
    club.place = home;
    club.wait(45);
    assert!(!is_declined(&mut club, "!machi"));
}

#[test]
fn a_crowd_fits_a_reveal_and_pages_through_the_leaderboard() {
    let mut club = Club::new();
    club.say(ALICE, "!quiz rounds=1");
    for number in 0..25 {
        let tiles = if number % 2 == 0 { club.right(ALICE) } else { club.wrong(ALICE) };
        club.slash(UserId(2000 + number), "answer", &[("tiles", &tiles)]);
    }
    club.wait(45);
    assert!(
        club.transcript().contains("✅ player 2012 0.0 s, player 2014")
            && club.transcript().contains("and 10 more")
    );
    let pages = [club.say(ALICE, "!leaderboard"), club.press(ALICE, 0), club.press(ALICE, 1)];
    assert!(pages[2].contains("Page 3 of 3") && pages[2].contains("(replaces)"));
    assert!((2000..2025).all(|id| pages.concat().matches(&format!("player {id}")).count() == 1));
}

#[test]
fn play_again_keeps_the_rules() {
    let mut club = Club::new();
    club.say(ALICE, "!quiz easy rounds=9 time=5");
    club.wait(60);
    assert!(club.transcript().contains("Nobody is answering"));
    club.press(BOB, 0);
    assert_eq!(club.posts.last().unwrap().1.title.to_string(), "Round 1 of 9 · easy");
    assert!(club.say(CAROL, "!quiz stop").contains("host or a moderator"));
    assert_eq!(club.say(BOB, "!quiz stop"), "");
    assert_eq!(club.export()["games"].as_array().unwrap().len(), 0);
}

#[test]
fn an_edit_changes_an_answer_but_never_answers_a_later_round() {
    let mut club = Club::new();
    club.say(ALICE, "!quiz rounds=2");
    club.say(BOB, &format!("!a {}", club.wrong(BOB)));
    let typed = club.on_edit;
    club.edit(BOB, typed, &format!("!a {}", club.right(BOB)));
    club.wait(53);
    club.answer(BOB, true);
    assert!(club.edit(BOB, typed, "!a 123456789").contains("Too late"));
    let answers = &club.export()["answers"];
    assert_eq!((&answers[0]["correct"], &answers[1]["correct"]), (&true.into(), &true.into()));
}

#[test]
fn a_slash_answer_goes_to_the_question_seen_last() {
    let mut club = Club::new();
    let answer = |club: &mut Club| club.slash(BOB, "answer", &[("tiles", &club.right(BOB))]);
    club.slash(BOB, "daily", &[]);
    club.say(ALICE, "!quiz rounds=1");
    assert!(answer(&mut club).contains("Your answer"));
    club.slash(BOB, "practice", &[]);
    assert!(answer(&mut club).contains("Right, in"));
    club.wait(45);
    assert!(
        answer(&mut club).contains("No question is open"),
        "a late one must not use up the daily"
    );
}

#[test]
fn the_reveal_of_the_hardest_hand_for_five_fits_a_screen() {
    let mut club = Club::new();
    let by_views = |hand: &Hand| (solver::views(hand).len(), solver::readings(hand).len());
    let hardest = one_suit_hands(13).into_iter().max_by_key(by_views).unwrap();
    club.say(ALICE, &format!("!challenge {hardest}"));
    for number in 0..5 {
        let tiles = if number % 2 == 0 { club.right(ALICE) } else { club.wrong(ALICE) };
        club.slash(UserId(2000 + number), "answer", &[("tiles", &tiles)]);
    }
    club.wait(45);
    let lines = &club.posts[1].1.lines;
    assert!(
        lines.len() <= 12 && lines.iter().all(|it| it.to_string().chars().count() <= 70),
        "{lines:#?}"
    );
}

#[test]
fn a_weak_shape_has_a_button_that_drills_it() {
    let mut club = Club::new();
    club.slash(BOB, "practice", &[("shape", "kantan")]);
    club.answer(BOB, false);
    assert!(club.say(BOB, "!stats").contains("[Drill kantan]"));
    assert!(club.press(BOB, 0).contains("Practice · kantan"));
}

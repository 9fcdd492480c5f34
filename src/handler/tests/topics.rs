use super::club::{ALICE, BOB, CAROL};
use super::{Club, transcript};

#[test]
fn cuts_and_scores_are_asked_rated_and_ranked_apart() {
    transcript("topics", |club| {
        club.say(ALICE, "!quiz topic=cut rounds=1 time=10");
        club.answer(BOB, true);
        club.answer(CAROL, false);
        club.wait(10);
        club.say(BOB, "!practice score");
        club.press(BOB, 3);
        club.answer(BOB, false);
        club.press(BOB, 1);
        for command in [
            "!leaderboard cut",
            "!leaderboard score",
            "!leaderboard",
            "!leaderboard week",
            "!stats",
        ] {
            club.say(BOB, command);
        }
    });
}

#[test]
fn fourteen_tiles_are_a_sealed_vote_that_counts_toward_nothing() {
    transcript("vote", |club| {
        club.slash(ALICE, "challenge", &[("hand", "34678m2355p34688s"), ("dora", "8s")]);
        club.answer(ALICE, true);
        club.pick(BOB, "8s");
        club.pick(CAROL, "8s");
        club.wait(45);
        let stored = club.export();
        assert_eq!(stored["answers"].as_array().unwrap().len(), 3);
        assert!(stored["players"].as_array().unwrap().iter().all(|it| it["answered"] == 0));
        club.say(ALICE, "!challenge 2345 topic=cut");
        club.say(ALICE, "!challenge 123m456p789s11s234s");
        club.say(ALICE, "!challenge 123m456p789s11s24s +3s");
    });
}

#[test]
fn a_quiz_follows_the_servers_rules_and_a_shape_is_unrated() {
    let mut club = Club::new();
    club.say(ALICE, "!settings rules=mleague3 rounds=1 time=10");
    for (command, ratings) in [("!quiz entotsu", 0), ("!quiz score", 1), ("!quiz cut", 2)] {
        club.say(ALICE, command);
        assert!(ratings == 0 || club.position(BOB).rules().name == "mleague3");
        club.answer(BOB, true);
        club.wait(10);
        assert_eq!(club.export()["ratings"].as_array().unwrap().len(), ratings, "{command}");
    }
    assert_eq!(club.export()["players"][1]["solved"], 3);
}

#[test]
fn chat_answers_only_a_question_of_its_own_kind() {
    let mut club = Club::new();
    for (topic, ignored, taken) in
        [("waits easy", "2000", "14"), ("cut", "147", ""), ("score", "147", "2000")]
    {
        club.say(ALICE, &format!("!quiz {topic}"));
        let taken = if taken.is_empty() { club.right(BOB) } else { taken.to_owned() };
        assert_eq!(
            (club.say(BOB, ignored), club.say(BOB, &taken)),
            (String::new(), "  (reaction)\n".to_owned())
        );
        club.say(ALICE, "!quiz stop");
    }
}

#[test]
fn a_limit_can_be_given_by_its_name() {
    let mut club = Club::new();
    club.say(ALICE, "!challenge 123456789p2355s +4s riichi dora=2s seat=E");
    assert!(club.slash(BOB, "answer", &[("tiles", "Mangan")]).contains("**12000**"));
    assert!(club.slash(CAROL, "answer", &[("tiles", "跳満")]).contains("**18000**"));
}

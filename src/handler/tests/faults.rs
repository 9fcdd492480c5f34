use serde_json::Value;

use super::club::{ALICE, BOB, CAROL, SERVER};
use super::evening::make_deck;
use super::{Club, transcript};
use crate::handler::{Draft, Notice};
use crate::id::ChannelId;
use crate::presenter::Presenter;
use crate::store::Store;

type Step = fn(&mut Club);

const GAME: [Step; 11] = [
    |club| drop(club.say(ALICE, "!quiz rounds=2 time=20")),
    |club| drop(club.answer(BOB, false)),
    |club| club.wait(5),
    |club| drop(club.answer(BOB, true)),
    |club| drop(club.answer(CAROL, false)),
    |club| club.wait(15),
    |club| club.wait(8),
    |club| drop(club.answer(CAROL, true)),
    |club| club.wait(2),
    |club| drop(club.answer(BOB, true)),
    |club| club.wait(3),
];

/// A mixed deck at the host's pace, with a pause in a round and one between rounds, and then a vote.
const EVENING: [Step; 18] = [
    make_deck,
    |club| drop(club.say(ALICE, "!quiz deck=friday pace=host time=20")),
    |club| drop(club.pick(BOB, "2p 5p")),
    |club| drop(club.say(ALICE, "!quiz pause")),
    |club| club.wait(1000),
    |club| drop(club.answer(CAROL, true)),
    |club| drop(club.say(ALICE, "!quiz resume")),
    |club| club.wait(20),
    |club| club.wait(1000),
    |club| drop(club.press(ALICE, 0)),
    |club| drop(club.answer(BOB, true)),
    |club| drop(club.say(ALICE, "!quiz skip")),
    |club| drop(club.say(ALICE, "!quiz next")),
    |club| drop(club.answer(BOB, false)),
    |club| club.wait(20),
    |club| drop(club.say(ALICE, "!challenge 34678m2355p34688s time=20")),
    |club| drop(club.answer(CAROL, false)),
    |club| club.wait(20),
];

/// All that is stored, and the title of every post.
fn result_of(steps: &[Step], play: impl Fn(&mut Club, usize, Step)) -> (Value, Vec<String>) {
    let mut club = Club::new();
    steps.iter().enumerate().for_each(|(index, &step)| play(&mut club, index, step));
    // Each start of the bot draws other ids.
    let mut stored = club.export();
    let answers = stored["answers"].as_array_mut().unwrap();
    answers.iter_mut().for_each(|it| it["session_id"] = Value::Null);
    (stored, club.posts.iter().map(|(_, post)| post.title.to_string()).collect())
}

#[test]
fn a_restart_at_any_step_changes_nothing() {
    for (steps, answers_and_posts) in [(&GAME[..], (4, 5)), (&EVENING, (5, 9))] {
        let undisturbed = result_of(steps, |club, _, step| step(club));
        assert_eq!(
            (undisturbed.0["answers"].as_array().unwrap().len(), undisturbed.1.len()),
            answers_and_posts
        );
        for (crash_at, was_sent) in (0..steps.len()).flat_map(|step| [(step, true), (step, false)])
        {
            let disturbed = result_of(steps, |club, index, step| {
                club.delivers = was_sent || index != crash_at;
                step(club);
                if index == crash_at {
                    club.restart_after(0);
                }
            });
            assert_eq!(disturbed, undisturbed, "after step {crash_at}");
        }
    }
}

#[test]
fn an_outage() {
    transcript("outage", |club| {
        club.say(ALICE, "!quiz easy");
        club.answer(BOB, true);
        club.restart_after(120);
        club.wait(10);
        club.answer(CAROL, true);
        club.restart_after(3600);
    });
}

#[test]
fn a_database_that_cannot_be_written_loses_no_answer_silently() {
    let mut club = Club::new();
    club.say(ALICE, "!quiz rounds=1 time=10");
    club.answer(ALICE, true);
    let rival = club.connect();
    rival.execute_batch("BEGIN IMMEDIATE").unwrap();
    assert!(club.answer(BOB, true).contains("did not count"));
    assert!(club.say(BOB, "!machi 2345").contains("nobetan"));
    club.wait(30);
    assert_eq!(club.posts.len(), 1, "nothing is sent before it is committed");
    assert!(club.faults > 0);

    drop(rival);
    club.wait(6);
    assert!(club.answer(BOB, true).contains("Your answer"), "the round has its time back");
    club.wait(10);
    let stored = club.export();
    assert_eq!((club.posts.len(), stored["answers"].as_array().unwrap().len()), (3, 2));
    assert_eq!(stored["players"][0]["answered"], 1);
}

#[test]
fn a_panic_undoes_its_work_and_nothing_else() {
    let mut club = Club::new();
    club.say(ALICE, "!quiz");
    let panicked = club.handler.attempt::<()>(true, club.now, |work| {
        work.records.forget(ALICE)?;
        panic!("on purpose")
    });
    assert!(panicked.is_err() && club.export()["players"][0]["name"] == "alice");
    assert!(club.answer(BOB, true).contains("Your answer"));

    let presenter = Presenter::new(&crate::config::Settings::defaults());
    let draft = Draft::new(&presenter, |_| panic!("on purpose"));
    assert_eq!(draft.finish(), presenter.apology(false));
}

#[test]
fn a_game_ends_with_its_channel_and_keeps_its_answers() {
    for notice in [Notice::ChannelDeleted(Club::new().place.channel), Notice::Removed(SERVER)] {
        let mut club = Club::new();
        club.say(ALICE, "!quiz");
        club.answer(BOB, true);
        club.notice(notice);
        club.wait(600);
        let stored = club.export();
        assert_eq!(
            (club.posts.len(), &stored["games"], &stored["players"][1]["solved"]),
            (1, &Value::Array(vec![]), &1.into())
        );
    }
}

#[test]
fn a_user_gets_a_burst_and_then_one_a_second() {
    let mut club = Club::new();
    club.say(ALICE, "!quiz");
    let replies: Vec<String> = (0..13).map(|_| club.say(BOB, "!machi 5")).collect();
    assert!(replies[..10].iter().all(|reply| reply.contains("tanki")));
    assert!(replies[10].contains("Easy there") && replies[11..].concat().is_empty());
    assert!(club.slash(BOB, "help", &[]).contains("(replies privately)\n  | Easy there"));
    assert!(club.answer(BOB, true).contains("Your answer"), "answers are counted apart");
    assert!(club.say(CAROL, "!machi 5").contains("tanki"));
    club.wait(1);
    assert!(
        club.say(BOB, "!machi 5").contains("tanki")
            && club.say(BOB, "!machi 5").contains("Easy there")
    );
}

#[test]
fn a_game_that_cannot_be_read_is_set_aside_and_holds_up_nothing() {
    let mut club = Club::new();
    club.say(BOB, "!quiz");
    club.slash(CAROL, "sprint", &[]);
    club.connect()
        .execute_batch("UPDATE games SET state = substr(state, 2); UPDATE solos SET state = '{}'")
        .unwrap();
    let illegible = |club: &Club| {
        Store::inspect(club.folder.path()).unwrap().unwrap().records().count_illegible().unwrap()
    };
    assert_eq!(illegible(&club), 2);

    club.place.channel = ChannelId(7);
    club.say(ALICE, "!quiz rounds=1");
    club.restart_after(0);
    club.wait(200);
    assert!(club.transcript().contains("Final standings"));
    assert_eq!((illegible(&club), club.export()["set_aside"].as_array().unwrap().len()), (2, 2));
    for user in [BOB, CAROL] {
        club.slash(user, "forget-me", &[]);
        assert!(club.press(user, 0).contains("Done."));
    }
    assert_eq!(illegible(&club), 0);
}

//! Doubts, and the ways to go on from them and from answers.

use super::asking::mention;
use super::club::ALICE;
use super::{Club, transcript};
use crate::command::Action;
use crate::handler::Input;
use crate::id::MessageId;

/// Replies to the bot's latest message that has an inquiry to go on from.
fn reply(club: &mut Club, text: &str) -> String {
    club.wait(2);
    let inquiry_in = |reply: &crate::reply::Reply| {
        reply.buttons.iter().find_map(|button| button.action.clone().into_inquiry())
    };
    club.replied_inquiry = inquiry_in(club.latest(ALICE, |reply| inquiry_in(reply).is_some()));
    let input =
        Input::Typed { text: text.to_owned(), mentioned: false, replies_to: Some(MessageId(1)) };
    let shown = club.send(ALICE, &format!("(replying) {text}"), input);
    club.replied_inquiry = None;
    shown
}

#[test]
fn a_doubt_asks_for_what_is_missing_and_keeps_the_rest() {
    transcript("doubts", |club| {
        mention(
            club,
            "toimen declared riichi, dora 4s. which tile do I throw from 345m678p23588s777z",
        );
        let Action::OpenRiverDialog(id) = club.latest(ALICE, |_| true).buttons[0].action.clone()
        else {
            panic!("no river is asked for")
        };
        club.fill_in(ALICE, &Action::GiveRiver(id), "1m 9p west 5s");
        mention(club, "all last and I am leading. riichi with 345m678p2388s777z?");
        mention(club, "I am leading. should I riichi with 345m678p2388s777z?");
        club.press(ALICE, 0);
        mention(club, "shimocha ponned 6z and cut 1m 9s, can I throw 3p safely?");
        mention(club, "can I kan 7z with 345m678p238s7777z?");
        mention(club, "how much is 345m678p2388s777z +4s, I got ura dora");
        mention(club, "is a false riichi a chombo?");
    });
}

#[test]
fn a_reply_goes_on_from_the_position_that_it_answers() {
    transcript("follow-ups", |club| {
        club.say(ALICE, "!score 345m678p2388s777z +4s");
        reply(club, "and with riichi and two dora?");
        reply(club, "no riichi, but I'm the dealer");
        assert_eq!(reply(club, "cheers, good bot"), "");
        club.say(ALICE, "!cut 345m678p23588s777z");
        reply(club, "why not 2s?");
        club.press(ALICE, 1);
        club.pick(ALICE, "dora=5s");
    });
}

#[test]
fn a_direct_message_goes_on_from_the_last_position_until_its_user_is_forgotten() {
    let mut club = Club::new();
    club.move_to_direct_messages();
    club.say(ALICE, "345m678p2388s777z");
    assert!(club.say(ALICE, "I threw 4s earlier").contains("furiten"));
    assert_eq!(club.say(ALICE, "thank you"), "");
    club.slash(ALICE, "forget-me", &[]);
    club.press(ALICE, 0);
    assert_eq!(club.say(ALICE, "I threw 1s earlier"), "");
}

#[test]
fn the_river_that_was_asked_for_is_no_new_hand() {
    let mut club = Club::new();
    mention(&mut club, "toimen declared riichi. what do I throw from 345m678p23588s777z");
    assert!(reply(&mut club, "1m 9p 3z 5s").contains("against=1m9p3z5s"));
}

#[test]
fn a_wind_that_discards_is_a_player_and_no_tile_of_a_river() {
    let mut club = Club::new();
    let answer = mention(&mut club, "south riichi'd and threw 2m 8p, west threw 6s. is 6s safe?");
    assert!(answer.contains("seen=6s against=2m8p"), "{answer}");
}

#[test]
fn a_newcomer_is_led_somewhere() {
    transcript("ways-in", |club| {
        mention(club, "hello, total beginner here");
        mention(club, "what's 6z?");
        mention(club, "quiz me please");
        club.say(
            ALICE,
            "!machi I hold 345 characters, 678 dots, 23 bam, two 8s and a triplet of red dragon",
        );
    });
}

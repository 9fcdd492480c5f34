//! Questions in a player's own words: aliases, mentions and hands in other people's messages.

use super::club::{ALICE, BOB};
use super::{Club, transcript};
use crate::handler::Input;
use crate::id::MessageId;

const READY: &str = "234m567p23789s55p";
const WON: &str = "234m567p23789s55p +1s";

fn say(club: &mut Club, text: &str) -> String {
    club.wait(1);
    club.say(ALICE, text)
}

fn mention(club: &mut Club, text: &str) -> String {
    club.wait(1);
    let input = Input::Typed { text: text.to_owned(), mentioned: true, replies_to: None };
    club.send(ALICE, &format!("@machi {text}"), input)
}

fn show_waits(club: &mut Club, text: &str) -> String {
    club.wait(1);
    club.slash(ALICE, "show-waits", &[("hand", text)])
}

#[test]
fn an_alias_is_its_command_until_a_server_switches_it_off() {
    let pairs = [
        ("!waits 2345", "!machi 2345"),
        ("!ukeire 234m23567p378s99s", "!machi 234m23567p378s99s"),
        ("!eff 234m23567p3478s99s", "!cut 234m23567p3478s99s"),
        ("!wwyd 23455", "!cut 23455"),
        ("!points 234m567p23789s55p +1s", "!score 234m567p23789s55p +1s"),
        ("!top week", "!leaderboard week"),
        ("！待ち２３４５", "!machi 2345"),
        ("!何切る二三四五五", "!cut 23455m"),
        ("!点数計算234m567p23789s55p +1s", "!score 234m567p23789s55p +1s"),
    ];
    for mut club in ["en", "ja"].map(Club::speaking) {
        for (alias, command) in pairs {
            assert_eq!(say(&mut club, alias), say(&mut club, command), "{alias}");
        }
        assert_eq!(say(&mut club, "!help wwyd"), say(&mut club, "!help cut"));
        say(&mut club, "!settings aliases=off");
        for (alias, _) in pairs {
            assert_eq!(say(&mut club, alias), "", "{alias}");
        }
        assert_ne!(say(&mut club, "!a 147"), "");
    }
}

#[test]
fn a_question_gets_the_answer_of_the_command_it_means() {
    for mut club in ["en", "ja"].map(Club::speaking) {
        for (question, command, hand) in [
            ("what am I waiting on? HAND", "machi", READY),
            (", help me with HAND please", "machi", READY),
            ("a friend had “HAND”…", "machi", READY),
            ("!wiats HAND", "machi", READY),
            ("how many points is HAND?", "machi", READY),
            ("HANDって何待ち？", "machi", READY),
            ("待ちを教えて HAND", "machi", READY),
            ("what should I cut from HAND?", "cut", WON),
            ("HAND 何切る？", "cut", WON),
            ("How many points? ```HAND```", "score", WON),
            ("HAND", "score", "3 han 40 fu"),
            ("HAND", "score", "30符4翻"),
            ("HAND", "machi", "234m567p23789s east east"),
            ("what about HAND?", "machi", "234m567p23789s east east"),
            ("how much is HAND worth?", "score", "23m456p234789s99p ron 1m dora 2"),
            ("score this one: HAND", "score", WON),
            ("HANDは何点？", "score", WON),
            ("score HAND", "score", "234m567p23789s55p +1s richii"),
        ] {
            let question = question.replace("HAND", hand);
            let expected = say(&mut club, &format!("!{command} {hand}"));
            assert_eq!(mention(&mut club, &question), expected, "{question}");
        }
    }
}

#[test]
fn chat_that_only_replies_to_the_bot_gets_silence() {
    let text = format!("thanks, I had {READY}");
    let input = Input::Typed { text, mentioned: false, replies_to: Some(MessageId(1)) };
    assert_eq!(Club::new().send(BOB, "", input), "");
}

#[test]
fn a_question_does_not_give_away_a_hand_in_play() {
    let mut club = Club::new();
    say(&mut club, "!challenge 1112224588899");
    assert!(mention(&mut club, "what does 1112224588899 wait on?").contains("No peeking"));
}

#[test]
fn what_is_unclear_is_asked_about() {
    transcript("asking", |club| {
        mention(club, "hello there");
        mention(club, "!play a song");
        mention(club, "what about 234m 567p 2378s 55p?");
        show_waits(club, "i had 23m 456p 88s with chi 234s and pon 222p, he threw 1m");
        assert!(club.press(ALICE, 0).contains('⚠'));
        show_waits(club, "234m 567p 23789s and a pair of east");
        show_waits(club, "nice hand");
        say(club, "!help notation");
    });
}

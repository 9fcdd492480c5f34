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
    for language in ["en", "ja"] {
        let mut club = Club::new();
        say(&mut club, &format!("!language {language}"));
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
            ("score this one: HAND", "score", WON),
            ("HANDは何点？", "score", WON),
            ("how many points is HAND", "score", "3 han 30 fu dealer tsumo"),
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
        mention(club, &format!("what about {READY}? and 1s"));
        assert!(club.pick(ALICE, "river=1s").contains('⚠'));
        show_waits(club, "234m 567p 23789s and a pair of east");
        show_waits(club, "nice hand");
        say(club, "!help notation");
    });
}

#[test]
fn cues_give_tiles_their_parts_and_choose_the_question() {
    let mut club = Club::new();
    say(&mut club, "!language en");
    for (question, command) in [
        (
            "riichi, won on 1s with HAND, no dora or ippatsu. how many points",
            "score HAND +1s riichi",
        ),
        ("HAND 1sでロン、リーチ一発なし。何点？", "score HAND +1s riichi"),
        ("why furiten? I never threw 4s. HAND, I discarded 1s", "machi HAND river=1s why"),
        ("can i throw 5m against the riichi? their pond: 9s 2m", "safe 5m against=9s2m"),
        ("親リーの河が 西 1s 6p のとき、9pは安全ですか？", "safe 9p against=3z1s6p"),
        ("he cut 1p, 7p, 4p safe?", "safe 4p against=1p7p"),
        ("親の2翻40符は何点？", "score 2 han 40 fu dealer"),
        ("which is safer, 2m or 8p? their river: 5m 1z 9s", "safe 2m8p against=5m1z9s"),
        ("what's safest against 9m 1z 4s 6p", "safe against=9m1z4s6p"),
        ("1188m3399p2255s and a lone north, am i tenpai", "machi 1188m3399p2255s4z"),
        (
            "why couldn't I ron?? HAND, I threw 1s earlier and someone dropped 4s",
            "machi HAND +4s river=1s why",
        ),
        ("HAND but 1s is in my discards, can i still win on 4s", "machi HAND +4s river=1s why"),
        ("HAND 1sを切ってて4sが出たのにロンできない", "machi HAND +4s river=1s why"),
        ("can I ron if I threw 1s? HAND, am I furiten", "machi HAND river=1s why"),
        (
            "why can't I win 23m456p22678s, I chi'd 345s and they cut 1m",
            "machi 23m456p22678s chi 345s +1m why",
        ),
        (
            "I have 23m456p22678s777z and ponned the red dragon, waits?",
            "machi 23m456p22678s pon 777z",
        ),
        ("why isn't this pinfu? 234m567p13789s55p ron 2s", "machi 234m567p13789s55p +2s pinfu why"),
        (
            "how much is HAND? I was in riichi, drew 1s, dora is 5p",
            "score HAND +1s riichi tsumo dora=5p",
        ),
        ("I didn't riichi, how much is HAND ron 1s worth", "score HAND +1s"),
        (
            "south 3, I'm dealer, dora is 2m. 2355m3467p234689s what do I throw",
            "cut 2355m3467p234689s dora=2m round=S seat=E",
        ),
        (
            "I'm west, 6th turn, should I cut 9s or 2m? 2355m3467p234689s",
            "cut 2355m3467p234689s seat=W draws=12",
        ),
        (
            "東2局 西家 7巡目 ドラ3p 1235m4578p23468s7z 何切る？",
            "cut 1235m4578p23468s7z dora=3p round=E seat=W draws=11",
        ),
        ("is 4p safe? he riichi'd and discarded 1p 7p 9s 2m east", "safe 4p against=1p7p9s2m1z"),
        ("上家がリーチ、捨て牌は1p、7p、9s。4pは安全？", "safe 4p against=1p7p9s"),
        ("her discards are 9m, 1z, 4s. I have HAND what's safe", "safe HAND against=9m1z4s"),
        ("should I riichi or dama? HAND dora 5p", "machi HAND dora=5p dama"),
        ("HAND リーチすべき？", "machi HAND dama"),
        ("should I pon the chun? 23m456p3468s99s77z", "machi 23m456p3468s99s77z call=7z"),
        ("23m456p3468s99s77z 上家が4mを切った。チーするべき？", "machi 23m456p3468s99s77z call=4m"),
        ("what yaku can I go for with 1345679m2p5s1156z", "machi 1345679m2p5s1156z yaku"),
        (
            "how much is 23m456p234789s99p ron 1m dora 2 worth?",
            "score 23m456p234789s99p +1m dora 2",
        ),
        ("HAND, I threw 1s and 4s came out", "machi HAND +4s river=1s why"),
        (
            "is 4p safe? toimen riichi'd and discarded 1m 9s. kamicha discarded 4p",
            "safe 4p against=1m9s seen=4p",
        ),
        (
            "is 4p safe? toimen riichi'd, he cut 4p 9s. kamicha riichi'd and cut 1m",
            "safe 4p against=4p9s against=1m",
        ),
        ("is 4p safe? he cut 1m 9s. he never passed 4p", "safe 4p against=1m9s"),
        ("how much is HAND +1s? dora is not 2m", "score HAND +1s"),
        ("can I ron 4s? HAND, I don't have 1s in my discards", "machi HAND +4s why"),
        ("how much is HAND +1s I don't know but riichi", "score HAND +1s riichi"),
        ("why can't I ron? HAND ron 4s, 1s is in my discards", "machi HAND +4s river=1s why"),
        ("how much is HAND? the dealer dealt in with 1s", "score HAND +1s"),
        ("how much does the dealer pay? HAND tsumo 1s", "score HAND +1s tsumo"),
        ("HAND ツモ1s 親の支払いは何点？", "score HAND +1s tsumo"),
        ("how much is HAND +1s? I was not the dealer", "score HAND +1s"),
        ("how much is HAND ron 1s no riichi no ippatsu", "score HAND +1s"),
        ("how much is HAND +1s? nobody is in riichi", "score HAND +1s"),
        (
            "he didn't riichi, he discarded 1p 7p. what should I cut from 2355m3467p234689s",
            "cut 2355m3467p234689s seen=1p7p",
        ),
        ("how much is 23455m567p345789s, I drew 0s", "score 23455m567p34789s +0s tsumo"),
        ("how much is 23455m406p23s777z +1s, I chi'd 456p", "score 23455m23s777z chi 406p +1s"),
        ("how much is a dealer haneman", "score haneman dealer"),
        ("what does ryanmen mean", "shapes ryanmen"),
        ("フリテンって何？", "help furiten"),
        ("how do I start a quiz", "help quiz"),
    ] {
        let [question, command] = [question, command].map(|text| text.replace("HAND", READY));
        let expected = say(&mut club, &format!("!{command}"));
        assert_eq!(mention(&mut club, &question), expected, "{question}");
    }
}

#[test]
fn a_verdict_comes_first_and_a_term_is_explained() {
    transcript("why", |club| {
        for asked in [
            "+4s river=1s",
            "+5s",
            "+1s",
            "+1s tanyao",
            "+1s pinfu",
            "+1s kokushi",
            "+1s tsumo river=4s",
        ] {
            say(club, &format!("!machi {READY} {asked} why"));
        }
        say(club, "!machi 23m456p22678s chi 345s why");
        club.press(ALICE, 0);
        say(club, "!score 234m567p13789s55p +2s");
        say(club, "!help sanshoku");
        mention(club, "what's the difference between ron and tsumo?");
        say(club, "!help hopscotch");
    });
}

#[test]
fn a_question_in_japanese_is_answered_in_japanese() {
    assert!(mention(&mut Club::new(), "フリテンって何？").contains("捨て牌"));
}

#[test]
fn a_question_in_a_direct_message_needs_no_mention() {
    let mut club = Club::new();
    club.move_to_direct_messages();
    let question = format!("why can't I ron 4s? {READY}, I threw 1s");
    assert!(say(&mut club, &question).contains("furiten"));
    assert_eq!(say(&mut club, "thanks"), "");
}

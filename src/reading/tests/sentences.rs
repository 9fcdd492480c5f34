//! Sentences, as the inquiries that they make.

use proptest::prelude::*;

use crate::command::{Command, Framing, Parsed, StudyText};
use crate::config::Settings;
use crate::inquiry::{Inquiry, Question, Subject};
use crate::mahjong::Suit;
use crate::mahjong::notation::Style;
use crate::mistake::Mistake;
use crate::reading::{Typed, Understood, command_in, notated_inquiry, understand};
use crate::rulebook::{Definable, Term};

const READY: &str = "234m567p23789s55p";

fn read(framing: Framing, text: &str) -> Result<Inquiry, Mistake> {
    let asked = StudyText::new(Question::Usual, framing, text.replace("HAND", READY));
    match understand(asked, Suit::Pin, &Default::default())? {
        Understood::Inquiry(inquiry) => Ok(*inquiry),
        Understood::Caption(_) | Understood::Chat(_) => panic!("{text} asks nothing"),
    }
}

fn mention(text: &str) -> Inquiry {
    read(Framing::Mention, text).expect(text)
}

fn command(text: &str) -> Inquiry {
    let typed = format!("!{}", text.replace("HAND", READY));
    let Typed::Command(Ok(Parsed { command: Command::Study(asked), .. })) =
        command_in(&typed, &Settings::defaults())
    else {
        panic!("{text} is no command about a hand")
    };
    notated_inquiry(&asked, Suit::Pin).expect(text)
}

#[test]
fn cues_give_tiles_their_parts_and_choose_the_question() {
    for (sentence, typed) in [
        (
            "riichi, won on 1s with HAND, no dora or ippatsu. how many points",
            "score HAND +1s riichi",
        ),
        ("HAND 1sでロン、リーチ一発なし。何点？", "score HAND +1s riichi"),
        ("why furiten? I never threw 4s. HAND, I discarded 1s", "machi HAND river=1s why"),
        ("can i throw 5m against the riichi? their pond: 9s 2m", "safe 5m against=9s2m"),
        ("親リーの河が 西 1s 6p のとき、9pは安全ですか？", "safe 9p against=3z1s6p their-seat=E"),
        (
            "across riichi'd and is dealer, he cut 1p 7p. 4p safe?",
            "safe 4p against=1p7p their-seat=E",
        ),
        ("親の下家がリーチ、河は1pと7pです。4pは安全？", "safe 4p against=1p7p their-seat=E"),
        (
            "I'm west. toimen riichi'd, he cut 1p 7p. 4p safe?",
            "safe 4p against=1p7p their-seat=E seat=W",
        ),
        ("HAND, ronned 1s after riichi. how much?", "score HAND +1s riichi"),
        ("HAND リーチの後で1sをロン。何点？", "score HAND +1s riichi"),
        ("what is 2 han 30 fu with two honba?", "score 2 han 30 fu honba=2"),
        ("I was west, and won HAND on 1s. how much?", "score HAND +1s seat=W"),
        ("how much is HAND +1s if I were the dealer?", "score HAND +1s dealer"),
        ("HAND, riichi or dama? no one else is in riichi", "machi HAND dama"),
        ("he cut 1p, 7p, 4p safe?", "safe 4p against=1p7p"),
        ("親の2翻40符は何点？", "score 2 han 40 fu dealer"),
        (
            "HAND ron 1s with riichi, dora x2, ura (1). how much?",
            "score HAND +1s riichi dora 2 ura 1",
        ),
        ("親の4巡目、HAND 9m。何切る？", "cut HAND 9m dealer turn 4"),
        ("HAND, waits? neither of us is dealer", "machi HAND"),
        ("HAND, waits? two 1s are in the river", "machi HAND seen=11s"),
        ("HAND, waits? both of the 1s I need were discarded by kamicha", "machi HAND seen=11s"),
        ("HAND, waits? a 1s was thrown by me", "machi HAND river=1s"),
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
            "cut 2355m3467p234689s dora=2m round=S3 seat=E",
        ),
        (
            "I'm west, 6th turn, should I cut 9s or 2m? 2355m3467p234689s",
            "cut 2355m3467p234689s seat=W draws=12 cut=9s2m",
        ),
        (
            "東2局 西家 7巡目 ドラ3p 1235m4578p23468s7z 何切る？",
            "cut 1235m4578p23468s7z dora=3p round=E2 seat=W draws=11",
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
        ("HAND 4s切ってるんですが1sでロンできる？", "machi HAND +1s river=4s why"),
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
        ("HAND +1s リーチ、裏が2枚。何点？", "score HAND +1s riichi ura 2"),
        ("nobody has riichi'd. is it silly to riichi HAND?", "machi HAND dama"),
        ("HAND riichi, tsumo 1s. what does everyone pay", "score HAND +1s riichi tsumo"),
        ("HAND 1sが場に3枚見えてる。待ちは？", "machi HAND seen=111s"),
        ("I cut 1s twice. can I ron 4s with HAND", "machi HAND +4s river=11s why"),
        ("can I ron 4s with HAND? my friend threw 1s", "machi HAND +4s seen=1s why"),
        ("HAND 1sを切ったのは自分じゃない。4sでロンできる？", "machi HAND +4s seen=1s why"),
        ("is 4p safe? kami riichi'd and cut 1m 9s, shimo cut 4p", "safe 4p against=1m9s seen=4p"),
        (
            "is 4p safe? south riichi'd. south's discards: 1p 7p",
            "safe 4p against=1p7p their-seat=S",
        ),
        ("西家です。南家から出た1sでロン。HAND 何点？", "score HAND +1s seat=W"),
        ("my friend was dealer. how much is HAND, I won on 1s", "score HAND +1s"),
        (
            "toimen riichi'd, he cut 6m 1p. after the riichi kamicha threw 8s. is 8s safe?",
            "safe 8s against=6m1p passed=8s",
        ),
        (
            "toimen riichi'd, he cut 6m 1p. kamicha threw 8s and it passed. is 5s safe?",
            "safe 5s against=6m1p passed=8s",
        ),
        (
            "対面がリーチ、河は6m 1p。その後上家が8sを切った。5sは安全？",
            "safe 5s against=6m1p passed=8s",
        ),
        (
            "two riichis. toimen cut 6m 1p and kamicha cut 9s. is 3m safe?",
            "safe 3m against=6m1p against=9s",
        ),
        ("can HAND win on a discarded 4s?", "machi HAND +4s why"),
        ("リーチの現物は 6s 1m。3sは安全？", "safe 3s against=6s1m"),
        ("I see three 2p, riichi pond is 6s 1m. is 1p safe?", "safe 1p seen=222p against=6s1m"),
        (
            "23m456p3468s99s77z, someone threw 7z. pon for yakuhai?",
            "machi 23m456p3468s99s77z call=7z yakuhai",
        ),
        ("is 2s safe against a riichi with 5s 1z in the pond?", "safe 2s against=5s1z"),
        ("he riichi'd and cut 5s 1z. what is safer, 8p vs 2s?", "safe 8p2s against=5s1z"),
        ("how much is HAND +1s? I forgot to riichi", "score HAND +1s"),
        ("what is 2 han 40 fu worth when the dealer self draws?", "score 2 han 40 fu dealer tsumo"),
        ("2355m3467p234689s, bob says cut 2m, I want to cut 9s", "cut 2355m3467p234689s cut=2m9s"),
    ] {
        let [read, expected] = [mention(sentence), command(typed)];
        // No command asks only for waits: they are the usual answer.
        let question =
            if read.question == Question::Waits { Question::Usual } else { read.question };
        assert_eq!(
            (question, read.notation()),
            (expected.question, expected.notation()),
            "{sentence}"
        );
        assert_eq!(read.unplaced, [], "{sentence}");
    }
}

#[test]
fn a_term_or_a_command_is_a_subject_too() {
    let furiten = Definable::Term(Term::explaining("furiten").unwrap());
    let ryanmen = Definable::Shape("ryanmen".parse().unwrap());
    assert_eq!(mention("what does ryanmen mean").subject, Subject::Terms(vec![ryanmen]));
    assert_eq!(mention("フリテンって何？").subject, Subject::Terms(vec![furiten]));
    assert_eq!(mention("how do I start a quiz").subject, Subject::Command("quiz"));
}

/// The hand in a message, and after a bar whatever was left beside it.
fn found(message: &str) -> String {
    match read(Framing::MessageMenu, message) {
        Ok(inquiry) if inquiry.unplaced.is_empty() => inquiry.hand().unwrap().to_string(),
        Ok(inquiry) => format!(
            "{} | {}",
            inquiry.hand().unwrap(),
            Style::SUITED.tiles(inquiry.unplaced.clone())
        ),
        Err(Mistake::LeftOver(hand, _, left)) => format!("{hand} | {left}"),
        Err(Mistake::Hand(_)) => "unreadable".to_owned(),
        Err(Mistake::NoHandInMessage) => "nothing".to_owned(),
        Err(other) => panic!("{message}: {other:?}"),
    }
}

#[test]
fn a_hand_is_found_among_words_that_do_not_bear_on_it() {
    for (before, hand, after) in [
        ("この手、", "一二三④⑤⑥789東東南南", "は何待ち？三色ある？"),
        ("I had ", "23m 456p 11z pon 777z", ". Help"),
        ("on move 5, ", "1112224588899", ""),
        ("open question, is pinfu possible here? So ", READY, ", thanks"),
        ("対局中に迷った：", READY, "の打点は？"),
        ("see https://tenhou.net/2/?q=", "2345s", " please"),
        ("what's up, I'm on move 5, ", READY, " and lost 3900 at 10"),
        ("<@123456789123456789> is the club open today? So: ", "1112224588899", ""),
        ("https://example.com/1234 has ", "234m567p23789s55p riichi", "."),
    ] {
        assert_eq!(
            found(&format!("{before}{hand}{after}")),
            crate::mahjong::hand(hand).to_string()
        );
    }
}

#[test]
fn fillers_join_only_a_whole_hand() {
    assert_eq!(
        found("23m 456p 88s with chi 234s and a pon of 222p"),
        "23m456p88s chi 234s pon 222p"
    );
    assert_eq!(found("23m 456p and 234789s and 88s"), "23m456p23478889s");
    assert_eq!(found("2345m and 456p"), "2345m | 456p");
}

#[test]
fn tiles_that_could_change_the_answer_are_never_dropped() {
    for (message, expected) in [
        ("is 123m456p789s1122z ready? I had 2345m at 10", "123m456p789s1122z | 2345m"),
        ("HAND and 1s", "234m55567p23789s | 1s"),
        ("2345m but also 567q", "2345m | 567q"),
        ("I had 234m 567p 2378s 55p", "unreadable"),
        ("I had 11122245888x9", "unreadable"),
        ("I have 2 cats and mp1234s4u", "nothing"),
    ] {
        assert_eq!(found(message), expected, "{message}");
    }
}

#[test]
fn the_longest_message_is_read_whatever_it_repeats() {
    for word in ["1 ", "1m and ", "pon ", "東 riichi ", "1z                    pon ", "he cut 1m "]
    {
        let text: String = word.chars().cycle().take(4000).collect();
        let whole_hand = read(Framing::MessageMenu, &text).ok().and_then(|it| it.hand().cloned());
        assert!(whole_hand.is_none_or(|hand| hand.missing_groups() > 0), "{word}");
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded())]

    #[test]
    fn no_text_makes_the_reader_panic(text in r"([0-9mpsz ,.+=\[\]'赤東南一三⑤]|pon |he cut |dora |I |リーチ|\PC){0,40}") {
        let _ = read(Framing::MessageMenu, &text);
    }
}

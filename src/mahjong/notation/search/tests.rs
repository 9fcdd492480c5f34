//! Hands in sentences, and what is left of them.

use super::*;

fn found(message: &str) -> String {
    let fillers = ["with", "and", "a", "of", "と"].map(str::to_owned);
    match find_hand(message, Suit::Pin, &fillers) {
        Found::Hand(it) if it.left.is_empty() => it.text,
        Found::Hand(it) => format!("{} | {}", it.text, it.left),
        Found::Unreadable(_) => "unreadable".to_owned(),
        Found::Nothing => "nothing".to_owned(),
    }
}

#[test]
fn a_hand_is_found_among_words_that_do_not_bear_on_it() {
    for (before, hand, after) in [
        ("この手、", "一二三④⑤⑥789東東南南", "は何待ち？三色ある？"),
        ("I had ", "23m 456p 11z pon 777z", ". Help"),
        ("on move 5, ", "1112224588899", ""),
        ("open question, is pinfu possible here? So ", "234m567p23789s55p", ", thanks"),
        ("対局中に迷った：", "234m567p23789s55p", "の打点は？"),
        ("see https://tenhou.net/2/?q=", "2345s", " please"),
        ("what's up, I'm on move 5, ", "234m567p23789s55p", " and lost 3900 at 10"),
        ("<@123456789123456789> is the club open today? So: ", "1112224588899", ""),
        ("https://example.com/1234 has ", "234m567p23789s55p riichi", "."),
    ] {
        assert_eq!(found(&format!("{before}{hand}{after}")), hand);
    }
}

#[test]
fn fillers_join_only_a_whole_hand() {
    assert_eq!(
        found("23m 456p 88s with chi 234s and a pon of 222p"),
        "23m 456p 88s chi 234s pon 222p"
    );
    assert_eq!(found("23m456p88sとチー234sとポン222p"), "23m456p88s チー234s ポン222p");
    assert_eq!(found("2345m and 456p"), "2345m | 456p");
}

#[test]
fn what_could_change_the_answer_is_never_dropped() {
    for (message, expected) in [
        ("is 123m456p789s1122z ready? I had 2345m at 10", "123m456p789s1122z | 2345m"),
        ("234m 567p 23789s and a pair of east", "234m 567p 23789s | east"),
        ("234m 567p 23789s and two easts", "234m 567p 23789s | easts"),
        ("as east 234m567p23789s55p", "234m567p23789s55p | east"),
        ("234m567p23789s55p and 1s", "234m567p23789s55p | 1s"),
        ("2345m, then I called pon", "2345m | pon"),
        ("234m567p23789s55p but I had dora 2", "234m567p23789s55p | dora 2"),
        ("2345m but also 567q", "2345m | 567q"),
        ("リーチしたけど234m567p23789s55pだった", "234m567p23789s55p | リーチ"),
        ("I had 234m 567p 2378s 55p", "unreadable"),
        ("I had 11122245888x9", "unreadable"),
        ("I have 2 cats and mp1234s4u", "nothing"),
    ] {
        assert_eq!(found(message), expected, "{message}");
    }
}

#[test]
fn the_longest_message_is_searched_quickly() {
    let start = std::time::Instant::now();
    for word in ["1 ", "1m and ", "pon ", "東 riichi ", "1z                    pon "] {
        found(&word.chars().cycle().take(4000).collect::<String>());
    }
    assert!(start.elapsed().as_secs() < 10);
}

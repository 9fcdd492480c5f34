use super::club::{ALICE, BOB, CAROL};
use super::evening::{MIXED_DECK, make_deck};
use super::{Club, transcript};
use crate::command::Action;

fn exported(club: &mut Club, name: &str) -> String {
    club.slash(ALICE, "deck export", &[("name", name)]);
    club.latest(ALICE, |it| it.file.is_some()).file.clone().unwrap().text
}

fn attach(club: &mut Club, name: &str, bytes: impl Into<Vec<u8>>) -> String {
    club.wait(2);
    club.file = Some(bytes.into());
    club.slash(ALICE, "deck add", &[("name", name)])
}

#[test]
fn a_deck_is_made_shown_practised_and_deleted() {
    transcript("decks", |club| {
        club.say(BOB, "!deck");
        club.say(BOB, "!deck add mine");
        club.fill_in(BOB, &Action::AddCards("mine".parse().unwrap()), "2345\n\n23456 7m99x");
        club.say(BOB, "!deck add mine\n2345 # Both ends\n234m567p23478s99p +6s riichi");
        club.say(CAROL, "!deck show mine");
        club.say(CAROL, "!deck list");
        club.say(CAROL, "!quiz deck=yours");
        club.say(BOB, "!deck show mine");
        club.press(BOB, 0);
        club.slash(BOB, "deck export", &[("name", "mine")]);

        club.say(CAROL, "!practice deck=mine");
        club.press(CAROL, 0);
        club.answer(CAROL, true);
        club.press(CAROL, 0);
        club.answer(CAROL, false);
        club.press(CAROL, 0);

        club.say(ALICE, "!deck delete mine number=2");
        club.say(ALICE, "!deck delete mine");
        club.press(CAROL, 0);
        club.press(ALICE, 0);
    });
}

#[test]
fn a_file_as_people_save_it_makes_the_same_deck_and_so_does_an_export() {
    let mut club = Club::new();
    club.say(ALICE, "!settings rules=tenhou");
    let clean = format!("{MIXED_DECK} rules=soul # 裏なし\n234m567p23789s55p +1s topic=cut\n");
    attach(&mut club, "clean", clean.clone());
    let expected = exported(&mut club, "clean");
    assert_eq!(expected.lines().count(), 4);
    let utf16: Vec<u8> =
        format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let forms = [
        ("export", expected.clone().into_bytes()),
        (
            "windows",
            format!("\u{feff}# Title\r\n\r\n{}", clean.replace('\n', " \r\n")).into_bytes(),
        ),
        ("sheet", clean.replace(" # ", "\t").into_bytes()),
        ("wide", utf16),
    ];
    for (name, bytes) in forms {
        attach(&mut club, name, bytes);
        assert_eq!(exported(&mut club, name), expected, "{name}");
    }
    assert!(attach(&mut club, "legacy", encoding_rs::SHIFT_JIS.encode(&clean).0).contains("UTF-8"));
}

#[test]
fn past_a_limit_or_with_a_bad_line_nothing_is_saved() {
    let mut club = Club::new();
    assert!(attach(&mut club, "a", "2345\n".repeat(199)).contains("now has 199"));
    let before = club.export();
    for (bytes, expected) in [
        ("2345\n".repeat(2), "up to 200 hands"),
        ("\n2345\n11111".to_owned(), "Line 3"),
        (format!("2345 # {}", "x".repeat(301)), "300 characters"),
        ("234m567p11s345s999s +9m".to_owned(), "Line 1"),
        ("# Only a title".to_owned(), "no hands"),
        (" ".repeat(300_000), "256 KiB"),
    ] {
        let reply = attach(&mut club, "a", bytes);
        assert!(reply.contains(expected), "{reply}");
    }
    assert_eq!(club.export(), before);
    (1..50).for_each(|number| drop(attach(&mut club, &format!("b{number}"), "5")));
    assert!(attach(&mut club, "c", "5").contains("up to 50 decks"));
}

#[test]
fn a_deck_goes_with_its_author_and_its_quiz_then_ends() {
    let mut club = Club::new();
    make_deck(&mut club);
    assert_eq!(club.export()["cards"][1]["note"], "Keep the dora");
    club.say(BOB, "!quiz deck=friday time=10");
    club.answer(BOB, true);
    club.slash(ALICE, "forget-me", &[]);
    club.press(ALICE, 0);
    let stored = club.export().to_string();
    assert!(!stored.contains("triplet") && !stored.contains("34678m"), "{stored}");
    club.wait(30);
    let titles: Vec<String> = club.posts.iter().map(|it| it.1.title.to_string()).collect();
    assert!(titles.len() == 3 && titles[2].contains("Final standings"), "{titles:?}");
    assert_eq!(club.export()["ratings"], serde_json::json!([]), "a deck is unrated");
}

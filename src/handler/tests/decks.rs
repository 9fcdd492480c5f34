use super::club::{ALICE, BOB, CAROL};
use super::evening::{MIXED_DECK, make_deck};
use super::{Club, transcript};
use crate::command::Action;
use crate::reply::Attached;

fn exported(club: &mut Club, name: &str) -> String {
    club.slash(ALICE, "deck export", &[("name", name)]);
    let Some(Attached::Text { text, .. }) = &club.latest(ALICE, |_| true).attached else {
        panic!("{}", club.transcript())
    };
    text.clone()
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
    let noted = |notes: std::ops::Range<u32>| {
        notes.map(|note| format!("2345 # {note}\n")).collect::<String>()
    };
    assert!(attach(&mut club, "a", noted(0..199)).contains("now has 199"));
    let before = club.export();
    for (bytes, expected) in [
        ("3456\n4567".to_owned(), "up to 200 hands"),
        ("\n2345\n11111".to_owned(), "Line 3"),
        (format!("2345 # {}", "x".repeat(301)), "300 characters"),
        ("234m567p11s345s999s +9m".to_owned(), "Line 1"),
        ("# Only a title".to_owned(), "no hands"),
        (" ".repeat(1_100_000), "1 MiB"),
        (format!("2345\n3456{}", ",x".repeat(64)), "Line 2:** A row may have up to 64 cells"),
        ("Hand,Note\n1.11222E+12,flush".to_owned(), "Line 2:** A spreadsheet took these digits"),
        ("1,11222E+12".to_owned(), "Line 1:** A spreadsheet took these digits"),
        ("1113456666788.0".to_owned(), "saved `1113456666788.0`"),
        ("#N/A,lost\n3456,kept".to_owned(), "Line 1:** `#N/A` is a spreadsheet's error"),
        ("Hand\nNaN".to_owned(), "Line 2:** `NaN`"),
        ("Hand,Answer,Note\n2345,2,5,both".to_owned(), "more cells than the header"),
    ] {
        let reply = attach(&mut club, "a", bytes);
        assert!(reply.contains(expected), "{reply}");
    }
    assert_eq!(club.export(), before);
    (1..50).for_each(|number| drop(attach(&mut club, &format!("b{number}"), "5")));
    assert!(attach(&mut club, "c", "5").contains("up to 50 decks"));
    let pages = (1..=4).map(|page| club.say(BOB, &format!("!deck list {page}")));
    assert_eq!(pages.collect::<String>().matches("· alice").count(), 50);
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
    assert!(
        !stored.contains("triplet") && !stored.contains("34678m") && !stored.contains("friday"),
        "{stored}"
    );
    club.wait(30);
    let titles: Vec<String> = club.posts.iter().map(|it| it.1.title.to_string()).collect();
    assert!(titles.len() == 3 && titles[2].contains("Final standings"), "{titles:?}");
    assert_eq!(club.export()["ratings"], serde_json::json!([]), "a deck is unrated");
}

#[test]
fn lists_and_spreadsheets_are_read_as_their_authors_meant() {
    let first = "1113456666788p";
    let win = "345m34567p11999s +2p riichi";
    let expected = format!("\"{first} # look, twice\"\n{win} topic=score # dealer\n");
    let forms = [
        format!("1. {first} # look, twice\n2) {win} # dealer"),
        format!("1 {first} # look, twice\n2 {win} # dealer"),
        format!("7\t{first}\tlook, twice\n\t\t\n9\t{win}\tdealer"),
        format!("1,{first},\"look, twice\"\n2,{win},# dealer"),
        format!(
            "Friday 25 December\n\n#,Hand,Note\n1,{first},\"look,\ntwice\"\n,,\n2,{win},dealer"
        ),
        format!("Hand,Note\n{first},\"look,\ttwice\"\n{win},dealer\0"),
        format!("Note;Hand\r\nlook, twice;{first}\r\ndealer;{win}\r\n;\r\n"),
        format!("番号,手牌,解説\n１,{first},\"look, twice\"\n２,{win},dealer"),
        format!("Some hands\n{first}, look, twice\n345m,34567p,11999s +2p riichi # dealer"),
    ];
    let mut club = Club::new();
    for (number, saved) in forms.into_iter().enumerate() {
        let name = format!("2026-12-{number}");
        let reply = attach(&mut club, &name, saved.clone());
        assert!(reply.contains("now has 2"), "{saved}: {reply}");
        assert_eq!(exported(&mut club, &name), expected, "{saved}");
    }
    attach(&mut club, "columns", "Hand,Dora,Seat,Why\n34678m2355p34688s,8s,W,riichi");
    assert_eq!(
        exported(&mut club, "columns"),
        "34678m2355p34688s dora=8s seat=W topic=cut # riichi\n"
    );
    attach(&mut club, "short", "1,2345p\n2,3456p\n11 123 45p");
    assert_eq!(exported(&mut club, "short"), "2345p\n3456p\n1112345p\n");
}

#[test]
fn every_bad_or_doubtful_line_is_named() {
    let mut club = Club::new();
    let lines = "2345\n345m34567p11999s +2p riichi,dealer\n\n9 1113456666788p\n11111\n2345x\n234\n234\n234\n2345\n234";
    let reply = attach(&mut club, "a", lines);
    for expected in [
        "Line 2:** `dealer` could be a note",
        "Line 4:** `9` could be the line's number",
        "Line 5",
        "Line 7",
        "lines 8–9, 11",
    ] {
        assert!(reply.contains(expected), "{expected}: {reply}");
    }
}

#[test]
fn a_file_that_is_added_again_changes_only_its_mended_notes() {
    let mut club = Club::new();
    attach(&mut club, "a", "2345 # old\n3456 # one\n3456 # two");
    assert!(
        attach(&mut club, "a", "2345 # old\n3456 # one\n3456 # two").contains("not added again: 3")
    );
    attach(&mut club, "a", "2345 # new\n3456\n4567");
    assert_eq!(exported(&mut club, "a"), "2345p # new\n3456p # one\n3456p # two\n4567p\n");
}

#[test]
fn one_member_cannot_take_every_place_for_a_deck() {
    let mut club = Club::new();
    let mut add = |number| {
        club.wait(2);
        club.say(BOB, &format!("!deck add d{number} 2345"))
    };
    assert!((0..10).all(|number| add(number).contains("now has 1")));
    assert!(add(10).contains("up to 10 decks"));
    assert_eq!(
        club.handler.suggest_decks(Some(super::club::SERVER), CAROL, "Ｄ3"),
        ["d3".parse().unwrap()]
    );
}

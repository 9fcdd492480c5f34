use proptest::prelude::*;

use super::{MOST_BYTES, read, write};
use crate::command::HandText;
use crate::config::{Setting, Settings};
use crate::quiz::{Asking, Card, Deck, HostQuestion, Problem};
use crate::reading::host_words::{HostWord, HostWords};
use crate::reading::posed::posed;
use crate::testing::{any_hand, any_win, seeded};

const WAITING: &str = "2223456777899s";
const TURN: &str = "234m567p23478s99p +1z";
const WIN: &str = "234m567p23478s99p +6s riichi";

fn cards(text: &str) -> Vec<Card> {
    read(text, &Settings::defaults(), &[]).unwrap_or_else(|mistake| panic!("{text}: {mistake:?}"))
}

/// The question, the choices, the key and the note of the only card in `text`.
fn parts(text: &str) -> [String; 4] {
    let [card] = &cards(text)[..] else { panic!("{text} is not one card") };
    let Asking::Host(host) = card.problem.asking() else { panic!("{text} has no host's words") };
    let key: Vec<String> = host.key.iter().map(ToString::to_string).collect();
    [
        host.question.clone().unwrap_or_default(),
        host.choices.join("|"),
        key.join("|"),
        card.note.clone().unwrap_or_default(),
    ]
}

#[test]
fn a_key_runs_as_far_as_it_lists_answers() {
    for (position, words, choices, key, note) in [
        (WAITING, "answer=1,4,7", "", "147s", ""),
        (WAITING, "answer=1, 4, 7 # all three", "", "147s", "all three"),
        (WAITING, "answer=1;4;7", "", "147s", ""),
        (WAITING, "answer=1 4 7", "", "147s", ""),
        (WAITING, "正解=１，４、７", "", "147s", ""),
        (WAITING, "answer=1,4,7,look twice", "", "147s", "look twice"),
        (TURN, "answer=9p,east", "", "9p|1z", ""),
        (TURN, "answer=9p,2枚目だから", "", "9p", "2枚目だから"),
        (WIN, "answer=2,000", "", "2000", ""),
        (WIN, "answer=2,000/3,900,with ura", "", "2000/3900", "with ura"),
        (WIN, "choices=3,900|2,000|1,000 answer=2,000", "3,900|2,000|1,000", "choice 1", ""),
        (WIN, "choices=500,1,000,2,000 answer=1,000", "500|1,000|2,000", "choice 1", ""),
        (WIN, "choices=0,50,100 answer=50", "0|50|100", "choice 1", ""),
        (
            TURN,
            "choices=push,fold,dama answer=fold,dama,close",
            "push|fold|dama",
            "choice 1|choice 2",
            "close",
        ),
        (TURN, "answer=no, wait choices=no|no, wait", "no|no, wait", "choice 1", ""),
    ] {
        assert_eq!(parts(&format!("{position} {words}")), ["", choices, key, note], "{words}");
    }
}

#[test]
fn a_question_is_the_same_however_its_cell_is_saved() {
    for saved in [
        format!("{TURN} ask=\"Cut #1, or topic=safe?\" answer=1z # Why, then"),
        format!("{TURN} ask=\"Cut \u{202e}#1, or topic=safe?\" answer=1z # \u{2067}Why, then"),
        format!("\"{TURN} answer=1z ask=\"\"Cut #1, or topic=safe?\"\"\",\"Why, then\""),
        format!(
            "Hand,Question,Answer,Note\n{TURN},\"Cut #1,\r\nor topic=safe?\",1z,\"Why,\nthen\""
        ),
        format!("Hand;Question;Answer;\n{TURN};\"Cut\n#1, or\ntopic=safe?\";1z;Why, then"),
        format!("{TURN} answer=1z ask=「Cut #1, or topic=safe?」,\"Why, then\"{}", ",".repeat(999)),
    ] {
        assert_eq!(parts(&saved), ["Cut #1, or topic=safe?", "", "1z", "Why, then"], "{saved}");
    }
}

#[test]
fn the_export_of_the_largest_deck_can_be_added_again() {
    let choices = ["🀀", "🀁", "🀂", "🀃", "🀄"].map(|it| it.repeat(HostQuestion::LONGEST_CHOICE));
    let choices = choices.join("|");
    let question = "𠮷".repeat(HostQuestion::LONGEST_QUESTION);
    let mut lines = String::new();
    for number in 0..Deck::MOST_CARDS {
        let note = "𠮷".repeat(Card::LONGEST_NOTE - 3);
        lines +=
            &format!("{TURN} ask={question} choices={choices} answer=1,2,3,4,5 # {number}{note}\n");
    }
    let deck = cards(&lines);
    let exported = write(&deck, &Settings::defaults());
    assert!(exported.len().max(2 * exported.encode_utf16().count()) < MOST_BYTES);
    assert_eq!(cards(&exported), deck);
}

/// Prose that is made of what means something to a deck, a sheet or the notation.
fn any_prose() -> impl Strategy<Value = String> {
    let pieces = [
        ",",
        ";",
        "\"",
        "'",
        "#",
        "＃",
        "|",
        " ",
        "\t",
        "\n",
        "=",
        "+",
        "-",
        "@",
        "`",
        "```",
        "「",
        "」",
        "“",
        "、",
        " ask=",
        " choices=",
        " answer=",
        " topic=cut",
        "1",
        "2",
        "000",
        "3m",
        "#2",
        "Hand",
        "dama",
        "待ち",
        "👨\u{200d}👩",
        "\u{200d}",
        "\u{202e}",
        "\u{f8f0}",
        "\u{1}",
        "1E+12",
    ];
    prop::collection::vec(prop::sample::select(pieces.to_vec()), 0..6).prop_map(|it| it.concat())
}

fn any_problem() -> impl Strategy<Value = Problem> {
    let words = ["riichi", "dora=5m7z", "seat=W", "river=19m", "against=9m1z4s", "rules=mleague"];
    let words = prop::sample::subsequence(words.to_vec(), 0..3);
    (prop_oneof![any_hand(), any_win()], words).prop_filter_map("no question", |(hand, words)| {
        let typed = HandText { text: format!("{hand} {}", words.join(" ")), options: Vec::new() };
        posed(&typed, None, None, &Settings::defaults(), &[]).ok()
    })
}

prop_compose! {
    fn any_card()(
        problem in any_problem(),
        question in any_prose(),
        choices in prop::collection::vec(any_prose(), 0..4),
        answer in prop::sample::select(vec!["", "#1", "#2|#1", "noten", "25m7z", "3m,5p", "4000 all"]),
        note in any_prose(),
    ) -> Card {
        let mut words = HostWords::default();
        words.set(HostWord::Ask, &question);
        words.set(HostWord::Choices, &choices.join("|"));
        words.set(HostWord::Answer, answer);
        Card {
            problem: words.apply_to(problem.clone()).unwrap_or(problem),
            note: Some(crate::reading::text::one_line(&note)).filter(|note| !note.is_empty()),
        }
    }
}

fn stored(deck: &[Card]) -> Vec<String> {
    let mut cards = Vec::new();
    for Card { problem, note } in deck {
        let rules = &problem.position().rules().name;
        cards.push(format!("{} {rules} {} {note:?}", problem.topic(), problem.stored()));
    }
    cards
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_export_imports_to_the_same_deck(
        deck in prop::collection::vec(any_card(), 1..6),
        rules in prop::sample::select(vec!["soul", "tenhou"]),
    ) {
        let mut settings = Settings::defaults();
        settings.set(Setting::Rules, rules).unwrap();
        let exported = write(&deck, &settings);
        let imported = read(&exported, &settings, &[]);
        prop_assert!(imported.is_ok(), "{}{:?}", exported, imported);
        prop_assert_eq!(stored(&imported.unwrap()), stored(&deck), "{}", exported);
    }

    #[test]
    fn no_cell_of_an_export_starts_with_a_users_text(deck in prop::collection::vec(any_card(), 1..6)) {
        let exported = write(&deck, &Settings::defaults());
        for separator in *b",;\t" {
            let mut reader = csv::ReaderBuilder::new()
                .delimiter(separator)
                .has_headers(false)
                .from_reader(exported.as_bytes());
            let rows: Vec<_> = reader.records().map(Result::unwrap).collect();
            prop_assert_eq!(rows.len(), deck.len());
            for row in rows {
                prop_assert!(row.len() == 1 && row[0].starts_with(char::is_numeric), "{:?}", row);
            }
        }
    }
}

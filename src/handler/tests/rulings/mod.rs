//! The rule book: its data, how its rulings are found, and what is worked out beside them.

mod shown;

use super::club::{ALICE, Club};
use super::transcript;
use crate::command::{Framing, StudyText};
use crate::config::{Language, Settings};
use crate::inquiry::{Inquiry, Question, Subject};
use crate::locale;
use crate::mahjong::{RuleSets, Suit, Words};
use crate::presenter::Presenter;
use crate::reading::{self, Understood};
use crate::rulebook::{Definable, Ruling, rulings};
use crate::solver::Yaku;
use crate::study::{self, Report};

fn entry(ruling: &'static Ruling, rules: &str) -> Report {
    let words = Words { rules: Some(rules.to_owned()), ..Words::default() };
    let subject = Subject::Terms(vec![Definable::Ruling(ruling)]);
    study::report(Inquiry::new(Question::Usual, subject, words), &Settings::defaults()).unwrap()
}

/// The key of the ruling that answers `question` outright.
fn answered_by(question: &str) -> Option<&'static str> {
    let asked = StudyText::new(Question::Usual, Framing::Mention, question.to_owned());
    let Ok(Understood::Inquiry(inquiry)) =
        reading::understand(asked, Suit::Pin, &Default::default())
    else {
        return None;
    };
    match &inquiry.subject {
        Subject::Terms(found) if let Some(Definable::Ruling(ruling)) = found.first() => {
            Some(&ruling.key)
        }
        _ => None,
    }
}

#[test]
fn every_ruling_is_worded_for_every_rule_set_in_every_language() {
    assert!(rulings().len() >= 150);
    let settings = Settings::defaults();
    for ruling in rulings() {
        for rules in RuleSets::PRESET_NAMES {
            let report = entry(ruling, rules);
            for language in Language::all() {
                let reply = Presenter::new(&settings).speaking(language).answer(&report);
                crate::discord::conformance::assert_sendable(&reply);
                assert!(
                    !format!("{reply:?}").contains("--"),
                    "{}: a message is missing",
                    ruling.key
                );
            }
        }
    }
}

#[test]
fn every_need_is_a_keyword() {
    let mut keywords = vec!["yakuhai"];
    for prefix in ["subject-", "detail-"] {
        keywords.extend(locale::ids_after(prefix).into_iter().map(|id| &id[prefix.len()..]));
    }
    for ruling in rulings() {
        for key in ruling.needs.iter().flat_map(|need| need.split(' ')) {
            assert!(keywords.contains(&key) || Yaku::named(key).is_some(), "{}: {key}", ruling.key);
        }
    }
}

#[test]
fn every_example_shows_what_its_ruling_says() {
    let mut club = Club::new();
    for ruling in rulings() {
        let Some(example) = &ruling.example else { continue };
        let (_, expected) =
            shown::SHOWN.iter().find(|(key, _)| *key == ruling.key).expect(&ruling.key);
        club.wait(2);
        let said =
            ["machi", "score"].map(|it| club.say(ALICE, &format!("!{it} {example}"))).concat();
        assert!(said.contains(expected), "{}: {said}", ruling.key);
    }
}

#[test]
fn nine_in_ten_titles_find_their_own_ruling() {
    let settings = Settings::defaults();
    for language in Language::all() {
        let mut astray = Vec::new();
        for ruling in rulings() {
            let reply = Presenter::new(&settings).speaking(language).answer(&entry(ruling, "soul"));
            let title = reply.title.to_string();
            let found = answered_by(&title);
            if found != Some(&ruling.key) {
                astray.push((title, found));
            }
        }
        assert!(10 * astray.len() <= rulings().len(), "{astray:#?}");
    }
}

#[test]
fn the_whole_question_chooses_the_ruling() {
    for (question, key) in [
        ("may I declare a kan when I'm in riichi?", Some("kan-in-riichi")),
        ("may I declare riichi after a concealed kan?", Some("riichi-after-closed-kan")),
        ("振听了可以自摸吗", Some("furiten-tsumo")),
        ("I skipped a ron and am not in riichi. how long am I furiten?", Some("temporary-furiten")),
        ("what is the weather like in Osaka?", None),
    ] {
        assert_eq!(answered_by(question), key, "{question}");
    }
}

#[test]
fn a_rule_that_is_denied_is_not_dropped() {
    let mut club = Club::new();
    for denial in ["our club has no kuitan.", "喰いタンなしです。"] {
        let reply =
            club.say(ALICE, &format!("!machi {denial} 345m678p55s34s pon 222p, can I ron 5s?"));
        assert!(reply.contains("can't tell how to count"), "{reply}");
    }
}

#[test]
fn a_referee() {
    transcript("referee", |club| {
        for line in [
            "!help can two players ron the same tile?",
            "!help is there a rule about yakitori sticks and flowers in a kan?",
            "!help yaku",
            "!score table",
            "!score draw",
            "!score 555z666z777z123m9p +9p tsumo pao",
            "!score nagashi dealer",
            "!machi 1113m456p789s555z riichi kan=1m",
            "!machi 111m456p789s5556z riichi kan=1m",
            "!score 234m567p23s55p678s ron 4s, they said 3900, is that right?",
            "!need 31000 27000 22000 20000 seat=S round=S4",
            "!need 31000 27000 22000 21000 seat=S round=S4",
            "!need 234m567p23s55p678s scores=31000,27000,22000,20000 seat=S round=S4",
            "!need 4300 behind first in South 4",
        ] {
            club.wait(2);
            club.say(ALICE, line);
        }
    });
}

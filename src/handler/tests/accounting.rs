//! Every fact in a question is used, or is named as not used.

use proptest::prelude::*;

use crate::command::{Framing, StudyText};
use crate::config::Settings;
use crate::inquiry::Question;
use crate::mahjong::Suit;
use crate::presenter::Presenter;
use crate::reply::{Span, Tone};
use crate::testing::seeded;
use crate::{reading, study};

/// One question for each kind of answer.
const QUESTIONS: [&str; 11] = [
    "what does 345m678p2388s777z wait on?",
    "what does 345m678p2588s777z wait on?",
    "what does 3455m wait on?",
    "how much is 345m678p2388s777z +4s?",
    "can I ron 4s with 345m678p2388s777z?",
    "how much is 2 han 40 fu?",
    "what yaku can I go for with 345m678p2588s777z?",
    "what do I cut from 345m678p23588s777z?",
    "should I riichi with 345m678p2388s777z?",
    "should I pon 8s with 345m678p2588s777z?",
    "toimen riichi'd and threw 1m 9p 3z. what is safe in 345m678p2388s777z?",
];

const FACTS: [&str; 22] = [
    "I am dealer",
    "south 2",
    "dora is 8s",
    "the indicator is 7s",
    "2 honba",
    "1 stick",
    "turn 15",
    "I threw 1s earlier",
    "I have two dora",
    "there was a kan",
    "kamicha is in riichi",
    "toimen has pon 555z",
    "shimocha has two melds",
    "I am in last place",
    "I have 18,400",
    "scores=25000,31200,18000,25800",
    "opponent=4s4s melds=999m",
    "seen=4s1s",
    "pao applies",
    "12 tiles left",
    "it was ipattsu",
    "I like my ryanmen",
];

/// A reply's words without its notation, which would repeat a fact whether or not it was used.
fn said(text: &str) -> (Tone, String) {
    let settings = Settings::defaults();
    let presenter = Presenter::new(&settings);
    let asked = StudyText::new(Question::Usual, Framing::Mention, text.to_owned());
    let report = reading::inquiry(asked, Suit::Pin).and_then(|it| study::report(it, &settings));
    let reply = report.map_or_else(|it| presenter.mistake(&it), |it| presenter.answer(&it));
    let mut words = String::new();
    for line in [&reply.title].into_iter().chain(reply.lines_without_picture()).chain(&reply.notes)
    {
        if !matches!(line.spans(), [Span::Code(_)]) {
            words += &format!("{line}\n");
        }
    }
    (reply.tone, words)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, ..seeded() })]

    #[test]
    fn adding_a_fact_to_any_others_changes_the_inquiry(
        question in prop::sample::select(&QUESTIONS[..]),
        facts in prop::sample::subsequence(&FACTS[..], 1..=3).prop_shuffle(),
    ) {
        let read = |facts: &[&str]| {
            let text = format!("{}. {question}", facts.join(". "));
            reading::inquiry(StudyText::new(Question::Usual, Framing::Mention, text), Suit::Pin)
        };
        if let (Ok(without), Ok(with)) = (read(&facts[1..]), read(&facts)) {
            prop_assert_ne!(with, without);
        }
    }
}

/// A fact that an answer counts may still leave its figures as they were, but only of these kinds.
const MAY_CHANGE_NOTHING: [&str; 7] = [
    "I am dealer",
    "dora is 8s",
    "the indicator is 7s",
    "I threw 1s earlier",
    "seen=4s1s",
    "2 honba",
    "1 stick",
];

#[test]
fn adding_a_fact_changes_the_reply() {
    let mut unchanged = Vec::new();
    for question in QUESTIONS {
        let (tone, plain) = said(question);
        assert!(matches!(tone, Tone::Good | Tone::Neutral), "{question}: {plain}");
        for fact in FACTS {
            if said(&format!("{fact}. {question}")).1 == plain {
                unchanged.push((fact, question));
            }
        }
    }
    for (fact, question) in &unchanged {
        assert!(MAY_CHANGE_NOTHING.contains(fact), "{fact}. {question}");
        let questions_unchanged = unchanged.iter().filter(|(other, _)| other == fact).count();
        assert!(questions_unchanged <= 5, "{fact} changes almost nothing");
    }
}

#[test]
fn a_fact_that_could_change_the_verdict_leaves_none() {
    let choices = [QUESTIONS[7], QUESTIONS[8], QUESTIONS[9]];
    for fact in
        ["kamicha is in riichi", "toimen has three calls", "I am in last place", "there was a kan"]
    {
        for question in choices {
            let (tone, words) = said(&format!("{fact}. {question}"));
            assert_eq!(tone, Tone::Doubt, "{fact}. {question}: {words}");
        }
    }
}

#[test]
fn what_cannot_be_counted_as_it_is_told_gets_no_verdict() {
    for question in [
        "should I riichi with 345m678p2388s777z? two 1s already discarded",
        "345m678p23588s777z 対面が染めてます、何切る？",
        "shimocha threw 4s, should I chi with 345m678p2588s777z?",
        "how much is 345m678p2388s777z +4s? dora is 8s, no wait, I mean 3m",
        "can I ron 4s with 345m678p2388s777z? bob threw 1s",
        "345m678p2388s777z 田中が1sを切った。4sでロンできる？",
        "can I ron 4s with 345m678p2388s777z? I passed a moment ago",
        "can I ron 4s with 345m678p2388s777z? nobody threw 1s except me",
        "should I be brave with 345m678p2388s777z?",
        "how much is 345m678p2388s777z +4s? I nearly riichi'd",
        "how much is 345m678p2388s pon 222p +4s without open tanyao?",
        "what does 345m678p2388s777z wait on? I skipped a win",
        "how much is 345m678p2388s777z +4s? riichi, ippatsu was spoiled",
        "can I ron 4s with 345m678p2388s777z? I already almost threw 1s",
        "is 8s safe? toimen riichi'd, he cut 6m 1p. kamicha threw 8s",
        "kamicha has pon 666z and chi 234s and has only thrown circles. is 7s safe?",
    ] {
        let (tone, words) = said(question);
        assert_eq!(tone, Tone::Doubt, "{question}: {words}");
    }
}

#[test]
fn a_riichi_that_is_supposed_is_scored() {
    let (_, words) = said("how much is 345m678p2388s777z if I riichi and ron 4s?");
    assert!(words.starts_with("2600 points"), "{words}");
}

#[test]
fn a_discard_to_win_on_asks_for_no_cut() {
    let (_, words) = said("could 345m678p2388s777z +4s win on a discard?");
    assert!(words.starts_with("You can win"), "{words}");
}

use crate::command::*;
use crate::id::{SessionId, UserId};
use crate::quiz::Mode;
use crate::reading::commands::{Typed, recognise};
use crate::reading::text::tidy;
use crate::reading::vocabulary::Alias;

fn heard(message: &str) -> String {
    let aliases = ["waits", "待ち"].map(|word| Alias { word: word.to_owned(), spec: &COMMANDS[0] });
    match recognise(&tidy(message), "!", &aliases) {
        Typed::Command(Ok(Parsed { command: Command::Study(asked), .. })) => {
            format!("{:?} {:?}", asked.question, asked.typed.text)
        }
        Typed::Command(Ok(Parsed { command: Command::Challenge(challenge), .. })) => {
            format!("{} {}", challenge.command(), challenge.typed)
        }
        Typed::Command(Ok(Parsed { command, .. })) => format!("{command:?}"),
        Typed::Command(Err(Misuse::BadValue(param))) => format!("bad {}", param.name),
        Typed::Command(Err(Misuse::Unexpected { word, .. })) => format!("unexpected {word}"),
        Typed::Command(Err(Misuse::NoSuchCommand)) | Typed::Foreign => "foreign".to_owned(),
        Typed::Command(Err(Misuse::Clash(first, second))) => format!("{first} or {second}"),
        Typed::Unprefixed(_) => "unprefixed".to_owned(),
        Typed::Chat => "chat".to_owned(),
    }
}

#[test]
fn typed_commands_are_recognised() {
    for (message, expected) in [
        ("!machi 23  45 seat=E", r#"Usual "23  45 seat=E""#),
        ("！ＭＡＣＨＩ　①②", r#"Usual "①②""#),
        ("!machi2345", r#"Usual "2345""#),
        ("!machi hand: 23 45", r#"Usual "23 45""#),
        ("||!a 147||", r#"Answer("147", None)"#),
        ("!a\n147", r#"Answer("147", None)"#),
        ("!shapes Nine Gates", "Shapes(Some(nine-gates))"),
        ("!quiz", "Quiz(Topic(Waits), [])"),
        (
            "!quiz hard ｔｉｍｅ＝３０ rounds: 2",
            r#"Quiz(Topic(Waits), [(Level, "hard"), (Rounds, "2"), (Time, "30")])"#,
        ),
        ("!quiz STOP", "Steer(Stop)"),
        ("!quiz hard 10", r#"Quiz(Topic(Waits), [(Level, "hard"), (Rounds, "10")])"#),
        ("!quiz 3 cut", r#"Quiz(Topic(Cut), [(Rounds, "3")])"#),
        ("!quiz hard 100", "bad rounds"),
        ("!quiz 10 30", "unexpected 30"),
        ("!quiz shape=entotsu", "Quiz(Shape(entotsu), [])"),
        ("!quiz deck=Friday Night 2", r#"Quiz(Deck(DeckName("friday-night")), [(Rounds, "2")])"#),
        ("!quiz score entotsu", "shape or topic"),
        ("!practice hard deck=a", "deck or level"),
        (
            "!deck add a\n```\n2345\n1m # b\n```",
            r#"Deck(DeckName("a"), Add { lines: "2345\n1m # b" })"#,
        ),
        ("!deck add 2345", "bad name"),
        ("!deck show", "bad name"),
        ("!challenge 23m <@!7> 11z time=9", "challenge time=9 <@7> 23m 11z"),
        ("!stats Big Bob", r#"Stats(Some(Name("Big Bob")))"#),
        ("!leaderboard 2 week", "Leaderboard { board: Week, topic: Waits, page: 2 }"),
        (
            "!settings channels=<#1> <#2> reset=time",
            r#"Settings { changes: [(Channels, "<#1> <#2>")], reset: [Time] }"#,
        ),
        ("!language", "bad language"),
        ("!quiz rounds=51", "bad rounds"),
        ("!quiz level=brutal", "bad level"),
        ("!quiz speed=3", "unexpected speed=3"),
        ("!machine learning", "foreign"),
        ("!show-waits 2345", "foreign"),
        ("! machi 2345", "foreign"),
        ("machi 2345", "unprefixed"),
        ("good game", "chat"),
        ("!WAITS2345", r#"Usual "2345""#),
        ("！待ち一二三四", r#"Usual "一二三四""#),
        ("!待ち赤5567", r#"Usual "赤5567""#),
        ("!待ち合わせ", "foreign"),
        ("!waitstaff", "foreign"),
        ("\u{200e}!\u{200b}machi\u{2060} 2345\u{200d}", r#"Usual "2345""#),
        ("```text\n!machi 2345\n```", r#"Usual "2345""#),
        ("!machi ```text\n2345\n```", r#"Usual "2345""#),
        ("`!machi: “2345”`", r#"Usual "2345""#),
        ("!machi:1z:", r#"Usual ":1z:""#),
        ("!machi 「23m」「11z」", r#"Usual "「23m」「11z」""#),
        ("!forget–me.", "ForgetMe"),
        ("!help notation？", "NotationKey"),
        ("!settings prefix=?", r#"Settings { changes: [(Prefix, "?")], reset: [] }"#),
    ] {
        assert_eq!(heard(message), expected, "{message}");
    }
}

#[test]
fn an_action_survives_as_its_id() {
    let question = QuestionId { mode: Mode::Sprint, session: SessionId(u64::MAX), round: 50 };
    for action in [
        Action::Run("quiz level=hard".to_owned()),
        Action::Turn("leaderboard week 2".to_owned()),
        Action::Answer(question),
        Action::OpenDialog(question),
        Action::Explain(question),
        Action::Share(question),
        Action::Forget(UserId(7)),
        Action::Next(question),
        Action::OpenPointsDialog(question),
        Action::NextMissed(SessionId(7)),
        Action::FirstMissed(SessionId(7)),
        Action::MomentPage(SessionId(7), 3, 2),
        Action::AddCards("金曜".parse().unwrap()),
        Action::DeleteDeck("a".parse().unwrap()),
        Action::PastDaily(jiff::civil::date(2026, 3, 6)),
        Action::CloseSeason(2),
    ] {
        assert_eq!(Action::parse(&action.to_string()), Some(action));
    }
    assert_eq!(Action::parse("answer:quiz:1"), None);
}

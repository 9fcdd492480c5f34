use super::*;
use crate::id::SessionId;
use crate::quiz::Mode;

fn heard(message: &str) -> String {
    let aliases = ["waits", "待ち"].map(|word| Alias { word: word.to_owned(), spec: &COMMANDS[0] });
    match recognise(&tidy(message), "!", &aliases) {
        Typed::Command(Ok(Parsed { command, .. })) => format!("{command:?}"),
        Typed::Command(Err(Misuse::BadValue(param))) => format!("bad {}", param.name),
        Typed::Command(Err(Misuse::Unexpected { word, .. })) => format!("unexpected {word}"),
        Typed::Command(Err(Misuse::NoSuchCommand)) | Typed::Foreign => "foreign".to_owned(),
        Typed::Unprefixed(_) => "unprefixed".to_owned(),
        Typed::Chat => "chat".to_owned(),
    }
}

#[test]
fn typed_commands_are_recognised() {
    for (message, expected) in [
        ("!machi 23  45 seat=E", r#"Study(Waits, "23  45 seat=E")"#),
        ("！ＭＡＣＨＩ　①②", r#"Study(Waits, "①②")"#),
        ("!machi2345", r#"Study(Waits, "2345")"#),
        ("!machi hand: 23 45", r#"Study(Waits, "23 45")"#),
        ("||!a 147||", r#"Answer("147", None)"#),
        ("!a\n147", r#"Answer("147", None)"#),
        ("!shapes Nine Gates", "Shapes(Some(nine-gates))"),
        ("!quiz", "Quiz([])"),
        (
            "!quiz hard ｔｉｍｅ＝３０ rounds: 2",
            r#"Quiz([(Level, "hard"), (Rounds, "2"), (Time, "30")])"#,
        ),
        ("!quiz STOP", "Stop"),
        (
            "!challenge 23m <@!7> 11z time=9",
            r#"Challenge { hand: "23m 11z", friend: Some(UserId(7)), changes: [(Time, "9")] }"#,
        ),
        ("!stats Big Bob", r#"Stats(Some(Name("Big Bob")))"#),
        ("!leaderboard 2 week", "Leaderboard { board: Week, page: 2 }"),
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
        ("!WAITS2345", r#"Study(Waits, "2345")"#),
        ("！待ち一二三四", r#"Study(Waits, "一二三四")"#),
        ("!待ち赤5567", r#"Study(Waits, "赤5567")"#),
        ("!待ち合わせ", "foreign"),
        ("!waitstaff", "foreign"),
        ("\u{200e}!\u{200b}machi\u{2060} 2345\u{200d}", r#"Study(Waits, "2345")"#),
        ("```text\n!machi 2345\n```", r#"Study(Waits, "2345")"#),
        ("!machi ```text\n2345\n```", r#"Study(Waits, "2345")"#),
        ("`!machi: “2345”`", r#"Study(Waits, "2345")"#),
        ("!machi:1z:", r#"Study(Waits, ":1z:")"#),
        ("!machi 「23m」「11z」", r#"Study(Waits, "「23m」「11z」")"#),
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
        Action::OpenForm(question),
        Action::Explain(question),
        Action::Share(question),
        Action::Forget(UserId(7)),
    ] {
        assert_eq!(Action::parse(&action.to_string()), Some(action));
    }
    assert_eq!(Action::parse("answer:quiz:1"), None);
}

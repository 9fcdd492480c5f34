//! Every command. Each needs `command-NAME` and `help-NAME` in the locales, and an arm in the handler.

use strum::{VariantArray, VariantNames};

use super::spec::{Options, Param, Spec, Surface, Takes, mentioned};
use super::{Board, Needs, Prose, QuestionId, Someone, Study, Who};
use crate::config::{Language, Setting};
use crate::id::UserId;
use crate::quiz::{Focus, Lesson, Level, QuizOptions};
use crate::solver::Named;

pub(crate) type Changes = Vec<(Setting, String)>;

#[derive(Clone, Debug)]
pub(crate) enum Command {
    Study(Study, String),
    /// The same, for a hand that may have other words around it.
    Search(Study, String, Prose),
    Details(String),
    Cuts(String),
    Shapes(Option<Named>),
    Help(Option<&'static Spec>),
    NotationKey,
    /// With the settings that differ from the server's.
    Quiz(Changes),
    Skip,
    Stop,
    /// Without a question, it goes to the one that the player saw last.
    Answer(String, Option<QuestionId>),
    /// Tiles typed on their own while a question is open.
    TableTalk(String),
    OpenForm(QuestionId),
    Explain(QuestionId),
    Share(QuestionId),
    Challenge {
        hand: String,
        friend: Option<UserId>,
        changes: Changes,
    },
    /// Without a lesson, the list of them.
    Learn(Option<Lesson>),
    Exercise(Lesson),
    Practice(Focus),
    Levels,
    Hint(QuestionId),
    Finish(QuestionId),
    Daily,
    Sprint,
    Stats(Option<Someone>),
    Leaderboard {
        board: Board,
        page: u32,
    },
    Settings {
        changes: Changes,
        reset: Vec<Setting>,
    },
    /// With no language, the player follows Discord and the server again.
    Language(Option<Language>),
    ForgetMe,
    Forget(UserId),
}

/// Some parameters, the first of them a hand, and then the words that may go with a hand.
macro_rules! with_table {
    ($($param:expr),*) => {&[
        $($param,)*
        word("river", Takes::Text),
        word("seen", Takes::Text),
        word("ind", Takes::Text),
        word("dora", Takes::Text),
        word("ura-ind", Takes::Text),
        word("kita", Takes::Number(0..=4)),
        word("sticks", Takes::Number(0..=99)),
        word("rules", Takes::Text),
    ]};
}

pub(crate) static COMMANDS: &[Spec] = &[
    command("machi", Needs::READS, with_table![HAND], |it| {
        Command::Study(Study::Waits, it.text("hand"))
    }),
    command("cut", Needs::READS, with_table![HAND], |it| {
        Command::Study(Study::Discards, it.text("hand"))
    }),
    command("score", Needs::READS, with_table![required("win")], |it| {
        Command::Study(Study::Score, it.text("win"))
    }),
    command("shapes", Needs::READS, &[SHAPE], |it| Command::Shapes(it.parsed("shape"))),
    Spec {
        subcommands: &[
            private("start", Needs::WRITES, &[LEVEL, ROUNDS, TIME, EARLY], quiz),
            private("skip", Needs::WRITES.only(Who::Host), &[], |_| Command::Skip),
            private("stop", Needs::WRITES.only(Who::Host), &[], |_| Command::Stop),
        ],
        ..private("quiz", Needs::WRITES, &[], quiz)
    },
    Spec {
        aliases: &["a"],
        ..private("answer", Needs::ANSWERS, &[required("tiles")], |it| {
            Command::Answer(it.text("tiles"), None)
        })
    },
    private(
        "challenge",
        Needs::WRITES,
        with_table![HAND, positional("friend", Takes::User), TIME, EARLY],
        |it| Command::Challenge {
            hand: it.text("hand"),
            friend: it.parsed("friend"),
            changes: changes(it),
        },
    ),
    private("learn", Needs::READS, &[LESSON], |it| {
        Command::Learn(it.parsed("lesson").and_then(Lesson::numbered))
    }),
    private("practice", Needs::WRITES, &[SHAPE, LEVEL], practice),
    private("daily", Needs::WRITES, &[], |_| Command::Daily),
    private("sprint", Needs::WRITES, &[], |_| Command::Sprint),
    command("stats", Needs::READS, &[positional("player", Takes::Player)], |it| {
        let someone = |text: &str| {
            mentioned(text).map_or_else(|| Someone::Name(text.to_owned()), Someone::Id)
        };
        Command::Stats(it.get("player").map(someone))
    }),
    command(
        "leaderboard",
        Needs::READS,
        &[BOARD, positional("page", Takes::Number(1..=9999))],
        |it| Command::Leaderboard {
            board: it.parsed("board").unwrap_or(Board::All),
            page: it.parsed("page").unwrap_or(1),
        },
    ),
    private(
        "language",
        Needs::WRITES,
        &[Param { required: true, ..positional("language", OWN_LANGUAGE) }],
        |it| Command::Language(it.get("language").and_then(Language::from_code)),
    ),
    private("settings", Needs::WRITES.only(Who::Manager).everywhere(), SETTINGS, settings),
    private("forget-me", Needs::READS.everywhere(), &[], |_| Command::ForgetMe),
    private("help", Needs::READS, &[positional("command", Takes::Choice(topics))], |it| {
        match it.get("command") {
            Some(NOTATION) => Command::NotationKey,
            topic => Command::Help(COMMANDS.iter().find(|spec| topic == Some(spec.name))),
        }
    }),
    Spec {
        surface: Surface::MessageMenu,
        ..command("show-waits", Needs::READS, &[HAND, named("picture", SWITCH)], |it| {
            let has_picture = it.get("picture") == Some("on");
            Command::Search(Study::Waits, it.text("hand"), Prose::Message { has_picture })
        })
    },
];

/// The one topic of help that is no command.
const NOTATION: &str = "notation";

const HAND: Param = required("hand");
const SHAPE: Param = positional("shape", Takes::Choice(|| Named::all().map(Named::key).collect()));
const LEVEL: Param = positional("level", Takes::Choice(|| Level::VARIANTS.to_vec()));
const LESSON: Param = positional("lesson", Takes::Number(1..=Lesson::COUNT));
const ROUNDS: Param = named("rounds", Takes::Number(QuizOptions::ROUNDS));
const TIME: Param = named("time", Takes::Number(QuizOptions::SECONDS));
const EARLY: Param = named("early", SWITCH);
const SWITCH: Takes = Takes::Choice(|| vec!["on", "off"]);
const BOARD: Param = positional("board", Takes::Choice(|| Board::VARIANTS.to_vec()));
const OWN_LANGUAGE: Takes =
    Takes::Choice(|| Language::all().map(Language::code).chain(["auto"]).collect());

const SETTINGS: &[Param] = &[
    named("language", Takes::Choice(|| Language::all().map(Language::code).collect())),
    named("prefix", Takes::Text),
    named("aliases", SWITCH),
    named("suit", Takes::Choice(|| vec!["m", "p", "s"])),
    named("indexes", SWITCH),
    named("rules", Takes::Text),
    LEVEL,
    ROUNDS,
    TIME,
    EARLY,
    named("channels", Takes::Text),
    named("timezone", Takes::Text),
    named("daily", Takes::Text),
    named(
        "reset",
        Takes::Choice(|| {
            Setting::VARIANTS.iter().map(Setting::into_str).chain(["everything"]).collect()
        }),
    ),
];

fn topics() -> Vec<&'static str> {
    let commands = COMMANDS.iter().filter(|spec| spec.surface == Surface::Chat);
    commands.map(|spec| spec.name).chain([NOTATION]).collect()
}

fn quiz(options: &Options) -> Command {
    Command::Quiz(changes(options))
}

/// The options that are named after a setting.
fn changes(options: &Options) -> Changes {
    let change = |&setting: &Setting| Some((setting, options.get(setting.into_str())?.to_owned()));
    Setting::VARIANTS.iter().filter_map(change).collect()
}

fn practice(options: &Options) -> Command {
    let shape = options.parsed("shape");
    Command::Practice(Focus { shape, level: options.parsed("level") })
}

fn settings(options: &Options) -> Command {
    let is_reset = |it: &Setting| {
        options.get("reset").is_some_and(|key| [it.into_str(), "everything"].contains(&key))
    };
    Command::Settings {
        changes: changes(options),
        reset: Setting::VARIANTS.iter().copied().filter(is_reset).collect(),
    }
}

const fn command(
    name: &'static str,
    needs: Needs,
    params: &'static [Param],
    build: fn(&Options) -> Command,
) -> Spec {
    Spec {
        name,
        aliases: &[],
        surface: Surface::Chat,
        params,
        subcommands: &[],
        private: false,
        needs,
        build,
    }
}

const fn private(
    name: &'static str,
    needs: Needs,
    params: &'static [Param],
    build: fn(&Options) -> Command,
) -> Spec {
    Spec { private: true, ..command(name, needs, params, build) }
}

const fn named(name: &'static str, takes: Takes) -> Param {
    Param { name, takes, required: false, positional: false, is_word: false }
}

const fn word(name: &'static str, takes: Takes) -> Param {
    Param { is_word: true, ..named(name, takes) }
}

const fn positional(name: &'static str, takes: Takes) -> Param {
    Param { positional: true, ..named(name, takes) }
}

const fn required(name: &'static str) -> Param {
    Param { required: true, ..positional(name, Takes::Text) }
}

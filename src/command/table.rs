//! Every command. Each needs `command-NAME` and `help-NAME` in the locales, and an arm in the handler.

use super::spec::{Options, Param, Spec, Surface, Takes, mentioned};
use super::{Board, Command, Someone, Study};
use crate::config::{Language, Setting};
use crate::quiz::{Focus, Level, Rules};
use crate::solver::Named;

pub(crate) static COMMANDS: &[Spec] = &[
    command("machi", &[HAND], |it| Command::Study(Study::Waits, it.text("hand"))),
    command("cut", &[HAND], |it| Command::Study(Study::Discards, it.text("hand"))),
    command("score", &[required("win")], |it| Command::Study(Study::Score, it.text("win"))),
    command("shapes", &[SHAPE], |it| Command::Shapes(it.get("shape").and_then(Named::from_key))),
    Spec {
        subcommands: &[
            private("start", &[LEVEL, ROUNDS, TIME], quiz),
            private("skip", &[], |_| Command::Skip),
            private("stop", &[], |_| Command::Stop),
        ],
        ..private("quiz", &[], quiz)
    },
    Spec {
        aliases: &["a"],
        ..private("answer", &[required("tiles")], |it| Command::Answer(it.text("tiles")))
    },
    private("challenge", &[HAND, positional("friend", Takes::User), TIME], |it| {
        Command::Challenge {
            hand: it.text("hand"),
            friend: it.parsed("friend"),
            seconds: it.parsed("time"),
        }
    }),
    private("practice", &[SHAPE, LEVEL], practice),
    private("daily", &[], |_| Command::Daily),
    private("sprint", &[], |_| Command::Sprint),
    command("stats", &[positional("player", Takes::Player)], |it| {
        let someone = |text: &str| {
            mentioned(text).map_or_else(|| Someone::Name(text.to_owned()), Someone::Id)
        };
        Command::Stats(it.get("player").map(someone))
    }),
    command("leaderboard", &[BOARD, positional("page", Takes::Number(1..=9999))], |it| {
        let board = Board::ALL.into_iter().find(|board| it.get("board") == Some(board.key()));
        Command::Leaderboard {
            board: board.unwrap_or(Board::All),
            page: it.parsed("page").unwrap_or(1),
        }
    }),
    private(
        "language",
        &[Param { required: true, ..positional("language", OWN_LANGUAGE) }],
        |it| Command::Language(it.get("language").and_then(Language::from_code)),
    ),
    Spec { moderators_only: true, ..private("settings", SETTINGS, settings) },
    private("forget-me", &[], |_| Command::ForgetMe),
    private("help", &[positional("command", Takes::Choice(topics))], |it| {
        Command::Help(COMMANDS.iter().find(|spec| it.get("command") == Some(spec.name)))
    }),
    Spec {
        surface: Surface::MessageMenu,
        ..command("show-waits", &[HAND], |it| {
            Command::Study(Study::WaitsInMessage, it.text("hand"))
        })
    },
];

const HAND: Param = required("hand");
const SHAPE: Param = positional("shape", Takes::Choice(|| Named::all().map(Named::key).collect()));
const LEVEL: Param = positional("level", Takes::Choice(|| Level::ALL.map(Level::key).to_vec()));
const ROUNDS: Param = named("rounds", Takes::Number(Rules::ROUNDS));
const TIME: Param = named("time", Takes::Number(Rules::SECONDS));
const BOARD: Param = positional("board", Takes::Choice(|| Board::ALL.map(Board::key).to_vec()));
const OWN_LANGUAGE: Takes =
    Takes::Choice(|| Language::all().map(Language::code).chain(["auto"]).collect());

const SETTINGS: &[Param] = &[
    named("language", Takes::Choice(|| Language::all().map(Language::code).collect())),
    named("prefix", Takes::Text),
    named("suit", Takes::Choice(|| vec!["m", "p", "s"])),
    named("indexes", Takes::Choice(|| vec!["on", "off"])),
    LEVEL,
    ROUNDS,
    TIME,
    named("channels", Takes::Text),
    named("timezone", Takes::Text),
    named("daily", Takes::Text),
    named(
        "reset",
        Takes::Choice(|| {
            Setting::ALL.map(Setting::key).into_iter().chain(["everything"]).collect()
        }),
    ),
];

fn topics() -> Vec<&'static str> {
    COMMANDS.iter().filter(|spec| spec.surface == Surface::Chat).map(|spec| spec.name).collect()
}

fn quiz(options: &Options) -> Command {
    Command::Quiz {
        level: options.get("level").and_then(Level::from_key),
        rounds: options.parsed("rounds"),
        seconds: options.parsed("time"),
    }
}

fn practice(options: &Options) -> Command {
    let shape = options.get("shape").and_then(Named::from_key);
    Command::Practice(Focus { shape, level: options.get("level").and_then(Level::from_key) })
}

fn settings(options: &Options) -> Command {
    let change = |setting: Setting| Some((setting, options.get(setting.key())?.to_owned()));
    let is_reset = |it: &Setting| {
        options.get("reset").is_some_and(|key| [it.key(), "everything"].contains(&key))
    };
    Command::Settings {
        changes: Setting::ALL.into_iter().filter_map(change).collect(),
        reset: Setting::ALL.into_iter().filter(is_reset).collect(),
    }
}

const fn command(
    name: &'static str,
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
        moderators_only: false,
        build,
    }
}

const fn private(
    name: &'static str,
    params: &'static [Param],
    build: fn(&Options) -> Command,
) -> Spec {
    Spec { private: true, ..command(name, params, build) }
}

const fn named(name: &'static str, takes: Takes) -> Param {
    Param { name, takes, required: false, positional: false }
}

const fn positional(name: &'static str, takes: Takes) -> Param {
    Param { positional: true, ..named(name, takes) }
}

const fn required(name: &'static str) -> Param {
    Param { required: true, ..positional(name, Takes::Text) }
}

//! Every command. Each needs `command-NAME` and `help-NAME` in the locales, and an arm in the handler.

use strum::VariantArray;

use super::params::*;
use super::spec::{Options, Param, Privacy, Spec, Surface, Takes, mentioned};
use super::{
    Board, Changes, Command, Day, DeckCommand, Prose, Requires, Someone, Steering, Study, Who,
};
use crate::config::{Language, Setting};
use crate::quiz::{Deck, Focus, Lesson, Source};

const STARTS: Requires = Requires::WRITES.only(Who::Organiser);
const STEERS: Requires = Requires::WRITES.only(Who::Host).as_a_member();

pub(crate) static COMMANDS: &[Spec] = &[
    command("machi", Requires::READS, with_table![HAND], |it| {
        Command::Study(Study::Waits, it.text("hand"))
    }),
    command("cut", Requires::READS, with_table![HAND], |it| {
        Command::Study(Study::Discards, it.text("hand"))
    }),
    command("score", Requires::READS, with_table![required("win")], |it| {
        Command::Study(Study::Score, it.text("win"))
    }),
    command("review", Requires::READS, &[FILE, positional("links", Takes::Lines)], |it| {
        Command::Review(it.text("links"))
    }),
    command("shapes", Requires::READS, &[SHAPE], |it| Command::Shapes(it.parsed("shape"))),
    Spec {
        subcommands: &[
            private("start", STARTS.as_a_member(), QUIZ, quiz),
            private("skip", STEERS, &[], |_| Command::Steer(Steering::Skip)),
            private("next", STEERS, &[], |_| Command::Steer(Steering::Next(None))),
            command("pause", STEERS, &[], |_| Command::Steer(Steering::Pause)),
            command("resume", STEERS, &[], |_| Command::Steer(Steering::Resume)),
            private("stop", STEERS, &[], |_| Command::Steer(Steering::Stop)),
            private(
                "limits",
                Requires::WRITES.only(Who::Moderator).as_a_member(),
                &[HOSTS, LONGEST],
                settings,
            ),
        ],
        ..private("quiz", STARTS.as_a_member(), &[], quiz)
    },
    Spec {
        aliases: &["a"],
        ..private("answer", Requires::ANSWERS, &[required("tiles")], |it| {
            Command::Answer(it.text("tiles"), None)
        })
    },
    Spec {
        privacy: Privacy::PrivateUnlessGuest,
        ..command(
            "challenge",
            STARTS,
            with_table![HAND, positional("friend", Takes::User), TIME, EARLY, TOPIC],
            |it| Command::Challenge {
                hand: it.text("hand"),
                topic: it.parsed("topic"),
                friend: it.parsed("friend"),
                changes: changes(it),
            },
        )
    },
    private("learn", Requires::READS, &[LESSON], |it| {
        Command::Learn(it.parsed("lesson").and_then(Lesson::numbered))
    }),
    private("practice", Requires::WRITES, &[SHAPE, LEVEL, TOPIC, DECK], |it| {
        Command::Practice(Focus { source: source(it), level: it.parsed("level") })
    }),
    Spec { subcommands: DECK_COMMANDS, ..private("deck", Requires::READS, &[], decks) },
    private(
        "daily",
        Requires::WRITES,
        &[positional("day", Takes::Choice(|| vec!["today", "yesterday"]))],
        |it| {
            Command::Daily(if it.get("day") == Some("yesterday") {
                Day::Yesterday
            } else {
                Day::Today
            })
        },
    ),
    private("sprint", Requires::WRITES.as_a_member(), &[], |_| Command::Sprint),
    command("stats", Requires::READS, &[positional("player", Takes::Player)], |it| {
        let someone = |text: &str| {
            mentioned(text).map_or_else(|| Someone::Name(text.to_owned()), Someone::Id)
        };
        Command::Stats(it.get("player").map(someone))
    }),
    command("leaderboard", Requires::READS.as_a_member(), &[BOARD, PAGE, TOPIC], |it| {
        Command::Leaderboard {
            board: it.parsed("board").unwrap_or(Board::All),
            topic: it.parsed("topic").unwrap_or_default(),
            page: it.parsed("page").unwrap_or(1),
        }
    }),
    Spec {
        subcommands: SEASON_COMMANDS,
        ..command("season", Requires::READS, &[], |_| Command::Season(None))
    },
    private(
        "language",
        Requires::WRITES,
        &[Param { required: true, ..positional("language", OWN_LANGUAGE) }],
        |it| Command::Language(it.get("language").and_then(Language::from_code)),
    ),
    private(
        "settings",
        Requires::WRITES.only(Who::Manager).everywhere().as_a_member(),
        SETTINGS,
        settings,
    ),
    private("forget-me", Requires::READS.everywhere(), &[], |_| Command::ForgetMe),
    private("help", Requires::READS, &[positional("command", Takes::Choice(help_topics))], |it| {
        match it.get("command") {
            Some(NOTATION) => Command::NotationKey,
            topic => Command::Help(help_topics().into_iter().find(|&name| topic == Some(name))),
        }
    }),
    Spec {
        surface: Surface::MessageMenu,
        ..command("show-waits", Requires::READS, &[HAND, named("picture", SWITCH)], |it| {
            let has_picture = it.get("picture") == Some("on");
            Command::Search(Study::Waits, it.text("hand"), Prose::Message { has_picture })
        })
    },
];

const DECK_COMMANDS: &[Spec] = &[
    command("list", Requires::READS, &[PAGE], decks),
    Spec {
        aliases: &["new", "create"],
        ..private(
            "add",
            Requires::WRITES,
            &[DECK_NAME, positional("hands", Takes::Lines), FILE],
            |it| deck(it, DeckCommand::Add { lines: it.text("hands") }),
        )
    },
    private("show", Requires::READS, &[DECK_NAME, PAGE], |it| {
        deck(it, DeckCommand::Show { page: it.parsed("page").unwrap_or(1) })
    }),
    private("export", Requires::READS, &[DECK_NAME], |it| deck(it, DeckCommand::Export)),
    private(
        "delete",
        Requires::WRITES,
        &[DECK_NAME, named("number", Takes::Number(1..=Deck::MOST_CARDS))],
        |it| {
            let whole = DeckCommand::Delete { is_confirmed: false };
            deck(it, it.parsed("number").map_or(whole, DeckCommand::DeleteCard))
        },
    ),
];

const SEASON_COMMANDS: &[Spec] = &[
    command(
        "podium",
        Requires::READS.as_a_member(),
        &[positional("season", Takes::Number(1..=9999))],
        |it| Command::Season(it.parsed("season")),
    ),
    private("close", Requires::READS.only(Who::Moderator).as_a_member(), &[], |_| {
        Command::CloseSeason(None)
    }),
];

fn help_topics() -> Vec<&'static str> {
    let commands = COMMANDS.iter().filter(|spec| spec.surface == Surface::Chat);
    commands.map(|spec| spec.name).chain([NOTATION]).collect()
}

fn decks(options: &Options) -> Command {
    Command::Decks { page: options.parsed("page").unwrap_or(1) }
}

fn deck(options: &Options, command: DeckCommand) -> Command {
    options.parsed("name").map_or(Command::Decks { page: 1 }, |name| Command::Deck(name, command))
}

fn quiz(options: &Options) -> Command {
    Command::Quiz(source(options), changes(options))
}

fn source(options: &Options) -> Source {
    let named =
        options.parsed("deck").map(Source::Deck).or(options.parsed("shape").map(Source::Shape));
    named.unwrap_or(Source::Topic(options.parsed("topic").unwrap_or_default()))
}

/// The options that are named after a setting.
fn changes(options: &Options) -> Changes {
    let change = |&setting: &Setting| Some((setting, options.get(setting.into_str())?.to_owned()));
    Setting::VARIANTS.iter().filter_map(change).collect()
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
    requires: Requires,
    params: &'static [Param],
    build: fn(&Options) -> Command,
) -> Spec {
    Spec {
        name,
        aliases: &[],
        surface: Surface::Chat,
        params,
        subcommands: &[],
        privacy: Privacy::Public,
        requires,
        build,
    }
}

const fn private(
    name: &'static str,
    requires: Requires,
    params: &'static [Param],
    build: fn(&Options) -> Command,
) -> Spec {
    Spec { privacy: Privacy::Private, ..command(name, requires, params, build) }
}

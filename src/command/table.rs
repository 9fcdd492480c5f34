//! Every command. Each needs `command-NAME` and `help-NAME` in the locales, and an arm in the handler.

use strum::VariantArray;

use super::params::*;
use super::spec::{Options, Param, Spec, Surface, Takes, mentioned};
use super::{
    Board, Changes, Command, Day, DeckCommand, Needs, Prose, Someone, Steering, Study, Who,
};
use crate::config::{Language, Setting};
use crate::quiz::{Deck, Focus, Lesson, Source};

const STARTS: Needs = Needs::WRITES.only(Who::Organiser);
const STEERS: Needs = Needs::WRITES.only(Who::Host).as_a_member();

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
    command("review", Needs::READS, &[FILE, positional("links", Takes::Lines)], |it| {
        Command::Review(it.text("links"))
    }),
    command("shapes", Needs::READS, &[SHAPE], |it| Command::Shapes(it.parsed("shape"))),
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
                Needs::WRITES.only(Who::Moderator).as_a_member(),
                &[HOSTS, LONGEST],
                settings,
            ),
        ],
        ..private("quiz", STARTS.as_a_member(), &[], quiz)
    },
    Spec {
        aliases: &["a"],
        ..private("answer", Needs::ANSWERS, &[required("tiles")], |it| {
            Command::Answer(it.text("tiles"), None)
        })
    },
    private(
        "challenge",
        STARTS,
        with_table![HAND, positional("friend", Takes::User), TIME, EARLY, TOPIC],
        |it| Command::Challenge {
            hand: it.text("hand"),
            topic: it.parsed("topic"),
            friend: it.parsed("friend"),
            changes: changes(it),
        },
    ),
    private("learn", Needs::READS, &[LESSON], |it| {
        Command::Learn(it.parsed("lesson").and_then(Lesson::numbered))
    }),
    private("practice", Needs::WRITES, &[SHAPE, LEVEL, TOPIC, DECK], |it| {
        Command::Practice(Focus { source: source(it), level: it.parsed("level") })
    }),
    Spec { subcommands: DECK_COMMANDS, ..private("deck", Needs::READS, &[], decks) },
    private(
        "daily",
        Needs::WRITES,
        &[positional("day", Takes::Choice(|| vec!["today", "yesterday"]))],
        |it| {
            Command::Daily(if it.get("day") == Some("yesterday") {
                Day::Yesterday
            } else {
                Day::Today
            })
        },
    ),
    private("sprint", Needs::WRITES.as_a_member(), &[], |_| Command::Sprint),
    command("stats", Needs::READS, &[positional("player", Takes::Player)], |it| {
        let someone = |text: &str| {
            mentioned(text).map_or_else(|| Someone::Name(text.to_owned()), Someone::Id)
        };
        Command::Stats(it.get("player").map(someone))
    }),
    command("leaderboard", Needs::READS.as_a_member(), &[BOARD, PAGE, TOPIC], |it| {
        Command::Leaderboard {
            board: it.parsed("board").unwrap_or(Board::All),
            topic: it.parsed("topic").unwrap_or_default(),
            page: it.parsed("page").unwrap_or(1),
        }
    }),
    Spec {
        subcommands: SEASON_COMMANDS,
        ..command("season", Needs::READS, &[], |_| Command::Season(None))
    },
    private(
        "language",
        Needs::WRITES,
        &[Param { required: true, ..positional("language", OWN_LANGUAGE) }],
        |it| Command::Language(it.get("language").and_then(Language::from_code)),
    ),
    private(
        "settings",
        Needs::WRITES.only(Who::Manager).everywhere().as_a_member(),
        SETTINGS,
        settings,
    ),
    private("forget-me", Needs::READS.everywhere(), &[], |_| Command::ForgetMe),
    private("help", Needs::READS, &[positional("command", Takes::Choice(help_topics))], |it| {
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

const DECK_COMMANDS: &[Spec] = &[
    command("list", Needs::READS, &[PAGE], decks),
    Spec {
        aliases: &["new", "create"],
        ..private(
            "add",
            Needs::WRITES,
            &[DECK_NAME, positional("hands", Takes::Lines), FILE],
            |it| deck(it, DeckCommand::Add { lines: it.text("hands") }),
        )
    },
    private("show", Needs::READS, &[DECK_NAME, PAGE], |it| {
        deck(it, DeckCommand::Show { page: it.parsed("page").unwrap_or(1) })
    }),
    private("export", Needs::READS, &[DECK_NAME], |it| deck(it, DeckCommand::Export)),
    private(
        "delete",
        Needs::WRITES,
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
        Needs::READS.as_a_member(),
        &[positional("season", Takes::Number(1..=9999))],
        |it| Command::Season(it.parsed("season")),
    ),
    private("close", Needs::READS.only(Who::Moderator).as_a_member(), &[], |_| {
        Command::CloseSeason(None)
    }),
];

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

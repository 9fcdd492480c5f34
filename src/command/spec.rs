//! How a command is described, and how its options are checked against that description.

use std::ops::RangeInclusive;
use std::str::FromStr;

use super::{Command, Requires};
use crate::id::UserId;
use crate::mahjong::notation::narrow;
use crate::quiz::DeckName;

/// Where a command is offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Surface {
    /// Typed, and as a slash command.
    Chat,
    /// In the menu of a message, whose text becomes the only option.
    MessageMenu,
}

/// Who sees the response to a slash command. A deferral has to say so before the reply is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Privacy {
    Public,
    Private,
    /// The command starts a game. A guest cannot post that to the channel, so its response is the game.
    PrivateUnlessGuest,
}

#[derive(Debug)]
pub(crate) struct Spec {
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    pub surface: Surface,
    pub params: &'static [Param],
    /// Typed without one, the command runs the first.
    pub subcommands: &'static [Spec],
    pub privacy: Privacy,
    pub requires: Requires,
    pub(super) build: fn(&Options) -> Command,
}

#[derive(Debug)]
pub(crate) struct Param {
    pub name: &'static str,
    pub takes: Takes,
    pub required: bool,
    /// Whether a typed command may leave out `name=`.
    pub(super) positional: bool,
    /// Whether it is a word of the hand. Typed, it is part of that text; a slash option is added to it.
    pub(super) is_word: bool,
    /// The parameters that cannot be given beside it.
    pub(super) excludes: &'static [&'static str],
}

#[derive(Debug)]
pub(crate) enum Takes {
    Text,
    Number(RangeInclusive<u32>),
    Choice(fn() -> Vec<&'static str>),
    /// A mention, or an id.
    User,
    /// A mention, an id or a display name.
    Player,
    DeckName,
    /// The rest of a typed message, with its line breaks.
    Lines,
    /// It comes with the request, and is no text.
    File,
}

/// A command, which never travels without what it needs.
#[derive(Clone, Debug)]
pub(crate) struct Parsed {
    pub command: Command,
    pub requires: Requires,
}

impl Requires {
    pub(super) const fn to_run(self, command: Command) -> Parsed {
        Parsed { command, requires: self }
    }
}

/// A command that is ours, used in a way it cannot be.
#[derive(Clone, Debug)]
pub(crate) enum Misuse {
    /// Discord may offer a command for a while after it is gone.
    NoSuchCommand,
    Unexpected {
        spec: &'static Spec,
        word: String,
    },
    BadValue(&'static Param),
    Clash(&'static str, &'static str),
}

impl Param {
    /// The most choices that one list can show.
    pub const MOST_CHOICES: usize = 25;

    /// The choices, if they are too many to list, and so are suggested as they are typed.
    pub fn suggested(&self) -> Option<Vec<&'static str>> {
        let Takes::Choice(choices) = self.takes else { return None };
        Some(choices()).filter(|choices| choices.len() > Self::MOST_CHOICES)
    }

    /// The value in its plain form, if the parameter can take it.
    pub(super) fn accept(&self, value: &str) -> Option<String> {
        let word = || value.trim().chars().map(narrow).collect::<String>().to_ascii_lowercase();
        match &self.takes {
            Takes::Text | Takes::Lines => Some(value.to_owned()),
            Takes::DeckName => value.parse::<DeckName>().ok().map(|it| it.to_string()),
            Takes::File => value.is_empty().then(String::new),
            Takes::Number(range) => {
                word().parse().ok().filter(|it| range.contains(it)).map(|it: u32| it.to_string())
            }
            Takes::Choice(choices) => {
                let word = word().trim_start_matches(['!', '/']).replace([' ', '_'], "-");
                choices().into_iter().find(|it| it.eq_ignore_ascii_case(&word)).map(str::to_owned)
            }
            Takes::User => mentioned(value).map(|id| id.to_string()),
            Takes::Player => Some(value.trim().to_owned()),
        }
    }
}

/// A small number in the `dora` option is a count.
fn as_word(name: &str, value: &str) -> String {
    let value: String = value.chars().map(narrow).filter(|it| !it.is_whitespace()).collect();
    let is_count = name == "dora" && value.parse::<u8>().is_ok_and(|count| count < 20);
    format!(" {name}{}{value}", if is_count { ' ' } else { '=' })
}

/// The user in `<@123>` or `<@!123>`.
pub(super) fn mentioned(text: &str) -> Option<UserId> {
    text.trim().strip_prefix("<@")?.trim_start_matches('!').strip_suffix('>')?.parse().ok()
}

impl Spec {
    pub fn param(&'static self, name: &str) -> Option<&'static Param> {
        self.params.iter().find(|param| param.name.eq_ignore_ascii_case(name))
    }

    pub(super) fn parse(&'static self, given: Vec<(String, String)>) -> Result<Parsed, Misuse> {
        let (mut options, mut words) = (Vec::new(), String::new());
        for (name, value) in given {
            let param = self.param(&name).ok_or(Misuse::Unexpected { spec: self, word: name })?;
            let value = param.accept(&value).ok_or(Misuse::BadValue(param))?;
            if param.is_word {
                words += &as_word(param.name, &value);
            } else {
                options.push((param.name, value));
            }
        }
        if let Some((_, hand)) = options.iter_mut().find(|(name, _)| *name == self.params[0].name) {
            *hand += &words;
        }
        let is_given = |name: &str| options.iter().any(|(given, _)| *given == name);
        for param in self.params.iter().filter(|it| is_given(it.name)) {
            if let Some(other) = param.excludes.iter().find(|it| is_given(it)) {
                return Err(Misuse::Clash(param.name, other));
            }
        }
        // Missing text is left to its reader, whose message has an example.
        let is_missing =
            |it: &&Param| it.required && !matches!(it.takes, Takes::Text) && !is_given(it.name);
        if let Some(param) = self.params.iter().find(is_missing) {
            return Err(Misuse::BadValue(param));
        }
        Ok(Parsed { command: (self.build)(&Options(options)), requires: self.requires })
    }
}

/// Options that their parameters have accepted. Of two with one name, the later counts.
pub(super) struct Options(Vec<(&'static str, String)>);

impl Options {
    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().rfind(|(key, _)| *key == name).map(|(_, value)| value.as_str())
    }

    pub fn text(&self, name: &str) -> String {
        self.get(name).unwrap_or_default().to_owned()
    }

    pub fn parsed<T: FromStr>(&self, name: &str) -> Option<T> {
        self.get(name)?.parse().ok()
    }
}

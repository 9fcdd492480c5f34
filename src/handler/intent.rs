//! Works out what, if anything, an input asks for.

use super::answer_text::{is_table_talk, says_not_ready};
use super::{Asker, Input, Venue, answers};
use crate::command::{self, Action, Command, Misuse, Study, Typed};
use crate::mahjong::notation;
use crate::store::Records;
use crate::view::Mistake;

pub(super) enum Intent {
    Command(Command),
    /// A command whose reply replaces the message it came from.
    Turn(Command),
    /// A control, with what was picked or filled in.
    Act(Action, String),
    /// Tiles typed on their own while a question is open.
    TableTalk(String),
    Mistake(Mistake),
}

/// A control that only another version of the bot knows.
const UNKNOWN_CONTROL: Intent = Intent::Mistake(Mistake::Stale(None));

impl Intent {
    pub fn of(input: Input, asker: &Asker, records: Records) -> Option<Self> {
        match input {
            Input::Typed { text, mentioned } => Self::typed(&text, mentioned, asker, records),
            Input::Slash(invocation) => Some(invocation.command().into()),
            Input::Control { id, values } => Some(match Action::parse(&id) {
                Some(Action::Run(text)) => {
                    Command::of_button(&text).map_or(UNKNOWN_CONTROL, Self::Command)
                }
                Some(Action::Turn(text)) => {
                    Command::of_button(&text).map_or(UNKNOWN_CONTROL, Self::Turn)
                }
                Some(action) => Self::Act(action, values.join(" ")),
                None => UNKNOWN_CONTROL,
            }),
        }
    }

    fn typed(text: &str, mentioned: bool, asker: &Asker, records: Records) -> Option<Self> {
        let addressed = mentioned || asker.place.venue != Venue::Server;
        // In the terminal there is nobody else to talk to, so silence would look like a hang.
        let never_silent = asker.place.venue == Venue::Terminal;
        let unknown =
            || never_silent.then_some(Self::Mistake(Mistake::Misuse(Misuse::NoSuchCommand)));
        let prefix = &asker.settings.prefix;
        let chat = match command::recognise(text, prefix, addressed) {
            Typed::Command(Err(_))
                if let Typed::Command(Ok(command)) = command::recognise(
                    &asker.view.untranslate_choices(text),
                    prefix,
                    addressed,
                ) =>
            {
                return Some(Self::Command(command));
            }
            Typed::Command(command) => return Some(command.into()),
            Typed::Foreign => return unknown(),
            Typed::Chat(chat) => chat,
        };

        let is_answer = is_table_talk(chat) || addressed && says_not_ready(chat);
        if is_answer && answers::open_question(records, asker).is_ok_and(|it| it.is_some()) {
            return Some(Self::TableTalk(chat.to_owned()));
        }
        let is_hand = || notation::read(chat, asker.settings.bare_suit).is_ok();
        if mentioned && chat.is_empty() {
            Some(Self::Command(Command::Help(None)))
        } else if addressed && is_hand() || never_silent && chat.contains(char::is_numeric) {
            Some(Self::Command(Command::Study(Study::Waits, chat.to_owned())))
        } else {
            unknown()
        }
    }

    pub const fn is_answer(&self) -> bool {
        matches!(
            self,
            Self::Command(Command::Answer(_))
                | Self::TableTalk(_)
                | Self::Act(Action::Answer(_) | Action::OpenForm(_), _)
        )
    }

    pub const fn erases(&self) -> bool {
        matches!(self, Self::Act(Action::Forget(_), _))
    }

    /// Whether it works outside the allowed channels, so that nobody can be locked out.
    pub const fn works_everywhere(&self) -> bool {
        self.erases() || matches!(self, Self::Command(Command::Settings { .. } | Command::ForgetMe))
    }

    /// What only reads takes no write lock, and so works when the database cannot be written.
    pub const fn writes(&self) -> bool {
        use Command::{ForgetMe, Help, Leaderboard, Shapes, Stats, Study};
        match self {
            Self::Command(command) | Self::Turn(command) => !matches!(
                command,
                Study(..) | Shapes(_) | Help(_) | Stats(_) | Leaderboard { .. } | ForgetMe
            ),
            Self::Act(action, _) => matches!(action, Action::Answer(_) | Action::Forget(_)),
            Self::TableTalk(_) => true,
            Self::Mistake(_) => false,
        }
    }
}

impl From<Result<Command, Misuse>> for Intent {
    fn from(parsed: Result<Command, Misuse>) -> Self {
        parsed.map_or_else(|misuse| Self::Mistake(Mistake::Misuse(misuse)), Self::Command)
    }
}

//! What a button, menu or form does. The whole meaning is in its id, so it outlives a restart.

use std::fmt;

use super::{Command, Needs, Parsed, Storage, typed};
use crate::id::{SessionId, UserId};
use crate::quiz::{Game, Lesson, Mode, Solo};

/// One question that was put to someone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct QuestionId {
    pub mode: Mode,
    pub session: SessionId,
    pub round: u32,
}

impl QuestionId {
    pub const fn in_game(game: &Game) -> Self {
        Self { mode: game.mode(), session: game.id, round: game.round() }
    }

    pub const fn in_solo(solo: &Solo) -> Self {
        Self { mode: solo.mode(), session: solo.id, round: solo.round }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    /// Runs a command, written as it is typed.
    Run(String),
    /// The same, but the answer takes the place of the message.
    Turn(String),
    /// Answers with what was picked or filled in.
    Answer(QuestionId),
    OpenForm(QuestionId),
    /// Shows a player how their own answer went.
    Explain(QuestionId),
    /// Posts a player's daily result for all to see.
    Share(QuestionId),
    /// Shows the small views and readings of this hand, whose solution is already showing.
    Details(String),
    /// Lists every cut from the position of which this is a sketch.
    Cuts(String),
    Hint(QuestionId),
    /// Ends a sitting of practice, and sums it up.
    Finish(QuestionId),
    /// Shows the opening card of practice, with its choice of level.
    Levels,
    /// Asks a lesson's next hand.
    Exercise(Lesson),
    /// Confirms `/forget-me`, for this user only.
    Forget(UserId),
}

impl Action {
    /// The most characters that Discord allows in a control's id.
    pub const LONGEST_ID: usize = 100;

    pub fn parse(id: &str) -> Option<Self> {
        let (verb, rest) = id.split_once(':')?;
        let question = || {
            let [mode, session, round] = rest.split(':').collect::<Vec<_>>().try_into().ok()?;
            Some(QuestionId {
                mode: mode.parse().ok()?,
                session: session.parse().ok()?,
                round: round.parse().ok()?,
            })
        };
        match verb {
            "run" => Some(Self::Run(rest.to_owned())),
            "turn" => Some(Self::Turn(rest.to_owned())),
            "details" => Some(Self::Details(rest.to_owned())),
            "cuts" => Some(Self::Cuts(rest.to_owned())),
            "answer" => question().map(Self::Answer),
            "form" => question().map(Self::OpenForm),
            "explain" => question().map(Self::Explain),
            "share" => question().map(Self::Share),
            "hint" => question().map(Self::Hint),
            "finish" => question().map(Self::Finish),
            "levels" => Some(Self::Levels),
            "exercise" => rest.parse().ok().map(Self::Exercise),
            "forget" => rest.parse().ok().map(Self::Forget),
            _ => None,
        }
    }

    /// The command that the control stands for, given what was picked or filled in.
    pub fn into_command(self, value: String) -> Option<Parsed> {
        let (command, needs) = match self {
            Self::Run(text) | Self::Turn(text) => return typed::parse(&text, &[])?.ok(),
            Self::Answer(question) => (Command::Answer(value, Some(question)), Needs::ANSWERS),
            Self::Details(hand) => (Command::Details(hand), Needs::READS),
            Self::Cuts(sketch) => (Command::Cuts(sketch), Needs::READS),
            Self::OpenForm(question) => (Command::OpenForm(question), Needs::READS),
            Self::Explain(question) => (Command::Explain(question), Needs::READS),
            Self::Share(question) => (Command::Share(question), Needs::READS),
            Self::Hint(question) => (Command::Hint(question), Needs::WRITES),
            Self::Finish(question) => (Command::Finish(question), Needs::WRITES),
            Self::Levels => (Command::Levels, Needs::READS),
            Self::Exercise(lesson) => (Command::Exercise(lesson), Needs::WRITES),
            Self::Forget(user) => (
                Command::Forget(user),
                Needs { storage: Storage::Erases, ..Needs::READS.everywhere() },
            ),
        };
        Some(Parsed { command, needs })
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (verb, QuestionId { mode, session, round }) = match self {
            Self::Run(command) => return write!(f, "run:{command}"),
            Self::Turn(command) => return write!(f, "turn:{command}"),
            Self::Details(hand) => return write!(f, "details:{hand}"),
            Self::Cuts(sketch) => return write!(f, "cuts:{sketch}"),
            Self::Forget(user) => return write!(f, "forget:{user}"),
            Self::Levels => return write!(f, "levels:"),
            Self::Exercise(lesson) => return write!(f, "exercise:{}", lesson.key()),
            Self::Hint(question) => ("hint", question),
            Self::Finish(question) => ("finish", question),
            Self::Answer(question) => ("answer", question),
            Self::OpenForm(question) => ("form", question),
            Self::Explain(question) => ("explain", question),
            Self::Share(question) => ("share", question),
        };
        write!(f, "{verb}:{}:{session}:{round}", mode.into_str())
    }
}

//! What a button, menu or form does. The whole meaning is in its id, so it outlives a restart.

use std::fmt;

use jiff::civil::Date;

use super::{Command, Day, DeckCommand, Needs, Parsed, Steering, Storage, Who, typed};
use crate::id::{SessionId, UserId};
use crate::quiz::{DeckName, Focus, Game, Lesson, Mode, Solo, Source, Topic};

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
    OpenPointsForm(QuestionId),
    /// Leaves a reveal, in a game at the host's pace.
    Next(QuestionId),
    /// Practises the most-missed hands of a quiz, in a message of its own or in place of this one.
    Missed {
        quiz: SessionId,
        turns: bool,
    },
    /// Adds the lines that were filled in.
    AddCards(DeckName),
    DeleteDeck(DeckName),
    /// Shows the answer to the daily hand of a past day.
    PastDaily(Date),
    CloseSeason(u32),
    /// Opens the review of the player who was picked.
    PickPlayer(SessionId),
    ReviewPage {
        review: SessionId,
        seat: usize,
        page: u32,
    },
    QuizReview(SessionId),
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
    Levels(Topic),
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
        let fields = || <[&str; 3]>::try_from(rest.split(':').collect::<Vec<_>>()).ok();
        let question = || {
            let [mode, session, round] = fields()?;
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
            "levels" => rest.parse().ok().map(Self::Levels),
            "points" => question().map(Self::OpenPointsForm),
            "next" => question().map(Self::Next),
            "missed" | "more" => {
                Some(Self::Missed { quiz: rest.parse().ok()?, turns: verb == "more" })
            }
            "cards" => rest.parse().ok().map(Self::AddCards),
            "undeck" => rest.parse().ok().map(Self::DeleteDeck),
            "day" => rest.parse().ok().map(Self::PastDaily),
            "player" => rest.parse().ok().map(Self::PickPlayer),
            "replay" => rest.parse().ok().map(Self::QuizReview),
            "page" => {
                let [review, seat, page] = fields()?;
                Some(Self::ReviewPage {
                    review: review.parse().ok()?,
                    seat: seat.parse().ok()?,
                    page: page.parse().ok()?,
                })
            }
            "season" => rest.parse().ok().map(Self::CloseSeason),
            "exercise" => rest.parse().ok().map(Self::Exercise),
            "forget" => rest.parse().ok().map(Self::Forget),
            _ => None,
        }
    }

    /// Whether its reply takes the place of the message that it is on.
    pub const fn turns(&self) -> bool {
        matches!(
            self,
            Self::Turn(_)
                | Self::Missed { turns: true, .. }
                | Self::DeleteDeck(_)
                | Self::ReviewPage { .. }
        )
    }

    /// Whether it deletes something for good.
    pub const fn is_dangerous(&self) -> bool {
        matches!(self, Self::Forget(_) | Self::DeleteDeck(_) | Self::CloseSeason(_))
    }

    /// The command that the control stands for, given what was picked or filled in.
    pub fn into_command(self, value: String) -> Option<Parsed> {
        let (command, needs) = match self {
            Self::Run(text) | Self::Turn(text) => return typed::parse(&text, &[])?.ok(),
            Self::Answer(question) => (Command::Answer(value, Some(question)), Needs::ANSWERS),
            Self::Details(hand) => (Command::Details(hand), Needs::READS),
            Self::Cuts(sketch) => (Command::Cuts(sketch), Needs::READS),
            Self::OpenForm(question) => (Command::OpenForm(question, Topic::Waits), Needs::READS),
            Self::OpenPointsForm(question) => {
                (Command::OpenForm(question, Topic::Score), Needs::READS)
            }
            Self::Next(question) => {
                (Command::Steer(Steering::Next(Some(question))), Needs::WRITES.only(Who::Host))
            }
            Self::Missed { quiz, .. } => (
                Command::Practice(Focus { source: Source::Missed(quiz), level: None }),
                Needs::WRITES,
            ),
            Self::AddCards(name) => {
                (Command::Deck(name, DeckCommand::Add { lines: value }), Needs::WRITES)
            }
            Self::DeleteDeck(name) => {
                (Command::Deck(name, DeckCommand::Delete { is_confirmed: true }), Needs::WRITES)
            }
            Self::PickPlayer(review) => {
                (Command::ReviewPage { review, seat: value.parse().ok()?, page: 1 }, Needs::READS)
            }
            Self::ReviewPage { review, seat, page } => {
                (Command::ReviewPage { review, seat, page }, Needs::READS)
            }
            Self::QuizReview(review) => {
                (Command::QuizReview(review), Needs::WRITES.only(Who::Organiser))
            }
            Self::PastDaily(day) => (Command::Daily(Day::On(day)), Needs::READS),
            Self::CloseSeason(season) => {
                (Command::CloseSeason(Some(season)), Needs::WRITES.only(Who::Moderator))
            }
            Self::Explain(question) => (Command::Explain(question), Needs::READS),
            Self::Share(question) => (Command::Share(question), Needs::READS),
            Self::Hint(question) => (Command::Hint(question), Needs::WRITES),
            Self::Finish(question) => (Command::Finish(question), Needs::WRITES),
            Self::Levels(topic) => (Command::Levels(topic), Needs::READS),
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
            Self::Levels(topic) => return write!(f, "levels:{}", topic.into_str()),
            Self::Missed { quiz, turns: false } => return write!(f, "missed:{quiz}"),
            Self::Missed { quiz, turns: true } => return write!(f, "more:{quiz}"),
            Self::AddCards(name) => return write!(f, "cards:{name}"),
            Self::DeleteDeck(name) => return write!(f, "undeck:{name}"),
            Self::PickPlayer(review) => return write!(f, "player:{review}"),
            Self::ReviewPage { review, seat, page } => {
                return write!(f, "page:{review}:{seat}:{page}");
            }
            Self::QuizReview(review) => return write!(f, "replay:{review}"),
            Self::PastDaily(day) => return write!(f, "day:{day}"),
            Self::CloseSeason(season) => return write!(f, "season:{season}"),
            Self::OpenPointsForm(question) => ("points", question),
            Self::Next(question) => ("next", question),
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

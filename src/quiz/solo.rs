//! One player's own run of hands: practice, the daily hand, or a sprint.

use jiff::civil::Date;
use jiff::{SignedDuration, Timestamp};

use super::{Answer, Attempt, Entry, Focus, Level, Mode, Puzzle, Rating, Review, Via, Wanted};
use crate::id::{SessionId, UserId};

/// How much harder each solved hand makes the next in a sprint.
const SPRINT_STEP: u32 = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sprint {
    pub deadline: Timestamp,
    pub correct: u32,
    pub misses: Vec<Attempt>,
    /// The personal best before this run.
    pub to_beat: Option<u32>,
}

impl Sprint {
    pub const LENGTH: SignedDuration = SignedDuration::from_mins(3);
    pub const PENALTY: SignedDuration = SignedDuration::from_secs(15);

    pub fn new(to_beat: Option<u32>, now: Timestamp) -> Self {
        Self { deadline: now + Self::LENGTH, correct: 0, misses: Vec::new(), to_beat }
    }

    pub fn wanted(&self) -> Wanted {
        Wanted::Difficulty(Rating::HARDEST.min(Rating::EASIEST + SPRINT_STEP * self.correct))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Run {
    /// `focus` is what the player asked for last, which an older hand may not match.
    Practice {
        focus: Focus,
        purpose: Purpose,
    },
    Daily {
        day: Date,
    },
    Sprint(Sprint),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Solo {
    pub id: SessionId,
    pub round: u32,
    pub puzzle: Puzzle,
    pub asked_at: Timestamp,
    /// Whether the hand still waits for its one answer.
    pub is_open: bool,
    pub run: Run,
}

/// Why a practice hand was dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub(crate) enum Purpose {
    Rated,
    /// It has been seen before.
    Review,
    /// Its named shape is half the answer.
    Drill,
}

impl Purpose {
    pub const fn of(wanted: &Wanted) -> Self {
        match wanted {
            Wanted::Disguise(..) => Self::Review,
            Wanted::Shape(..) => Self::Drill,
            _ => Self::Rated,
        }
    }
}

impl Focus {
    /// The next practice hand: a due review in disguise, or else a fresh one.
    pub fn wanted(self, rating: Rating, due: Option<Review>) -> Wanted {
        match (self.shape, self.level, due) {
            (Some(shape), level, _) => Wanted::Shape(shape, level.unwrap_or(Level::Normal)),
            (None, Some(level), _) => Wanted::Level(level),
            (None, None, Some(review)) => Wanted::Disguise(review.problem, review.theme),
            (None, None, None) => Wanted::Rating(rating),
        }
    }
}

impl Solo {
    pub const fn new(id: SessionId, puzzle: Puzzle, run: Run, now: Timestamp) -> Self {
        Self { id, round: 1, puzzle, asked_at: now, is_open: true, run }
    }

    pub const fn mode(&self) -> Mode {
        match self.run {
            Run::Practice { .. } => Mode::Practice,
            Run::Daily { .. } => Mode::Daily,
            Run::Sprint(_) => Mode::Sprint,
        }
    }

    pub const fn is_review(&self) -> bool {
        matches!(self.run, Run::Practice { purpose: Purpose::Review, .. })
    }

    pub const fn is_rated(&self) -> bool {
        matches!(self.run, Run::Practice { purpose: Purpose::Rated, .. })
    }

    /// When the run ends by itself.
    pub const fn due(&self) -> Option<Timestamp> {
        match &self.run {
            Run::Sprint(sprint) if self.is_open => Some(sprint.deadline),
            _ => None,
        }
    }

    /// Gives a sprint back the time in which nobody could answer.
    pub fn make_up_for(&mut self, since: Timestamp, now: Timestamp) {
        if let Run::Sprint(sprint) = &mut self.run
            && since < sprint.deadline
        {
            sprint.deadline += now.duration_since(since.max(self.asked_at));
        }
    }

    /// Marks the one answer that the open hand takes.
    pub fn answer(&mut self, user: UserId, answer: Answer, now: Timestamp) -> Entry {
        let entry =
            Entry::new(user, answer, Via::Private, &self.puzzle, now.duration_since(self.asked_at));
        self.is_open = false;
        match &mut self.run {
            Run::Sprint(sprint) if entry.correct => sprint.correct += 1,
            Run::Sprint(sprint) => {
                sprint.deadline -= Sprint::PENALTY;
                sprint.misses.push(Attempt { problem: self.puzzle.problem.clone(), answer });
            }
            Run::Practice { .. } | Run::Daily { .. } => {}
        }
        entry
    }

    /// Asks the next hand of a sprint.
    pub fn press_on(&mut self, puzzle: Puzzle, now: Timestamp) {
        (self.puzzle, self.round, self.asked_at, self.is_open) =
            (puzzle, self.round + 1, now, true);
    }
}

//! One player's own run of hands: practice, the daily hand, a sprint, or a lesson.

use jiff::civil::Date;
use jiff::{SignedDuration, Timestamp};

use super::{
    Answer, Attempt, Credit, Entry, Focus, Lesson, Level, Mode, Puzzle, Rating, Repeat, Skill,
    Source, Stint, Topic, Via, Wanted,
};
use crate::id::{SessionId, UserId};

/// The difficulty that each right answer adds to a sprint's next hand.
const SPRINT_STEP: u32 = 60;
const LONGEST_BREAK: SignedDuration = SignedDuration::from_hours(1);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sprint {
    pub deadline: Timestamp,
    pub correct: u32,
    pub misses: Vec<Attempt>,
    /// The personal best before this run.
    pub to_beat: Option<u32>,
    /// Whether the score has been recorded.
    pub has_ended: bool,
}

impl Sprint {
    pub const LENGTH: SignedDuration = SignedDuration::from_mins(3);
    pub const PENALTY: SignedDuration = SignedDuration::from_secs(15);

    pub fn new(to_beat: Option<u32>, now: Timestamp) -> Self {
        Self {
            deadline: now + Self::LENGTH,
            correct: 0,
            misses: Vec::new(),
            to_beat,
            has_ended: false,
        }
    }

    pub fn is_over_at(&self, time: Timestamp) -> bool {
        self.has_ended || time >= self.deadline
    }

    /// Describes the hand to deal after `correct` right answers.
    pub fn wanted_after(correct: u32) -> Wanted {
        let difficulty = Rating::HARDEST.min(Rating::EASIEST + SPRINT_STEP * correct);
        Wanted::Difficulty(Topic::Waits, difficulty)
    }
}

/// The kind of a private run, with the state that only that kind needs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Run {
    /// `focus` is the player's latest choice, which a hand dealt earlier may not match.
    Practice {
        focus: Focus,
        purpose: Purpose,
        stint: Stint,
    },
    Daily {
        day: Date,
    },
    Sprint(Sprint),
    /// `step` counts the right answers before this hand.
    Lesson {
        lesson: Lesson,
        step: u32,
    },
}

/// One player's private run, and its current hand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Solo {
    pub id: SessionId,
    pub round: u32,
    pub puzzle: Puzzle,
    pub asked_at: Timestamp,
    /// Whether the hand still waits for its one answer.
    pub is_open: bool,
    /// How many hints the hand has had.
    pub hints: u8,
    pub run: Run,
}

/// Why a practice hand was dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub(crate) enum Purpose {
    Rated,
    /// A missed shape has come back. Stored runs call this `review`.
    #[strum(serialize = "review")]
    Repeat,
    /// The player asked for a named shape. That gives away half the answer, so the hand is unrated.
    Drill,
    /// The hand is card `number` in a list of `of` cards, counted from 1.
    Card {
        number: u32,
        of: u32,
    },
}

impl Purpose {
    pub const fn of(wanted: &Wanted) -> Self {
        match wanted {
            Wanted::Disguise(..) => Self::Repeat,
            Wanted::Shape(..) => Self::Drill,
            _ => Self::Rated,
        }
    }
}

impl Focus {
    /// Describes the next practice hand: a due repeat in disguise, or else a fresh hand. Returns
    /// `None` if the hands come from a list.
    ///
    /// `warmed_up` (the hands practised, and any head start) and `due` apply only to the waits topic.
    pub fn wanted(&self, skill: &Skill, warmed_up: u32, due: Option<Repeat>) -> Option<Wanted> {
        if let Source::Topic(topic) = self.source
            && self.level.is_none()
        {
            if topic != Topic::Waits {
                return Some(skill.wanted(topic, skill.answered));
            }
            if let Some(repeat) = due {
                return Some(Wanted::Disguise(repeat.problem, repeat.theme));
            }
            return Some(skill.wanted(topic, warmed_up));
        }
        self.source.wanted(self.level.unwrap_or(Level::Normal))
    }

    pub const fn topic(&self) -> Topic {
        if let Source::Topic(topic) = self.source { topic } else { Topic::Waits }
    }
}

impl Solo {
    /// The first hint gives the number of waits, and the second says which tiles to set aside.
    pub const MOST_HINTS: u8 = 2;
    /// A private hand left unanswered for longer is no longer in play.
    pub const ATTENTION_SPAN: SignedDuration = SignedDuration::from_mins(15);

    pub const fn new(id: SessionId, puzzle: Puzzle, run: Run, now: Timestamp) -> Self {
        Self { id, round: 1, puzzle, asked_at: now, is_open: true, hints: 0, run }
    }

    pub const fn mode(&self) -> Mode {
        match self.run {
            Run::Practice { .. } => Mode::Practice,
            Run::Daily { .. } => Mode::Daily,
            Run::Sprint(_) => Mode::Sprint,
            Run::Lesson { .. } => Mode::Lesson,
        }
    }

    pub const fn is_repeat(&self) -> bool {
        matches!(self.run, Run::Practice { purpose: Purpose::Repeat, .. })
    }

    pub const fn is_rated(&self) -> bool {
        matches!(self.run, Run::Practice { purpose: Purpose::Rated, .. }) && self.hints == 0
    }

    pub const fn credit(&self) -> Credit {
        match self.run {
            _ if self.is_rated() => Credit::Rating,
            Run::Practice { purpose: Purpose::Card { .. }, .. } => Credit::TotalsOnly,
            _ => Credit::Repeats,
        }
    }

    pub fn takes_hints(&self) -> bool {
        let is_study = matches!(self.run, Run::Practice { .. } | Run::Lesson { .. });
        self.is_open && is_study && self.puzzle.problem.topic() == Topic::Waits
    }

    /// Returns the next card's number, if the current hand is a card of `source`.
    pub fn next_card(&self, source: &Source) -> Option<u32> {
        match &self.run {
            Run::Practice { focus, purpose: Purpose::Card { number, .. }, .. }
                if focus.source == *source =>
            {
                Some(number + 1)
            }
            _ => None,
        }
    }

    pub const fn lesson(&self) -> Option<Lesson> {
        if let Run::Lesson { lesson, .. } = self.run { Some(lesson) } else { None }
    }

    pub const fn sprint(&self) -> Option<&Sprint> {
        if let Run::Sprint(sprint) = &self.run { Some(sprint) } else { None }
    }

    /// Returns the time allowed for the current hand, if the run has a clock.
    pub fn time_limit(&self) -> Option<SignedDuration> {
        self.due().map(|deadline| deadline.duration_since(self.asked_at))
    }

    /// Returns the current sitting of practice. A new sitting starts an hour after the last hand
    /// was asked.
    pub fn stint(&self, now: Timestamp) -> Stint {
        match &self.run {
            Run::Practice { stint, .. } if now < self.asked_at + LONGEST_BREAK => stint.clone(),
            _ => Stint::default(),
        }
    }

    /// Returns the run with the same hand asked again. The hand's clock restarts if more than
    /// [`Self::ATTENTION_SPAN`] has passed.
    pub fn resumed(self, now: Timestamp) -> Self {
        let is_left = now > self.asked_at + Self::ATTENTION_SPAN;
        Self { asked_at: if is_left { now } else { self.asked_at }, ..self }
    }

    /// Returns when the run ends by itself. Only an unfinished sprint has such a deadline.
    pub const fn due(&self) -> Option<Timestamp> {
        match &self.run {
            Run::Sprint(sprint) if !sprint.has_ended => Some(sprint.deadline),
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
            Run::Practice { stint, .. } => stint.count(&self.puzzle, &entry, self.hints > 0),
            Run::Daily { .. } | Run::Lesson { .. } => {}
        }
        entry
    }

    /// Asks a sprint's next hand, unless a hand is already open or the sprint has ended.
    pub fn press_on(&mut self, puzzle: Puzzle, now: Timestamp) {
        if !self.is_open && self.due().is_some() {
            self.puzzle = puzzle;
            self.round += 1;
            self.asked_at = now;
            self.is_open = true;
        }
    }
}

//! One player's own run of hands: practice, the daily hand, or a sprint.

use jiff::civil::Date;
use jiff::{SignedDuration, Timestamp};
use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::{Attempt, Dice, Entry, Focus, Level, Mode, Puzzle, Rating, Review, Via};
use crate::id::{SessionId, UserId};
use crate::mahjong::KindSet;

/// Practice is pitched a little below the rating, where about two hands in three are solved.
const PITCH: std::ops::RangeInclusive<i64> = -220..=-20;
const EASIEST: u32 = 850;
const HARDEST: u32 = 1950;
/// How much harder each solved hand makes the next in a sprint.
const SPRINT_STEP: u32 = 60;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Sprint {
    pub deadline: Timestamp,
    pub solved: u32,
    pub misses: Vec<Attempt>,
    /// The personal best before this run.
    pub to_beat: Option<u32>,
}

impl Sprint {
    pub const LENGTH: SignedDuration = SignedDuration::from_mins(3);
    pub const PENALTY: SignedDuration = SignedDuration::from_secs(15);
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Run {
    Practice { focus: Focus, is_review: bool },
    Daily { day: Date },
    Sprint(Sprint),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Solo {
    pub id: SessionId,
    pub round: u32,
    pub puzzle: Puzzle,
    pub asked_at: Timestamp,
    /// Whether the hand still waits for its one answer.
    pub is_open: bool,
    pub run: Run,
}

impl Solo {
    fn new(id: SessionId, puzzle: Puzzle, run: Run, now: Timestamp) -> Self {
        Self { id, round: 1, puzzle, asked_at: now, is_open: true, run }
    }

    /// The next practice hand: a due review in disguise, or else a fresh one.
    pub fn practice(
        id: SessionId,
        focus: Focus,
        rating: Rating,
        due: Option<&Review>,
        seen: &[Puzzle],
        dice: &mut Dice,
        now: Timestamp,
    ) -> Self {
        let due = due.filter(|_| focus == Focus::default());
        let shaped = focus
            .shape
            .and_then(|it| Puzzle::of_shape(it, focus.level.unwrap_or(Level::Normal), seen, dice));
        let puzzle = shaped.unwrap_or_else(|| match (due, focus.level) {
            (Some(review), _) => review.puzzle.disguised(dice),
            (None, Some(level)) => Puzzle::of_level(level, seen, dice),
            (None, None) => {
                let pitched = (rating.rounded() + dice.random_range(PITCH))
                    .clamp(EASIEST.into(), HARDEST.into());
                Puzzle::of_difficulty(pitched as u32, seen, dice)
            }
        });
        Self::new(id, puzzle, Run::Practice { focus, is_review: due.is_some() }, now)
    }

    pub fn daily(id: SessionId, day: Date, puzzle: Puzzle, now: Timestamp) -> Self {
        Self::new(id, puzzle, Run::Daily { day }, now)
    }

    pub fn sprint(id: SessionId, to_beat: Option<u32>, dice: &mut Dice, now: Timestamp) -> Self {
        let sprint =
            Sprint { deadline: now + Sprint::LENGTH, solved: 0, misses: Vec::new(), to_beat };
        Self::new(id, Puzzle::of_difficulty(EASIEST, &[], dice), Run::Sprint(sprint), now)
    }

    pub const fn mode(&self) -> Mode {
        match self.run {
            Run::Practice { .. } => Mode::Practice,
            Run::Daily { .. } => Mode::Daily,
            Run::Sprint(_) => Mode::Sprint,
        }
    }

    pub const fn is_review(&self) -> bool {
        matches!(self.run, Run::Practice { is_review: true, .. })
    }

    /// Only fresh practice is rated. A review has been seen, and a named shape is half the answer.
    pub const fn is_rated(&self) -> bool {
        matches!(self.run, Run::Practice { focus: Focus { shape: None, .. }, is_review: false })
    }

    /// When the run ends by itself.
    pub const fn due(&self) -> Option<Timestamp> {
        match &self.run {
            Run::Sprint(sprint) if self.is_open => Some(sprint.deadline),
            _ => None,
        }
    }

    /// Marks the one answer that the open hand takes.
    pub fn answer(&mut self, user: UserId, kinds: KindSet, now: Timestamp) -> Entry {
        let entry =
            Entry::new(user, kinds, Via::Private, &self.puzzle, now.duration_since(self.asked_at));
        self.is_open = false;
        match &mut self.run {
            Run::Sprint(sprint) if entry.correct => sprint.solved += 1,
            Run::Sprint(sprint) => {
                sprint.deadline -= Sprint::PENALTY;
                sprint.misses.push(Attempt { puzzle: self.puzzle.clone(), kinds });
            }
            Run::Practice { .. } | Run::Daily { .. } => {}
        }
        entry
    }

    /// Deals the next hand of a sprint in which `solved` have been solved.
    pub fn press_on(&mut self, solved: u32, seen: &[Puzzle], dice: &mut Dice, now: Timestamp) {
        self.puzzle =
            Puzzle::of_difficulty(HARDEST.min(EASIEST + SPRINT_STEP * solved), seen, dice);
        (self.round, self.asked_at, self.is_open) = (self.round + 1, now, true);
    }
}

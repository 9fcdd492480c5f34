//! Everything that one player has earned in one server.

use jiff::Timestamp;
use jiff::civil::Date;

use super::Rating;
use crate::quiz::Wanted;

/// How much harder each of a new player's practice hands may be than the last.
const WARM_UP_STEP: u32 = 120;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Progress {
    pub rating: Rating,
    pub rated_at: Option<Timestamp>,
    pub answered: u32,
    pub correct: u32,
    /// Right answers in a row.
    pub streak: u32,
    pub best_streak: u32,
    /// Practice hands answered: the clock by which missed shapes come back.
    pub practised: u32,
    /// Daily hands solved on consecutive days, up to `daily_solved_on`.
    pub daily_streak: u32,
    pub best_daily_streak: u32,
    pub daily_solved_on: Option<Date>,
    pub best_sprint: Option<u32>,
}

impl Progress {
    /// A fresh practice hand. The first rating is only a guess, so hands climb to it from the easiest.
    pub fn wanted(&self) -> Wanted {
        let reached = Rating::EASIEST + WARM_UP_STEP * self.practised;
        let is_below =
            reached < Rating::HARDEST && i64::from(reached + WARM_UP_STEP) < self.rating.rounded();
        if self.rating.is_provisional() && is_below {
            Wanted::Difficulty(reached)
        } else {
            Wanted::Rating(self.rating)
        }
    }

    pub fn count(&mut self, correct: bool) {
        self.answered += 1;
        self.correct += u32::from(correct);
        self.streak = if correct { self.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
    }

    pub fn rate(&mut self, difficulty: u32, correct: bool, now: Timestamp) {
        let idle_days = self.rated_at.map_or(0, |then| now.duration_since(then).as_hours() / 24);
        self.rating = self.rating.after(difficulty, correct, idle_days);
        self.rated_at = Some(now);
    }

    pub fn count_daily(&mut self, day: Date, correct: bool) {
        if correct {
            self.daily_streak = self.daily_streak_on(day) + 1;
            self.best_daily_streak = self.best_daily_streak.max(self.daily_streak);
            self.daily_solved_on = self.daily_solved_on.max(Some(day));
        } else {
            self.daily_streak = 0;
        }
    }

    /// The streak as it stands on `day`: a whole day without a solve ends it.
    pub fn daily_streak_on(&self, day: Date) -> u32 {
        if self.daily_solved_on >= day.yesterday().ok() { self.daily_streak } else { 0 }
    }
}

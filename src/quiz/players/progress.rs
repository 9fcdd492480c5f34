//! Everything that one player has earned in one server, but for their ratings.

use jiff::civil::Date;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Progress {
    pub answered: u32,
    pub correct: u32,
    /// Right answers in a row.
    pub streak: u32,
    pub best_streak: u32,
    /// Hands of waits practised: the clock by which missed shapes come back.
    pub practised: u32,
    /// Daily hands solved on consecutive days, up to `daily_solved_on`.
    pub daily_streak: u32,
    pub best_daily_streak: u32,
    pub daily_solved_on: Option<Date>,
    pub best_sprint: Option<u32>,
}

impl Progress {
    pub fn count(&mut self, correct: bool) {
        self.answered += 1;
        self.correct += u32::from(correct);
        self.streak = if correct { self.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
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

//! One player's totals and streaks in one scope. Ratings are kept apart, in `Skill`.

use jiff::civil::Date;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Progress {
    pub answered: u32,
    pub correct: u32,
    /// The current number of right answers in a row.
    pub streak: u32,
    pub best_streak: u32,
    /// The number of waits hands practised. Repeats fall due by this count.
    pub practised: u32,
    /// The number of days in a row, up to `daily_solved_on`, on which the daily hand was solved.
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

    /// Returns the daily streak as of `day`. A whole day without a solve ends the streak.
    pub fn daily_streak_on(&self, day: Date) -> u32 {
        if self.daily_solved_on >= day.yesterday().ok() { self.daily_streak } else { 0 }
    }
}

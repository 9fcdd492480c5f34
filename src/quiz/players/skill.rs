//! How good one player is at one topic.

use jiff::Timestamp;

use super::Rating;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Skill {
    pub rating: Rating,
    pub rated_at: Option<Timestamp>,
    /// The number of rated answers. `correct` also counts only those.
    pub answered: u32,
    pub correct: u32,
}

impl Skill {
    pub fn rate(&mut self, difficulty: u32, correct: bool, now: Timestamp) {
        let idle_days = self.rated_at.map_or(0, |then| now.duration_since(then).as_hours() / 24);
        self.rating = self.rating.after(difficulty, correct, idle_days);
        self.rated_at = Some(now);
        self.answered += 1;
        self.correct += u32::from(correct);
    }
}

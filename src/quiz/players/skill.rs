//! How good one player is at one topic.

use jiff::Timestamp;

use super::Rating;
use crate::quiz::{Topic, Wanted};

/// How much harder each of a new player's practice hands may be than the last.
const WARM_UP_STEP: u32 = 120;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Skill {
    pub rating: Rating,
    pub rated_at: Option<Timestamp>,
    /// The number of rated answers. `correct` also counts only those.
    pub answered: u32,
    pub correct: u32,
}

impl Skill {
    /// Describes a fresh practice hand. A new player's rating is only a guess, so their hands start
    /// at the easiest and climb toward that rating.
    pub fn wanted(&self, topic: Topic, hands_so_far: u32) -> Wanted {
        let reached = Rating::EASIEST + WARM_UP_STEP * hands_so_far;
        let is_below =
            reached < Rating::HARDEST && i64::from(reached + WARM_UP_STEP) < self.rating.rounded();
        if self.rating.is_provisional() && is_below {
            Wanted::Difficulty(topic, reached)
        } else {
            Wanted::Rating(topic, self.rating)
        }
    }

    pub fn rate(&mut self, difficulty: u32, correct: bool, now: Timestamp) {
        let idle_days = self.rated_at.map_or(0, |then| now.duration_since(then).as_hours() / 24);
        self.rating = self.rating.after(difficulty, correct, idle_days);
        self.rated_at = Some(now);
        self.answered += 1;
        self.correct += u32::from(correct);
    }
}

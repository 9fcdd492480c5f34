//! The game logs that are being reviewed. They are kept only in memory, because they hold players'
//! names.

use std::sync::Arc;

use hashlink::LinkedHashMap;
use jiff::{SignedDuration, Timestamp};

use crate::id::SessionId;
use crate::quiz::Problem;
use crate::replay::{self, Replay, RoundName};

/// How long a review is kept, and so its buttons work, after it was last used.
const LIFE: SignedDuration = SignedDuration::from_hours(1);
/// The kept reviews hold at most this many rounds in all, which is about a hundred typical games.
const MOST_ROUNDS_KEPT: usize = 1000;

pub(super) struct ReviewedGame {
    pub replay: Replay,
    pub highlights: Vec<(RoundName, Problem)>,
}

impl ReviewedGame {
    pub fn of(replay: Replay) -> Arc<Self> {
        Arc::new(Self { highlights: replay::highlights(&replay), replay })
    }
}

/// The kept reviews with the time that each was last used, least recently used first.
#[derive(Default)]
pub(super) struct Reviews(LinkedHashMap<SessionId, (Arc<ReviewedGame>, Timestamp)>);

impl Reviews {
    pub fn add(&mut self, id: SessionId, review: Arc<ReviewedGame>, now: Timestamp) {
        self.0.insert(id, (review, now));
        while self.rounds_kept() > MOST_ROUNDS_KEPT {
            self.0.pop_front();
        }
    }

    fn rounds_kept(&self) -> usize {
        self.0.values().map(|(game, _)| game.replay.rounds.len()).sum()
    }

    pub fn get(&mut self, id: SessionId, now: Timestamp) -> Option<Arc<ReviewedGame>> {
        self.forget_unused(now);
        let (review, used_at) = self.0.to_back(&id)?;
        *used_at = now;
        Some(Arc::clone(review))
    }

    pub fn forget_unused(&mut self, now: Timestamp) {
        self.0.retain(|_, (_, used_at)| now < *used_at + LIFE);
    }
}

//! The texts that forms open with, where they are too long for the id of the form's button. They
//! are kept only in memory, because nothing is stored of a hand that is not posed.

use hashlink::LinkedHashMap;
use jiff::{SignedDuration, Timestamp};

use crate::id::{SessionId, UserId};

const LIFE: SignedDuration = SignedDuration::from_hours(1);
const MOST_KEPT: usize = 500;
/// The most characters that a form's field holds. No longer text could be posed or solved.
const LONGEST: usize = 4000;

struct FormText {
    owner: UserId,
    text: String,
    kept_at: Timestamp,
}

/// The kept texts, oldest first.
#[derive(Default)]
pub(super) struct FormTexts(LinkedHashMap<SessionId, FormText>);

impl FormTexts {
    pub fn add(&mut self, id: SessionId, owner: UserId, text: &str, now: Timestamp) {
        let text = text.chars().take(LONGEST).collect();
        self.0.insert(id, FormText { owner, text, kept_at: now });
        if self.0.len() > MOST_KEPT {
            self.0.pop_front();
        }
    }

    /// Only its owner gets a text back, since it may hold the key to a challenge.
    pub fn get(&self, id: SessionId, user: UserId) -> Option<String> {
        let kept = self.0.get(&id)?;
        if kept.owner == user { Some(kept.text.clone()) } else { None }
    }

    pub fn forget_old(&mut self, now: Timestamp) {
        self.0.retain(|_, kept| now < kept.kept_at + LIFE);
    }

    pub fn forget(&mut self, user: UserId) {
        self.0.retain(|_, kept| kept.owner != user);
    }
}

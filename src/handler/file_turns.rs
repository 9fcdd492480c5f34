//! Lets each user have one file read at a time.

use std::collections::HashMap;
use std::sync::{Arc, Weak};

use crate::id::UserId;

#[derive(Default)]
pub(super) struct FileTurns(HashMap<UserId, Weak<()>>);

/// A guard that ends the user's turn when dropped, so that failed or panicking work ends it too.
pub(super) struct FileTurn {
    _held: Arc<()>,
}

impl FileTurns {
    /// Starts the user's turn, or returns `None` if their previous file is still being read.
    pub fn start(&mut self, user: UserId) -> Option<FileTurn> {
        self.0.retain(|_, turn| turn.strong_count() > 0);
        if self.0.contains_key(&user) {
            return None;
        }
        let held = Arc::new(());
        self.0.insert(user, Arc::downgrade(&held));
        Some(FileTurn { _held: held })
    }
}

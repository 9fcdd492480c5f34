//! The kinds of work that run away from the handler's thread.

use crate::quiz::Topic;

/// A class of slow work. A front end limits each lane separately, so that light work never waits
/// behind heavy work.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Lane {
    /// Waits, scores, and everything that a running game needs.
    Prompt,
    /// Searches for the best cut that a user asked for.
    Search,
    /// Reading a user's game log or deck.
    File,
    /// Reading a hand from a picture.
    Picture,
}

impl Lane {
    /// The lane for solving a problem that a user brought or asked about.
    pub(super) const fn for_topic(topic: Topic) -> Self {
        match topic {
            Topic::Cut => Self::Search,
            Topic::Waits | Topic::Score | Topic::Safe => Self::Prompt,
        }
    }
}

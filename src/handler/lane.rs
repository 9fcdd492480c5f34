//! The kinds of work that run away from the handler's thread.

/// A front end bounds each lane apart, so that light work never waits behind heavy work.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Lane {
    /// Waits, scores, and everything that a running game needs.
    Prompt,
    /// Searches for the best cut that a user asked for.
    Search,
    /// Reading a user's game log or deck.
    File,
}

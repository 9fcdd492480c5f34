//! What a command needs before it may run. The handler's gate enforces all of it.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Requires {
    pub storage: Storage,
    pub who: Who,
    pub channels: Channels,
    /// Whether the bot must be a member of the place, and not only someone's guest.
    pub membership: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Storage {
    /// It takes no write lock, and so works when the database cannot be written.
    Reads,
    Writes,
    /// It writes an answer, which is limited apart from commands and may be edited.
    Answers,
    /// It deletes what must leave no copy behind.
    Erases,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Who {
    Anyone,
    /// The host of the channel's game, or a moderator.
    Host,
    /// Anyone with the role that the server wants its hosts to have, or a moderator.
    Organiser,
    Moderator,
    Manager,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Channels {
    /// Those that the server's `channels` setting allows.
    Allowed,
    /// So that nobody can be locked out.
    All,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Authority {
    Member,
    /// May steer other people's games, look after their decks, and close a season.
    Moderator,
    /// May also change the settings.
    Manager,
}

impl Requires {
    pub const READS: Self = Self {
        storage: Storage::Reads,
        who: Who::Anyone,
        channels: Channels::Allowed,
        membership: false,
    };
    pub const WRITES: Self = Self { storage: Storage::Writes, ..Self::READS };
    pub const ANSWERS: Self = Self { storage: Storage::Answers, ..Self::READS };
    pub const ERASES: Self = Self { storage: Storage::Erases, ..Self::READS };

    pub(super) const fn only(self, who: Who) -> Self {
        Self { who, ..self }
    }

    pub(super) const fn as_a_member(self) -> Self {
        Self { membership: true, ..self }
    }

    pub(super) const fn everywhere(self) -> Self {
        Self { channels: Channels::All, ..self }
    }
}

//! What a command needs before it may run. The handler's gate enforces all of it.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Requires {
    pub storage: Storage,
    pub who: Who,
    pub channels: Channels,
    /// Whether the bot must be a member of the server or chat, rather than a guest there.
    pub membership: bool,
}

/// What a command does to the database.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Storage {
    /// The command takes no write lock, so it works even when the database cannot be written.
    Reads,
    Writes,
    /// The command saves an answer. Answers have their own rate limit, and can be changed by
    /// editing the message.
    Answers,
    /// The command deletes personal data, which must also be scrubbed from the write-ahead log.
    Erases,
}

/// Who may use a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Who {
    Anyone,
    /// The host of the channel's game, or a moderator.
    Host,
    /// A moderator, or anyone with the role in the server's `hosts` setting. Everyone, if no role
    /// is set.
    Organiser,
    Moderator,
    Manager,
}

/// The channels in which a command works.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Channels {
    /// The channels that the server's `channels` setting allows.
    Allowed,
    /// Every channel, so that the `channels` setting cannot lock anyone out of the command.
    All,
}

/// A user's level of permission in a server.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Authority {
    Member,
    /// A moderator may steer other people's games, edit their decks, and close a season.
    Moderator,
    /// A manager may do all that a moderator may, and change the settings.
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

//! A user's file or game, which a front end fetches for the handler.

/// Where a file is, and how much of it may be read.
pub(crate) struct Fetch {
    pub url: String,
    pub origin: Origin,
    pub most_bytes: usize,
}

/// Who holds a file, which decides the hosts that its address may name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    Attachment,
    Tenhou,
}

pub(crate) type Download = Result<Vec<u8>, Unfetched>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unfetched {
    TooLarge,
    Failed,
}

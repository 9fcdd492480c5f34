//! A user's file, which a front end fetches for the handler.

/// Where a file is, and how much of it may be read.
pub(crate) struct Fetch {
    pub url: String,
    pub most_bytes: usize,
}

pub(crate) type Download = Result<Vec<u8>, Unfetched>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unfetched {
    TooLarge,
    Failed,
}

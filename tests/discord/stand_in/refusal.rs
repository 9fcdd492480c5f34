//! The ways in which Discord says no.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    BadToken,
    UnknownRoute,
    UnknownChannel,
    UnknownMessage,
    UnknownEmoji,
    /// Also the answer to a first response that comes too late.
    UnknownInteraction,
    AlreadyAcknowledged,
    MissingPermissions,
    CannotReadHistory,
    /// The body breaks the rule that is named.
    Invalid(&'static str),
}

impl Refusal {
    /// The HTTP status, and Discord's own code.
    pub(super) const fn codes(self) -> (u16, u32) {
        match self {
            Self::BadToken => (401, 0),
            Self::UnknownRoute => (404, 0),
            Self::UnknownChannel => (404, 10_003),
            Self::UnknownMessage => (404, 10_008),
            Self::UnknownEmoji => (400, 10_014),
            Self::UnknownInteraction => (404, 10_062),
            Self::AlreadyAcknowledged => (400, 40_060),
            Self::MissingPermissions => (403, 50_013),
            Self::CannotReadHistory => (400, 160_002),
            Self::Invalid(_) => (400, 50_035),
        }
    }

    pub(super) const fn unless(self, is_fine: bool) -> Result<(), Self> {
        if is_fine { Ok(()) } else { Err(self) }
    }
}

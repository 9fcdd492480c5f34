//! The five kinds of wait.

/// The shape of a reading's unfinished part.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum WaitKind {
    /// Two neighbours, open at both ends: `45`.
    Ryanmen,
    /// A run without its middle: `46`.
    Kanchan,
    /// Two neighbours at the edge: `12`.
    Penchan,
    /// One of two pairs, to become a triplet.
    Shanpon,
    /// A single tile, to become the pair.
    Tanki,
}

impl WaitKind {
    pub(crate) const ALL: [Self; 5] =
        [Self::Ryanmen, Self::Kanchan, Self::Penchan, Self::Shanpon, Self::Tanki];

    pub(crate) const fn key(self) -> &'static str {
        ["ryanmen", "kanchan", "penchan", "shanpon", "tanki"][self as usize]
    }
}

//! The bounds on what is read as a hand.

/// The most characters that one hand or win may take.
pub(crate) const MAX_CHARS: usize = 1000;

/// Fewer tiles than this are more likely a number than a hand.
pub(crate) const FEWEST_TILES: usize = 4;

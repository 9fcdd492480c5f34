//! A hand as it was written, before validation.

use super::write::Style;
use crate::mahjong::{Hand, Words};

/// A hand and the words that came with it, which may not agree.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Setup {
    pub hand: Hand,
    pub words: Words,
    /// The style in which the hand was typed, which replies use to write it back.
    pub style: Style,
}

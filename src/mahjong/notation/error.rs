//! The errors of reading a written hand.

use super::Key;
use crate::mahjong::{Call, IllegalHand, Tile};

/// Text that is not a legal hand. Its message names the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct ParseHandError(pub(super) Misread);

/// A character or a word of the input, as it was typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mark {
    pub text: String,
    /// Counted in characters, from 1.
    pub position: usize,
}

/// A fault that one character or word can be blamed for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Typo {
    #[error("is not part of any notation")]
    Unknown,
    #[error("is not a word, though {0:?} is")]
    Misspelt(&'static str),
    #[error("is a local yaku, which is not scored")]
    LocalYaku,
    #[error("contradicts another word")]
    Denied,
    #[error("needs a number of han beside it")]
    #[cfg_attr(not(feature = "bot"), expect(dead_code))]
    NoHan,
    #[error("starts a word that needs a space on each side")]
    RunOnWord,
    #[error("has no suit")]
    NoSuit,
    #[error("is a suit without digits")]
    NoDigits,
    #[error("is no honour: they run from 1z to 7z")]
    NoSuchHonour,
    #[error("could be a suit or an honour")]
    Ambiguous,
    #[error("marks a red tile that is not a five")]
    RedNotFive,
    #[error("is a call mark; write melds as in `pon 222z`")]
    CallMark,
    #[error("starts an emoji that is not named for a tile")]
    Emoji,
    #[error("is a bracket without its partner")]
    Bracket,
    #[error("must be followed by the one drawn tile")]
    Drawn,
}

/// Why some text cannot be read as a hand and its words.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Misread {
    #[error("there are no tiles")]
    Empty,
    #[error("the text is longer than {} characters", super::MAX_CHARS)]
    TooLong,
    #[error("{:?} at character {} {}", .1.text, .1.position, .0)]
    At(Typo, Mark),
    /// The tiles make no meld. `call` is `None` if they stood in brackets, without a call word.
    #[error("{tiles:?} is not a {}", call.map_or("meld", Call::word))]
    Meld { call: Option<Call>, tiles: Vec<Tile> },
    #[error("{} has a value it cannot take", .0.into_str())]
    Value(Key),
    #[error("{} is given two values", .0.into_str())]
    Repeated(Key),
    #[error(transparent)]
    Illegal(#[from] IllegalHand),
}

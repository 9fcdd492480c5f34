//! The words that may stand beside tiles, and how to find them in text.

mod dictionary;
mod keyed;
mod spelling;
mod terms;

pub(crate) use dictionary::Script;
#[cfg(feature = "bot")]
pub(super) use dictionary::dictionary;
pub(super) use keyed::{count_before_key, past_sign, with_value};
#[cfg(feature = "bot")]
pub(super) use keyed::{number_at, past_spaces};
#[cfg(feature = "bot")]
pub(super) use spelling::longest;
#[cfg(feature = "bot")]
pub(crate) use spelling::{is_a_misspelt_circumstance, is_key, spellings_of_yaku};
pub(super) use spelling::{nearest, starts_with_any, term_at};
pub(super) use terms::Term;
#[cfg(feature = "bot")]
pub(super) use terms::Unit;
pub(crate) use terms::{Key, Value, ValueKind, Word};

/// Stands for the discards of a riichi that are not told.
pub(super) const UNKNOWN_RIVER: &str = "?";

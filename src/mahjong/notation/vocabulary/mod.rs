//! The words that may stand beside tiles, and how to find them in text.

mod dictionary;
mod keyed;
mod spelling;
mod terms;

pub(crate) use dictionary::Script;
pub(super) use dictionary::dictionary;
pub(super) use keyed::{count_before_key, number_at, past_sign, past_spaces, with_value};
pub(crate) use spelling::{is_key, spellings_of_yaku};
pub(super) use spelling::{longest, nearest, starts_with_any, term_at};
pub(crate) use terms::{Key, Value, ValueKind, Word};
pub(super) use terms::{Term, Unit};

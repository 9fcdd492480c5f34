//! The error of parsing any public value that is not a hand or a tile.

use std::fmt::Display;

use super::notation::Misread;

/// Text that is not the value which was asked for. Its message names the cause.
///
/// ```
/// let error = "up".parse::<machi::mahjong::Wind>().unwrap_err();
/// assert_eq!(error.to_string(), r#""up" is not a wind"#);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct ParseError(Cause);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Cause {
    #[error("{text:?} is not {expected}")]
    Not { expected: &'static str, text: String },
    #[error(transparent)]
    Misread(Misread),
}

impl ParseError {
    pub(crate) fn not(expected: &'static str, text: &str) -> Self {
        Self(Cause::Not { expected, text: text.to_owned() })
    }

    pub(crate) const fn misread(cause: Misread) -> Self {
        Self(Cause::Misread(cause))
    }

    /// The one of `values` that prints as `text`, in any case. The error names what was `expected`.
    pub(crate) fn find<T: Display>(
        text: &str,
        values: impl IntoIterator<Item = T>,
        expected: &'static str,
    ) -> Result<T, Self> {
        for value in values {
            if value.to_string().eq_ignore_ascii_case(text.trim()) {
                return Ok(value);
            }
        }
        Err(Self::not(expected, text))
    }
}

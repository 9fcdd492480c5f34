//! Reads the files that `read` and `review` are given, and reports those that are of no use.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use super::batch::Format;
use super::complain;
use super::json::{self, ErrorObject};
use crate::mistake::Mistake;
use crate::presenter::Presenter;

/// Why a file gave nothing: the `kind` for JSON, and a message.
pub(super) struct Refusal {
    kind: &'static str,
    message: String,
}

/// Gives the file's bytes to `understand`, unless there are more than `most_bytes`.
pub(super) fn read<T>(
    path: &Path,
    most_bytes: usize,
    presenter: &Presenter,
    understand: impl FnOnce(&[u8]) -> Result<T, Mistake>,
) -> Result<T, Refusal> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(most_bytes as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| Refusal { kind: "unreadable", message: error.to_string() })?;
    let is_too_large = bytes.len() > most_bytes;
    let outcome =
        if is_too_large { Err(Mistake::FileTooLarge(most_bytes)) } else { understand(&bytes) };
    outcome.map_err(|mistake| Refusal {
        kind: json::kind(&mistake),
        message: presenter.cause(&mistake).to_string(),
    })
}

pub(super) fn complain_of(path: &Path, message: &str) {
    complain(format!("{}: {message}", path.to_string_lossy().escape_debug()));
}

impl Refusal {
    pub fn report(self, path: &Path, format: Format, out: &mut impl Write) -> io::Result<()> {
        if let Format::Text = format {
            complain_of(path, &self.message);
            return Ok(());
        }
        json::write_line(
            out,
            &ErrorObject::of_kind(&path.to_string_lossy(), self.kind, self.message),
        )
    }
}

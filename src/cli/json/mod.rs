//! The JSON that `solve`, `score`, `need`, `review` and `read` print. Scripts rely on these keys: add,
//! but never rename.
//!
//! Each object is a struct whose fields are its keys, in order.

mod failure;
mod needs;
mod pictured;
mod reviewed;
mod scored;
mod solved;
mod tiles;

use std::io::{self, Write};

use serde::Serialize;

pub(super) use failure::{ErrorObject, kind};
pub(super) use needs::Needs;
pub(super) use pictured::Pictured;
pub(super) use reviewed::Reviewed;
pub(super) use scored::ScoreAnswer;
pub(super) use solved::Solved;

pub(super) fn write_line(out: &mut impl Write, object: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, object)?;
    out.write_all(b"\n")
}

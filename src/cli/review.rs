//! `machi review`: the waits and wins of each log.

use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use jiff::Timestamp;

use super::batch::Format;
use super::complain;
use super::json::{self, ErrorObject, Reviewed};
use crate::config::Settings;
use crate::handler::solve_moment;
use crate::mistake::Mistake;
use crate::presenter::Presenter;
use crate::replay::{MOST_BYTES, Replay};
use crate::terminal::plain_text;

/// Prints the review of each file. Returns whether every file was replayed to its end.
pub(super) fn run(format: Format, files: &[PathBuf], settings: &Settings) -> io::Result<bool> {
    let (presenter, mut out) = (Presenter::new(settings), BufWriter::new(io::stdout().lock()));
    let mut all_good = true;
    for path in files {
        let (input, replay) = (path.to_string_lossy(), read(path, &presenter));
        all_good &= replay.as_ref().is_ok_and(|it| it.fault.is_none());
        match (replay, format) {
            (Ok(replay), Format::Json) => {
                json::write_line(&mut out, &Reviewed::new(&input, &replay, &presenter))?
            }
            (Ok(replay), Format::Text) => write_text(&mut out, &replay, &presenter)?,
            (Err((kind, message)), Format::Json) => {
                json::write_line(&mut out, &ErrorObject::of_kind(&input, kind, message))?
            }
            (Err((_, message)), Format::Text) => {
                complain(format!("{}: {message}", input.escape_debug()))
            }
        }
        out.flush()?;
    }
    Ok(all_good)
}

/// Reads and replays a log. An error is a pair of the JSON `kind` and the message.
fn read(path: &Path, presenter: &Presenter) -> Result<Replay, (&'static str, String)> {
    let mut bytes = Vec::new();
    let read =
        File::open(path).and_then(|file| file.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes));
    let replay = match read.map_err(|error| ("unreadable", error.to_string()))? {
        length if length > MOST_BYTES => Err(Mistake::FileTooLarge(MOST_BYTES)),
        _ => Replay::read(&bytes).map_err(Mistake::Log),
    };
    replay.map_err(|mistake| (json::kind(&mistake), presenter.cause(&mistake).to_string()))
}

fn write_text(out: &mut impl Write, replay: &Replay, presenter: &Presenter) -> io::Result<()> {
    let pages = (0..replay.names.len()).flat_map(|seat| {
        replay
            .moments_of(seat)
            .map(|(round, moment)| solve_moment(presenter, replay, round, moment))
    });
    let mut replies = [presenter.review_summary(replay)].into_iter().chain(pages);
    replies.try_for_each(|reply| {
        writeln!(out, "{}", plain_text(&reply, presenter, Timestamp::UNIX_EPOCH))
    })
}

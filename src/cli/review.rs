//! `machi review`: the key moments and the waits of each log.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use jiff::Timestamp;

use super::batch::Format;
use super::files;
use super::json::{self, Reviewed};
use crate::config::Settings;
use crate::handler::solve_moment;
use crate::mistake::Mistake;
use crate::presenter::Presenter;
use crate::replay::{Chapter, MOST_BYTES, Occasion, Replay};
use crate::terminal::plain_text;

/// Prints the review of each file. Returns whether every file was replayed to its end.
pub(super) fn run(format: Format, paths: &[PathBuf], settings: &Settings) -> io::Result<bool> {
    let presenter = Presenter::new(settings);
    let mut out = BufWriter::new(io::stdout().lock());
    let mut all_good = true;
    for path in paths {
        let input = path.to_string_lossy();
        let replay = files::read(path, MOST_BYTES, &presenter, |bytes| {
            Replay::read(bytes).map_err(Mistake::Log)
        });
        all_good &= replay.as_ref().is_ok_and(|it| it.fault.is_none());
        match (replay, format) {
            (Ok(replay), Format::Json) => {
                json::write_line(&mut out, &Reviewed::new(&input, &replay, &presenter))?
            }
            (Ok(replay), Format::Text) => write_text(&mut out, &replay, &presenter)?,
            (Err(refusal), _) => refusal.report(path, format, &mut out)?,
        }
        out.flush()?;
    }
    Ok(all_good)
}

fn write_text(out: &mut impl Write, replay: &Replay, presenter: &Presenter) -> io::Result<()> {
    let summary = presenter.review_summary(replay, None);
    writeln!(out, "{}", plain_text(&summary, presenter, Timestamp::UNIX_EPOCH))?;
    for chapter in [Chapter::KeyMoments, Chapter::Waits] {
        for seat in 0..replay.names.len() {
            for (round, moment) in replay.pages(seat, chapter) {
                // Every wait is printed once, with the other waits.
                if chapter == Chapter::KeyMoments && matches!(moment.occasion, Occasion::Wait(_)) {
                    continue;
                }
                let page = solve_moment(presenter, replay, round, moment);
                writeln!(out, "{}", plain_text(&page, presenter, Timestamp::UNIX_EPOCH))?;
            }
        }
    }
    Ok(())
}

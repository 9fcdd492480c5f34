//! `machi read`: the hand in each picture.

use std::io::{self, Write};
use std::path::PathBuf;

use super::batch::Format;
use super::{files, json};
use crate::config::Settings;
use crate::mistake::Mistake;
use crate::presenter::Presenter;
use crate::vision;

/// Prints the hand of each file. Returns whether every file had one.
pub(super) fn run(format: Format, paths: &[PathBuf], settings: &Settings) -> io::Result<bool> {
    let presenter = Presenter::new(settings);
    let mut out = io::stdout().lock();
    let mut all_good = true;
    for path in paths {
        let sighting = files::read(path, vision::MOST_BYTES, &presenter, |bytes| {
            vision::read(bytes).map_err(Mistake::Picture)
        });
        match (sighting, format) {
            (Ok(sighting), Format::Json) => {
                let input = &path.to_string_lossy();
                json::write_line(&mut out, &json::Pictured::new(input, &sighting))?;
            }
            (Ok(sighting), Format::Text) => {
                writeln!(out, "{}", sighting.text())?;
                if let Some(doubts) = presenter.doubts(&sighting) {
                    files::complain_of(path, &doubts.to_string());
                }
            }
            (Err(refusal), _) => {
                all_good = false;
                refusal.report(path, format, &mut out)?;
            }
        }
    }
    Ok(all_good)
}

//! Plays machi's own games, and writes the figures in `config/`. See docs/figures.md.

use std::{env, fs, io};

use machi::fitting;

fn main() -> io::Result<()> {
    let mut report = |line: &str| println!("{line}");
    match env::args().nth(1).as_deref() {
        None => {
            let files = fitting::fit(&mut report);
            fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/config/advice.toml"), files.advice)?;
            fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/config/danger.toml"), files.danger)
        }
        Some("trial") => {
            fitting::trial(&mut report);
            Ok(())
        }
        Some(_) => Err(io::Error::other("usage: fit [trial]")),
    }
}

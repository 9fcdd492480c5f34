//! Prepares what the crate embeds: the lists of languages and, for the bot, the tile sprites.
//!
//! In `sprites`, a `Painter` makes a full-colour `Painting` of each tile and glyph. `atlas` reduces
//! the paintings to the colours of `palette`, and writes them to `OUT_DIR` for
//! `src/picture/atlas.rs` to include.

#[cfg(feature = "bot")]
mod atlas;
#[cfg(feature = "bot")]
mod palette;
#[cfg(feature = "bot")]
mod sprites;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    println!("cargo:rerun-if-changed=build");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    #[cfg(feature = "bot")]
    atlas::write(&out)?;
    list_languages("locales", ".ftl", &out)?;
    list_languages("notation", ".toml", &out)
}

/// Lists each language's code and file in a folder of `config`, so that a new language needs no
/// Rust. English is first.
fn list_languages(folder: &str, extension: &str, out: &Path) -> Result<()> {
    println!("cargo:rerun-if-changed=config/{folder}");
    let mut codes = Vec::new();
    for entry in fs::read_dir(Path::new("config").join(folder))? {
        let name = entry?.file_name();
        codes.extend(name.to_string_lossy().strip_suffix(extension).map(str::to_owned));
    }
    codes.sort_by_key(|code| (code != "en", code.clone()));
    let entry = |code| {
        let path = format!("/config/{folder}/{code}{extension}");
        format!("({code:?}, include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?}))),")
    };
    let entries: String = codes.iter().map(entry).collect();
    Ok(fs::write(out.join(format!("{folder}.rs")), format!("&[{entries}]"))?)
}

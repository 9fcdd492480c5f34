//! Prepares what the binary embeds: the tile sprites, and the list of locales.

mod atlas;
mod palette;
mod sprites;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    println!("cargo:rerun-if-changed=build");
    println!("cargo:rerun-if-changed=config/locales");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    atlas::write(&out)?;
    write_locales(&out)
}

/// Lists every `config/locales/CODE.ftl`, so that a new language needs no Rust. English is first.
fn write_locales(out: &Path) -> Result<()> {
    let mut codes = Vec::new();
    for entry in fs::read_dir("config/locales")? {
        let name = entry?.file_name();
        codes.extend(name.to_string_lossy().strip_suffix(".ftl").map(str::to_owned));
    }
    codes.sort_by_key(|code| (code != "en", code.clone()));
    let entry = |code| {
        let path = format!("concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/config/locales/{code}.ftl\")");
        format!("({code:?}, include_str!({path})),")
    };
    let entries: String = codes.iter().map(entry).collect();
    Ok(fs::write(out.join("locales.rs"), format!("&[{entries}]"))?)
}

//! Lists the languages in `config/`, for the crate to embed.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    println!("cargo:rerun-if-changed=build");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    list_languages("locales", &out)?;
    list_languages("notation", &out)
}

/// Lists each language's code and text in a folder of `config`, so that a new language needs no
/// Rust. A language is one file, or a folder whose files are joined. English is first.
fn list_languages(folder: &str, out: &Path) -> Result<()> {
    println!("cargo:rerun-if-changed=config/{folder}");
    let mut languages = visible_entries(&Path::new("config").join(folder))?;
    languages.sort_by_key(|language| code_of(language) != "en");

    let mut entries = String::new();
    for language in languages {
        let code = code_of(&language);
        let files = if language.is_dir() { visible_entries(&language)? } else { vec![language] };
        let mut text = String::new();
        for file in files {
            text += &fs::read_to_string(file)?;
            text.push('\n');
        }
        entries += &format!("({code:?}, {text:?}),");
    }
    Ok(fs::write(out.join(format!("{folder}.rs")), format!("&[{entries}]"))?)
}

/// A folder's entries in order of name, without hidden ones such as an editor's swap files.
fn visible_entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if !entry.file_name().to_string_lossy().starts_with('.') {
            paths.push(entry.path());
        }
    }
    paths.sort();
    Ok(paths)
}

fn code_of(language: &Path) -> String {
    language.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

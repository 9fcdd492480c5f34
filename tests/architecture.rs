//! Holds the code to the table in ARCHITECTURE.md.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::io::Result;
use std::path::{Path, PathBuf};

use regex::Regex;

/// Each library, and the one place that may know it.
const CONFINED: [(&str, &str); 5] = [
    ("serenity::", "src/discord/"),
    ("tokio::", "src/discord/"),
    ("rusqlite::", "src/store/"),
    ("fluent_bundle::", "src/locale.rs"),
    ("xiangting::", "src/solver/efficiency.rs"),
];

/// Each module's row, counted from the top.
fn rows() -> Result<HashMap<String, usize>> {
    let manual = fs::read_to_string("ARCHITECTURE.md")?;
    let cells = manual.lines().filter_map(|line| line.strip_prefix("| `")?.split('|').next());
    let modules = |(row, cell): (usize, &str)| {
        cell.split([',', '`', ' '])
            .filter(|name| !name.is_empty())
            .map(|name| (name.to_owned(), row))
            .collect::<Vec<_>>()
    };
    Ok(cells.enumerate().flat_map(modules).collect())
}

/// Every source file under `folder`, without its tests.
fn sources(folder: &Path) -> Result<Vec<(PathBuf, String)>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.file_stem().is_some_and(|stem| {
            ["tests", "testing", "lib", "benchmarks"].iter().any(|it| stem == *it)
        }) {
            continue;
        } else if path.is_dir() {
            found.extend(sources(&path)?);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let text = fs::read_to_string(&path)?;
            found.push((path, text.split("mod tests {").next().unwrap_or_default().to_owned()));
        }
    }
    Ok(found)
}

#[test]
fn a_module_imports_only_from_the_rows_below_its_own() -> Result<()> {
    let (rows, import) = (rows()?, Regex::new(r"crate::(\{[^}]*|\w+)").unwrap());
    let mut checked = 0;
    for (path, text) in sources(Path::new("src"))? {
        let own = path.iter().nth(1).unwrap().to_str().unwrap().trim_end_matches(".rs");
        let own_row = rows.get(own).unwrap_or_else(|| panic!("{own} is not in ARCHITECTURE.md"));
        for found in import.captures_iter(&text) {
            for used in found[1]
                .split(['{', ',', ' ', '\n'])
                .filter(|used| !used.is_empty() && *used != own)
            {
                assert!(rows.get(used) > Some(own_row), "{} imports {used}", path.display());
                checked += 1;
            }
        }
    }
    assert!(checked > 100, "only {checked} imports were found");
    Ok(())
}

#[test]
fn libraries_the_clock_and_randomness_stay_where_they_belong() -> Result<()> {
    let rows = rows()?;
    for (path, text) in sources(Path::new("src"))? {
        for (library, home) in CONFINED {
            assert!(
                path.starts_with(home) || !text.contains(library),
                "{} uses {library}",
                path.display()
            );
        }
        let own = path.iter().nth(1).unwrap().to_str().unwrap().trim_end_matches(".rs");
        if rows[own] >= rows["handler"] {
            let ambient = ["::now()", "rand::rng", "rand::random", "make_rng"]
                .into_iter()
                .find(|it| text.contains(it));
            assert_eq!(ambient, None, "in {}", path.display());
        }
        assert!(text.starts_with("//! "), "{} does not open with its job", path.display());
    }
    Ok(())
}

/// Solving, marking and dealing are free functions, so a module that names only types does none.
#[test]
fn the_presenter_only_words_what_it_is_given() -> Result<()> {
    let import = Regex::new(r"\b(solver|quiz)::(\{[^}]*|\w+)").unwrap();
    let constructor = Regex::new(r"\b(Core|Named|Shape|Problem)::[a-z]").unwrap();
    let mut checked = 0;
    for (path, text) in sources(Path::new("src/presenter"))? {
        for found in import.captures_iter(&text) {
            for name in found[2].split(['{', ',', ' ', '\n']).filter(|name| !name.is_empty()) {
                assert!(name.starts_with(char::is_uppercase), "{} uses {name}", path.display());
                checked += 1;
            }
        }
        assert!(!constructor.is_match(&text), "{} works something out", path.display());
    }
    assert!(checked > 20, "only {checked} imports were found");
    Ok(())
}

/// The names in each `use` of `text` that starts with one of `prefixes`.
fn imported(text: &str, prefixes: &str) -> HashSet<String> {
    let import =
        Regex::new(&format!(r"use (?:{prefixes})::([^;]*);")).expect("the pattern is valid");
    let (mut names, word) = (HashSet::new(), Regex::new(r"\w+").expect("the pattern is valid"));
    for found in import.captures_iter(text) {
        names.extend(word.find_iter(&found[1]).map(|name| name.as_str().to_owned()));
    }
    names
}

/// A file is imported by its own name, or by any name that its folder's `mod.rs` takes from it.
#[test]
fn no_two_files_of_a_folder_import_each_other() -> Result<()> {
    let (mut cycles, mut checked) = (Vec::new(), 0);
    let sources = sources(Path::new("src"))?;
    for (root, root_text) in sources.iter().filter(|(path, _)| path.ends_with("mod.rs")) {
        let folder = root.parent().unwrap();
        let module = folder.to_str().unwrap().replace("src", "crate").replace('/', "::");
        let mut files = Vec::new();
        for (path, text) in
            sources.iter().filter(|(path, _)| path.parent() == Some(folder) && path != root)
        {
            let stem = path.file_stem().unwrap().to_str().unwrap();
            let mut offers = imported(root_text, &format!("(?:self::)?{stem}"));
            offers.insert(stem.to_owned());
            files.push((path, offers, imported(text, &format!("super|{module}"))));
        }
        for (index, (path, offers, takes)) in files.iter().enumerate() {
            for (other, other_offers, other_takes) in &files[..index] {
                checked += usize::from(!takes.is_disjoint(other_offers));
                if !takes.is_disjoint(other_offers) && !other_takes.is_disjoint(offers) {
                    cycles.push(format!("{path:?} and {other:?}"));
                }
            }
        }
    }
    assert!(cycles.is_empty(), "{cycles:#?}");
    assert!(checked > 50, "only {checked} imports were found");
    Ok(())
}

//! Holds the code to ARCHITECTURE.md: its table of modules, and its rule against circles.

use std::collections::{BTreeMap, BTreeSet, HashMap, VecDeque};
use std::fs;
use std::io::Result;
use std::path::Path;
use std::sync::LazyLock;

use regex::{Regex, RegexBuilder};

/// Each library, and the one module that may know it.
const CONFINED: [(&str, &str); 5] = [
    ("serenity::", "discord"),
    ("tokio::", "discord"),
    ("rusqlite::", "store"),
    ("fluent_bundle::", "locale"),
    ("xiangting::", "solver::efficiency"),
];
/// The calls that read the clock or take randomness from the system.
const AMBIENT: [&str; 4] = ["::now()", "rand::rng", "rand::random", "make_rng"];
/// The files and folders that are no part of the bot's layers.
const UNCHECKED: [&str; 4] = ["tests", "testing", "lib", "benchmarks"];

static MACHI: LazyLock<Crate> = LazyLock::new(|| {
    let mut machi = Crate::default();
    machi.read_folder(Path::new("src"), &[]).expect("the source can be read");
    machi
});
static USE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?m)^\s*(?:pub(?:\([\w: ]*\))? )?use ([\w\s:{},*]*);"));
static USE_TOKEN: LazyLock<Regex> = LazyLock::new(|| pattern(r"\w+|[{},*]"));
static INLINE_PATH: LazyLock<Regex> = LazyLock::new(|| pattern(r"\w+(?:::\w+)+"));

/// Patterns are ASCII, since a Unicode word boundary is very slow in Japanese text.
fn pattern(text: &str) -> Regex {
    RegexBuilder::new(text).unicode(false).build().expect("the pattern is valid")
}

/// The parts of a path such as `solver::scoring`.
type Segments = Vec<String>;

fn segments(path: &str) -> Segments {
    path.split("::").map(str::to_owned).collect()
}

/// One source file, without its tests.
struct Module {
    text: String,
    /// Every path that the file writes, in a `use` or inline.
    paths: Vec<Segments>,
    /// The path behind each name that the file imports, and so may pass on.
    imports: HashMap<String, Segments>,
}

impl Module {
    fn read(source: &str) -> Self {
        let text = source.split("mod tests {").next().unwrap_or_default();
        let mut module = Self { text: text.to_owned(), paths: Vec::new(), imports: HashMap::new() };
        let code = without_comments(text);
        for found in USE.captures_iter(&code) {
            module.read_use_tree(&found[1]);
        }
        for found in INLINE_PATH.find_iter(&USE.replace_all(&code, "")) {
            module.paths.push(segments(found.as_str()));
        }
        module
    }

    /// Notes each leaf of a tree such as `super::{a, b::{self, C as D}}`.
    fn read_use_tree(&mut self, tree: &str) {
        let mut path = Segments::new();
        // The length of `path` at each brace that is still open.
        let mut branches = Vec::new();
        for token in USE_TOKEN.find_iter(&format!("{tree},")) {
            match token.as_str() {
                "{" => branches.push(path.len()),
                end @ ("," | "}") => {
                    let branch = branches.last().copied().unwrap_or(0);
                    if path.len() > branch {
                        self.note_import(&path);
                    }
                    if end == "}" {
                        branches.pop();
                    }
                    path.truncate(branches.last().copied().unwrap_or(0));
                }
                word => path.push(word.to_owned()),
            }
        }
    }

    fn note_import(&mut self, words: &[String]) {
        let mut path = words.to_vec();
        let mut alias = None;
        if let Some(at) = words.iter().position(|word| word == "as") {
            alias = words.last();
            path.truncate(at);
        }
        path.pop_if(|last| last == "self");
        if let Some(name) = alias.or(path.last()) {
            self.imports.insert(name.clone(), path.clone());
        }
        self.paths.push(path);
    }
}

fn without_comments(text: &str) -> String {
    let code: Vec<&str> = text.lines().filter(|it| !it.trim_start().starts_with("//")).collect();
    code.join("\n")
}

/// The modules of a crate, by their paths from its root.
#[derive(Default)]
struct Crate(BTreeMap<Segments, Module>);

/// For each file or subfolder, those beside it that it uses.
type Uses = BTreeMap<Segments, BTreeSet<Segments>>;

impl Crate {
    fn made_up(sources: &[(&str, &str)]) -> Self {
        Self(sources.iter().map(|(name, text)| (segments(name), Module::read(text))).collect())
    }

    fn read_folder(&mut self, folder: &Path, parent: &[String]) -> Result<()> {
        for entry in fs::read_dir(folder)? {
            let path = entry?.path();
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            if UNCHECKED.contains(&&*stem) {
                continue;
            }
            let mut name = parent.to_vec();
            if stem != "mod" {
                name.push(stem.into_owned());
            }
            if path.is_dir() {
                self.read_folder(&path, &name)?;
            } else if path.extension().is_some_and(|extension| extension == "rs") {
                self.0.insert(name, Module::read(&fs::read_to_string(&path)?));
            }
        }
        Ok(())
    }

    /// The module that defines what `path` names in the module `user`, however often the name is
    /// passed on. A name from another crate counts as defined by the module that imports it.
    fn home_of(&self, user: &[String], path: &[String]) -> Segments {
        let mut home = user.to_vec();
        for (index, segment) in path.iter().enumerate() {
            let child = [&home, &path[index..=index]].concat();
            if segment == "crate" {
                home.clear();
            } else if segment == "super" {
                home.pop();
            } else if self.0.contains_key(&child) {
                home = child;
            } else if let Some(imported) = self.import_in(&home, segment) {
                return self.home_of(&home, &[imported, &path[index + 1..]].concat());
            } else if segment != "self" {
                break;
            }
        }
        home
    }

    fn import_in(&self, module: &[String], name: &str) -> Option<&[String]> {
        let path = self.0.get(module)?.imports.get(name)?;
        // `use say;` passes on a macro of the module's own, and would lead back to itself.
        if path[0] == name { None } else { Some(path) }
    }

    /// A subfolder uses whatever its files use. A `mod.rs` is its folder, and stands beside none of
    /// the folder's files.
    fn uses(&self) -> Uses {
        let mut uses = Uses::new();
        for (user, module) in &self.0 {
            for path in &module.paths {
                let home = self.home_of(user, path);
                if let Some(fork) = user.iter().zip(&home).position(|(left, right)| left != right) {
                    uses.entry(user[..=fork].to_vec()).or_default().insert(home[..=fork].to_vec());
                }
            }
        }
        uses
    }
}

/// One circle through each file or subfolder that lies on any.
fn circles(uses: &Uses) -> Vec<String> {
    let mut circles = Vec::new();
    let mut reported = BTreeSet::new();
    for start in uses.keys() {
        if !reported.contains(start)
            && let Some(circle) = shortest_circle(uses, start)
        {
            let names: Vec<String> = circle.iter().map(|member| member.join("::")).collect();
            circles.push(names.join(" → "));
            reported.extend(circle);
        }
    }
    circles
}

fn shortest_circle<'a>(uses: &'a Uses, start: &'a Segments) -> Option<Vec<&'a Segments>> {
    let mut reached = BTreeSet::new();
    let mut trails = VecDeque::from([vec![start]]);
    while let Some(trail) = trails.pop_front() {
        let Some(used) = uses.get(*trail.last()?) else { continue };
        for next in used {
            let mut longer = trail.clone();
            longer.push(next);
            if next == start {
                return Some(longer);
            }
            if reached.insert(next) {
                trails.push_back(longer);
            }
        }
    }
    None
}

/// Each module's row in the table, counted from the top.
fn rows() -> Result<HashMap<String, usize>> {
    let mut rows = HashMap::new();
    for (row, line) in fs::read_to_string("ARCHITECTURE.md")?.lines().enumerate() {
        let Some(cells) = line.strip_prefix("| `") else { continue };
        let first_cell = cells.split('|').next().unwrap_or_default();
        for name in first_cell.split([',', '`', ' ']).filter(|name| !name.is_empty()) {
            rows.insert(name.to_owned(), row);
        }
    }
    Ok(rows)
}

#[test]
fn a_module_imports_only_from_the_rows_below_its_own() -> Result<()> {
    let rows = rows()?;
    let mut checked = 0;
    for (user, used) in MACHI.uses() {
        let [user] = &user[..] else { continue };
        assert!(rows.contains_key(user), "{user} is not in ARCHITECTURE.md");
        for used in used {
            assert!(rows.get(&used[0]) > rows.get(user), "{user} imports {}", used[0]);
            checked += 1;
        }
    }
    assert!(checked > 100, "only {checked} imports were found");
    Ok(())
}

#[test]
fn libraries_the_clock_and_randomness_stay_where_they_belong() -> Result<()> {
    let rows = rows()?;
    for (name, module) in &MACHI.0 {
        for (library, home) in CONFINED {
            let is_at_home = name.starts_with(&segments(home));
            assert!(is_at_home || !module.text.contains(library), "{name:?} uses {library}");
        }
        let Some(&row) = rows.get(&name[0]) else { panic!("{name:?} is not in ARCHITECTURE.md") };
        if row >= rows["handler"] {
            for call in AMBIENT {
                assert!(!module.text.contains(call), "{name:?} calls {call}");
            }
        }
    }
    Ok(())
}

#[test]
fn every_file_opens_with_its_job() {
    for (name, module) in &MACHI.0 {
        assert!(module.text.starts_with("//! "), "{name:?} does not open with its job");
    }
}

/// Solving, marking and dealing are free functions, so a module that names only types does none.
#[test]
fn the_presenter_only_words_what_it_is_given() {
    let constructor = pattern(r"\b(Core|Named|Shape|Problem)::[a-z]");
    let mut checked = 0;
    for (name, module) in &MACHI.0 {
        if name[0] != "presenter" {
            continue;
        }
        for path in &module.paths {
            let Some(at) = path.iter().position(|it| it == "solver" || it == "quiz") else {
                continue;
            };
            if let Some(item) = path.get(at + 1) {
                assert!(item.starts_with(char::is_uppercase), "{name:?} uses {item}");
                checked += 1;
            }
        }
        assert!(!constructor.is_match(&module.text), "{name:?} works something out");
    }
    assert!(checked > 20, "only {checked} imports were found");
}

#[test]
fn the_files_and_subfolders_of_a_folder_form_no_circle() {
    let uses = MACHI.uses();
    let circles = circles(&uses);
    assert!(circles.is_empty(), "{circles:#?}");
    assert!(uses.len() > 100, "only {} modules were found to use another", uses.len());
}

/// The names that a glob passes on cannot be followed, and could hide a circle.
#[test]
fn no_glob_is_passed_on_or_taken_from_a_parent() {
    let glob = pattern(r"(?m)^pub[\w:() ]* use [\w\s:{},]*\*|\buse super::\*");
    for (name, module) in &MACHI.0 {
        assert!(!glob.is_match(&module.text), "{name:?} hides names behind a glob");
    }
}

#[test]
fn a_circle_is_found_through_trees_inline_paths_and_names_passed_on() {
    let mut sources = [
        ("shop", "pub use till::drawer::{Coin as Money};"),
        ("shop::basket", "use super::{shelf::{self, Jar}, sign::Sign};"),
        ("shop::shelf", "fn price() -> crate::shop::Money { todo!() }"),
        ("shop::sign", "/// See [`super::basket`].\nmod tests { use super::super::basket; }"),
        ("shop::till", "pub mod drawer;"),
        ("shop::till::drawer", "fn ring_up() { super::super::basket::empty() }"),
    ];
    assert_eq!(
        circles(&Crate::made_up(&sources).uses()),
        ["shop::basket → shop::shelf → shop::till → shop::basket"]
    );

    sources[5].1 = "use crate::shop::sign::Sign;";
    assert!(circles(&Crate::made_up(&sources).uses()).is_empty());
}

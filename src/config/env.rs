//! The process's variables, with `.env` filling in the ones that are not set.

use std::collections::HashMap;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::{ConfigError, read_text};

const KNOWN: [&str; 9] = [
    "DISCORD_TOKEN",
    "MACHI_DATA_DIR",
    "MACHI_CONFIG",
    "HTTPS_PROXY",
    "https_proxy",
    "NO_PROXY",
    "no_proxy",
    "SSL_CERT_FILE",
    "RUST_LOG",
];

/// The length limit for a name in `.env`. Tokens are longer, so a warning never prints one as a
/// name.
const LONGEST_NAME: usize = 40;

#[derive(Default)]
pub(crate) struct Environment {
    process: HashMap<String, String>,
    file: HashMap<String, String>,
    /// A warning for each unknown variable in `.env`. They are not errors, because Docker Compose
    /// may share the file.
    pub warnings: Vec<String>,
}

impl Environment {
    pub fn load() -> Result<Self, ConfigError> {
        let mut process = HashMap::new();
        for name in KNOWN {
            match std::env::var(name) {
                Ok(value) => {
                    process.insert(name.to_owned(), value);
                }
                Err(std::env::VarError::NotPresent) => {}
                Err(_) => return Err(ConfigError::new(name, "is not valid UTF-8")),
            }
        }
        let path = Path::new(".env");
        match read_text(path) {
            Ok(text) => Self::new(process, &text),
            // A Python virtual environment is often a folder of this name.
            Err(error) if error.kind() == ErrorKind::NotFound || path.is_dir() => {
                Self::new(process, "")
            }
            Err(error) => Err(ConfigError::new(".env", error)),
        }
    }

    pub(super) fn new(process: HashMap<String, String>, dotenv: &str) -> Result<Self, ConfigError> {
        let mut env = Self { process, ..Self::default() };
        for (line, number) in dotenv.lines().map(str::trim).zip(1..) {
            if line.is_empty() || line.starts_with('#') {
                continue;
            }
            // dotenvy's own errors quote the line, which may hold the token.
            let origin = format!(".env, line {number}");
            let Some((name, value)) = parse_line(line) else {
                return Err(ConfigError::new(
                    &origin,
                    "expected NAME=value, with any quotes closed",
                ));
            };
            if !KNOWN.contains(&name.as_str()) {
                env.warnings
                    .push(format!("{origin}: {name} is not a setting of machi, and is ignored"));
            } else if !value.is_empty() {
                env.file.insert(name, value);
            }
        }
        Ok(env)
    }

    fn in_process(&self, name: &str) -> Option<&str> {
        let value = self.process.get(name)?.trim();
        if value.is_empty() { None } else { Some(value) }
    }

    /// The variable's value in the process, or else in `.env`. An empty value counts as not set.
    pub(super) fn get(&self, name: &str) -> Option<&str> {
        if let Some(value) = self.in_process(name) {
            return Some(value);
        }
        Some(self.file.get(name)?.trim())
    }

    /// Reads a variable as a path. A leading `~/` is expanded here, because no shell reads `.env`.
    pub(super) fn path(&self, name: &str) -> Option<PathBuf> {
        let path = self.get(name)?;
        if let Some(rest) = path.strip_prefix("~/")
            && let Some(home) = std::env::home_dir()
        {
            return Some(home.join(rest));
        }
        Some(path.into())
    }

    /// The variable's name for an error message, prefixed with `.env` if it was set there.
    pub(super) fn origin(&self, name: &str) -> String {
        if self.in_process(name).is_some() { name.to_owned() } else { format!(".env: {name}") }
    }
}

fn parse_line(line: &str) -> Option<(String, String)> {
    let (name, value) = line.split_once('=')?;
    let bare = without_comment(value).trim();
    // dotenvy parses like a shell, so values such as `Bot abc` and `C:\machi` need quoting first.
    let unquoted = bare.strip_prefix('"').and_then(|it| it.strip_suffix('"')).unwrap_or(bare);
    let is_literal = unquoted.contains([' ', '\t', '\\']) && !unquoted.contains(['\'', '"', '$']);
    let value = if is_literal { format!("'{unquoted}'") } else { value.trim().to_owned() };
    let line = format!("{}={value}", name.trim());
    let (name, value) = dotenvy::from_read_iter(line.as_bytes()).next()?.ok()?;
    if name.len() > LONGEST_NAME {
        return None;
    }
    Some((name, value))
}

/// A comment starts at a `#` that follows a space.
fn without_comment(value: &str) -> &str {
    for (at, _) in value.match_indices('#') {
        if value[..at].ends_with(char::is_whitespace) {
            return &value[..at];
        }
    }
    value
}

//! Typed settings, from the environment, `.env`, and TOML laid over the embedded defaults.

mod env;
mod file;
mod language;
mod settings;
#[cfg(test)]
mod tests;

use std::fmt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use encoding_rs::UTF_8;

pub(crate) use env::Environment;
pub(crate) use language::Language;
pub(crate) use settings::{Setting, Settings};

/// A file or variable that cannot be used. The message names it, and never holds a token.
#[derive(Debug, thiserror::Error)]
#[error("{origin}: {problem}")]
pub(crate) struct ConfigError {
    origin: String,
    problem: String,
}

impl ConfigError {
    fn new(origin: impl fmt::Display, problem: impl fmt::Display) -> Self {
        Self { origin: origin.to_string(), problem: problem.to_string() }
    }
}

/// The bot's secret. It cannot be printed by accident.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Token(String);

impl Token {
    /// Takes the token as people paste it: in quotes, or with `Bot ` in front.
    fn new(pasted: &str) -> Option<Self> {
        let unquoted = pasted.trim_matches(|c: char| c.is_whitespace() || "\"'“”‘’".contains(c));
        let token = match unquoted.split_once(char::is_whitespace) {
            Some((first, rest)) if first.eq_ignore_ascii_case("bot") => rest.trim(),
            _ => unquoted,
        };
        let is_plausible = !token.is_empty() && token.chars().all(|c| c.is_ascii_graphic());
        is_plausible.then(|| Self(token.to_owned()))
    }

    pub fn expose(&self) -> &str {
        &self.0
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(..)")
    }
}

/// How to reach Discord.
#[derive(Clone, Default)]
pub(crate) struct Network {
    pub proxy: Option<String>,
    pub no_proxy: Option<String>,
    pub certificates: Option<PathBuf>,
    pub request_timeout: Duration,
    pub stall_timeout: Duration,
}

#[derive(Clone)]
pub(crate) struct Config {
    pub token: Option<Token>,
    data_dir: Option<PathBuf>,
    /// What a server has until it changes something.
    pub settings: Settings,
    pub network: Network,
    pub log_filter: Option<String>,
}

impl Config {
    pub fn load(env: &Environment) -> Result<Self, ConfigError> {
        let bad_token = || {
            let problem = "is not a token: it holds a space or a character that no token has";
            ConfigError::new(env.origin("DISCORD_TOKEN"), problem)
        };
        let token = env.get("DISCORD_TOKEN").map(|it| Token::new(it).ok_or_else(bad_token));
        let platform_dir =
            || Some(directories::ProjectDirs::from("", "", "machi")?.data_dir().into());
        let mut config = Self {
            token: token.transpose()?,
            data_dir: env.path("MACHI_DATA_DIR").or_else(platform_dir),
            settings: Settings::blank(),
            network: Network {
                proxy: env.get("HTTPS_PROXY").or(env.get("https_proxy")).map(str::to_owned),
                no_proxy: env.get("NO_PROXY").or(env.get("no_proxy")).map(str::to_owned),
                certificates: env.path("SSL_CERT_FILE"),
                ..Network::default()
            },
            log_filter: env.get("RUST_LOG").map(str::to_owned),
        };
        file::apply(&mut config, include_str!("../../config/default.toml"), "config/default.toml")?;
        if let Some(path) = env.path("MACHI_CONFIG") {
            let origin = format!("{} (MACHI_CONFIG)", path.display());
            let text = read_text(&path).map_err(|error| ConfigError::new(&origin, error))?;
            file::apply(&mut config, &text, &origin)?;
        }
        Ok(config)
    }

    pub fn data_dir(&self) -> Result<&Path, ConfigError> {
        let problem = "is not set, and there is no home folder to fall back on";
        self.data_dir.as_deref().ok_or_else(|| ConfigError::new("MACHI_DATA_DIR", problem))
    }
}

fn read_text(path: &Path) -> std::io::Result<String> {
    decode(&std::fs::read(path)?).ok_or_else(|| std::io::Error::other("is not valid UTF-8"))
}

/// A file as editors save it, with any byte-order mark and line ending, unless it is in a code page.
pub(crate) fn decode(bytes: &[u8]) -> Option<String> {
    let (text, encoding, is_malformed) = UTF_8.decode(bytes);
    // Converting a marked file to UTF-16 gives it a second mark.
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    (!is_malformed || encoding != UTF_8).then_some(text)
}

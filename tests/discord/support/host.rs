//! The machine that a bot runs on: its folders and its environment.

use std::collections::HashMap;
use std::ffi::OsString;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use super::process::{Exit, Process};
use crate::stand_in::{Discord, TOKEN};

/// Whatever it runs can reach only the stand-in, and sees nothing of the developer's settings.
pub struct Host {
    root: TempDir,
    environment: HashMap<&'static str, OsString>,
}

impl Host {
    pub fn new(discord: &Discord) -> Self {
        let host = Self { root: TempDir::new().unwrap(), environment: HashMap::new() };
        let data = host.path("data");
        fs::create_dir(&data).unwrap();
        fs::create_dir(host.path("empty")).unwrap();
        host.with_variable("DISCORD_TOKEN", TOKEN)
            .with_variable("HTTPS_PROXY", discord.proxy_url())
            .with_variable("MACHI_DATA_DIR", data)
            .with_file("SSL_CERT_FILE", discord.certificate())
    }

    pub fn with_variable(mut self, name: &'static str, value: impl Into<OsString>) -> Self {
        self.environment.insert(name, value.into());
        self
    }

    pub fn with_config(self, toml: &str) -> Self {
        self.with_file("MACHI_CONFIG", toml)
    }

    fn with_file(self, variable: &'static str, contents: &str) -> Self {
        let path = self.path(variable);
        fs::write(&path, contents).unwrap();
        self.with_variable(variable, path)
    }

    fn path(&self, name: &str) -> PathBuf {
        self.root.path().join(name)
    }

    pub fn database(&self) -> PathBuf {
        self.path("data/machi.db")
    }

    fn spawn(&self, arguments: &[&str]) -> Process {
        Process::spawn(
            Command::new(env!("CARGO_BIN_EXE_machi"))
                .args(arguments)
                .env_clear()
                .envs(&self.environment)
                .current_dir(self.path("empty")),
        )
    }

    #[track_caller]
    pub fn run(&self, arguments: &[&str]) -> Exit {
        self.spawn(arguments).wait_for_exit()
    }

    pub fn serve(&self) -> Process {
        self.spawn(&["serve"])
    }

    /// Starts the bot, and waits until events reach it.
    #[track_caller]
    pub fn connect(&self, discord: &Discord) -> Process {
        let earlier = discord.world().gateway.sessions_started();
        let bot = self.serve();
        discord.wait_for_sessions(earlier + 1);
        bot
    }

    /// One table of `machi export`.
    #[track_caller]
    pub fn records(&self, table: &str) -> Vec<Value> {
        let exit = self.run(&["export"]);
        assert_eq!(exit.status, Some(0), "{exit:?}");
        let export: Value = serde_json::from_str(&exit.stdout).unwrap();
        export[table].as_array().unwrap().clone()
    }
}

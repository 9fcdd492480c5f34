//! A bot and its stand-in, with a stopwatch on each response and an eye on files and memory.

use std::collections::HashMap;
use std::fs;
use std::time::{Duration, Instant};

use crate::stand_in::{Arrival, Discord, GENERAL, Id, User};
use crate::support::{Host, Process, wait};

/// The usual limit of a service on Linux.
const MOST_FILES: usize = 1024;
const MOST_MEBIBYTES: usize = 64;

pub struct Rig {
    bot: Process,
    _host: Host,
    pub discord: Discord,
    awaited: HashMap<Id, Instant>,
    responses: Vec<(Duration, Arrival)>,
    peak_files: usize,
}

impl Rig {
    /// Discord takes `latency` over each request.
    pub fn new(latency: Duration) -> Self {
        let discord = Discord::start();
        // As the image and the service set it. docs/performance.md has the figure without it.
        let host = Host::new(&discord)
            .with_variable("MALLOC_MMAP_THRESHOLD_", "131072")
            .with_variable("MALLOC_ARENA_MAX", "1");
        let bot = host.connect(&discord);
        discord.slash(User::stranger(), GENERAL, "help", &[]).response();
        discord.world().take_arrivals();
        discord.world().traffic.latency = latency;
        Self {
            bot,
            _host: host,
            discord,
            awaited: HashMap::new(),
            responses: Vec::new(),
            peak_files: 0,
        }
    }

    /// Starts the stopwatch on the message or interaction that `send` gives the id of.
    pub fn time(&mut self, send: impl FnOnce(&Discord) -> Id) {
        let began = Instant::now();
        self.awaited.insert(send(&self.discord), began);
    }

    /// Every response since the last call, with the time that it took, fastest first.
    pub fn responses(&mut self) -> Vec<(Duration, Arrival)> {
        self.wait_for_responses();
        self.responses.sort_by_key(|(time, _)| *time);
        std::mem::take(&mut self.responses)
    }

    pub fn wait_for_responses(&mut self) {
        self.watch_until("every response", |rig| rig.awaited.is_empty());
    }

    pub fn watch_until(&mut self, what: &str, mut holds: impl FnMut(&Self) -> bool) {
        wait::until(what, || {
            self.look();
            holds(self)
        });
    }

    fn look(&mut self) {
        let files = fs::read_dir(format!("/proc/{}/fd", self.bot.id())).unwrap().count();
        self.peak_files = self.peak_files.max(files);
        let arrivals = self.discord.world().take_arrivals();
        for arrival in arrivals {
            if let Some(began) = self.awaited.remove(&arrival.answers) {
                self.responses.push((arrival.at - began, arrival));
            }
        }
    }

    /// Prints the most that the bot has used, and holds it to the limits.
    pub fn report_peaks(self) {
        let status = fs::read_to_string(format!("/proc/{}/status", self.bot.id())).unwrap();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
        let mebibytes = peak.trim_end_matches("kB").trim().parse::<usize>().unwrap().div_ceil(1024);
        println!("  at most {} open files and {mebibytes} MiB", self.peak_files);
        assert!(self.peak_files <= MOST_FILES && mebibytes <= MOST_MEBIBYTES);
    }
}

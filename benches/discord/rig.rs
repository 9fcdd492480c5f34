//! A bot and its stand-in, with a stopwatch on each response and an eye on files and memory.

use std::collections::HashMap;
use std::fs;
use std::time::{Duration, Instant};

use crate::stand_in::{Arrival, Discord, GENERAL, Id, User};
use crate::support::{Host, Process, wait};

/// The usual limit of a service on Linux.
const MOST_FILES: usize = 1024;
const MOST_MEBIBYTES: usize = 64;
const TIME_TO_SETTLE: Duration = Duration::from_secs(1);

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
        let host = Host::new(&discord);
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
    pub fn time(&mut self, send: impl FnOnce(&Discord) -> Id) -> Id {
        let began = Instant::now();
        let id = send(&self.discord);
        self.awaited.insert(id, began);
        id
    }

    pub fn awaits(&self, id: Id) -> bool {
        self.awaited.contains_key(&id)
    }

    pub fn awaited_count(&self) -> usize {
        self.awaited.len()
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
        let mebibytes = self.mebibytes("VmHWM:");
        println!("  at most {} open files and {mebibytes} MiB", self.peak_files);
        assert!(self.peak_files <= MOST_FILES && mebibytes <= MOST_MEBIBYTES);
    }

    /// Prints the memory that the bot holds once a load is over, and holds that to the limit.
    pub fn report_memory_at_rest(self) {
        std::thread::sleep(TIME_TO_SETTLE);
        let mebibytes = self.mebibytes("VmRSS:");
        println!("  at most {} MiB, and {mebibytes} MiB afterwards", self.mebibytes("VmHWM:"));
        assert!(mebibytes <= MOST_MEBIBYTES);
    }

    fn mebibytes(&self, label: &str) -> usize {
        let status = fs::read_to_string(format!("/proc/{}/status", self.bot.id())).unwrap();
        let size = status.lines().find_map(|line| line.strip_prefix(label)).unwrap();
        size.trim_end_matches("kB").trim().parse::<usize>().unwrap().div_ceil(1024)
    }
}

//! Watches a connection's shards for signs of life. When the handler's thread needs a fresh sign,
//! the watchdog sends a probe, which is an extra heartbeat.

use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use serde_json::json;
use serenity::constants::Opcode;
use serenity::gateway::{ConnectionStage, ShardManager, ShardRunnerInfo};
use serenity::model::id::ShardId;
use tokio::time::{Instant, timeout};

use super::sequence::Sequences;
use super::state::{Lost, State};
use crate::discord::hearing::Hearing;

const CHECK_INTERVAL: Duration = Duration::from_millis(500);
const CHECK_INTERVAL_WHILE_PROBING: Duration = Duration::from_millis(25);
/// How long a connection may go without being live. This lets serenity resume or log in again by
/// itself a few times.
const TIME_TO_CONNECT: Duration = Duration::from_secs(25);
/// serenity starts one shard every five seconds.
const TIME_PER_SHARD: Duration = Duration::from_secs(5);
/// A shard is probed only after this much silence, which keeps the shard within Discord's 120 sends
/// a minute.
const LEAST_QUIET: SignedDuration = SignedDuration::from_millis(1500);
/// A probe that goes unanswered this long counts as an outage. serenity alone can delay a probe by
/// half a second.
const PROBE_IS_LATE: Duration = Duration::from_millis(1500);
const PROBE_IS_LOST: Duration = Duration::from_secs(8);

/// The signs of life of one shard.
struct Pulse {
    shard: u32,
    /// The last latency seen. A change of latency is serenity's only sign that a heartbeat was
    /// acknowledged.
    latency: Option<Duration>,
    beat_at: Instant,
    probe: Option<Probe>,
}

/// An extra heartbeat, after which nothing has been heard yet.
struct Probe {
    sent_at: Instant,
    last_heard: Option<Timestamp>,
}

impl Pulse {
    fn new(shard: u32) -> Self {
        Self { shard, latency: None, beat_at: Instant::now(), probe: None }
    }

    /// Records a newly acknowledged heartbeat, and marks the shard as lost if its probe is late.
    fn feel(&mut self, runner: &ShardRunnerInfo, hearing: &Hearing) {
        if runner.latency.is_some() && runner.latency != self.latency {
            self.latency = runner.latency;
            self.beat_at = Instant::now();
            hearing.hear(self.shard, Timestamp::now());
        }
        let heard = hearing.last_heard(self.shard);
        if let Some(probe) = &self.probe
            && heard.is_some()
            && heard != probe.last_heard
        {
            self.probe = None;
        }
        if self.has_waited(PROBE_IS_LATE) {
            hearing.lose(self.shard);
        }
    }

    fn probe(&mut self, runner: &ShardRunnerInfo, hearing: &Hearing, sequences: &Sequences) {
        let last_heard = hearing.last_heard(self.shard);
        let is_quiet =
            last_heard.is_none_or(|at| at.duration_until(Timestamp::now()) >= LEAST_QUIET);
        if is_quiet && self.probe.is_none() {
            let heartbeat = json!({ "op": Opcode::Heartbeat, "d": sequences.latest(self.shard) });
            runner.runner_tx.websocket_message(heartbeat.to_string().into());
            self.probe = Some(Probe { sent_at: Instant::now(), last_heard });
        }
    }

    fn has_stalled(&self, stall_timeout: Duration) -> bool {
        self.beat_at.elapsed() > stall_timeout || self.has_waited(PROBE_IS_LOST)
    }

    fn has_waited(&self, time: Duration) -> bool {
        self.probe.as_ref().is_some_and(|probe| probe.sent_at.elapsed() > time)
    }
}

pub struct Watchdog<'a> {
    manager: &'a ShardManager,
    hearing: &'a Hearing,
    sequences: &'a Sequences,
    stall_timeout: Duration,
    pulses: Vec<Pulse>,
    live_at: Instant,
}

impl<'a> Watchdog<'a> {
    pub fn new(
        manager: &'a ShardManager,
        hearing: &'a Hearing,
        sequences: &'a Sequences,
        shards: u32,
        stall_timeout: Duration,
    ) -> Self {
        let pulses = (0..shards).map(Pulse::new).collect();
        Self { manager, hearing, sequences, stall_timeout, pulses, live_at: Instant::now() }
    }

    /// Waits for up to half a second, then looks at every shard.
    pub async fn check(&mut self) -> State {
        let is_probing = self.pulses.iter().any(|pulse| pulse.probe.is_some());
        let interval = if is_probing { CHECK_INTERVAL_WHILE_PROBING } else { CHECK_INTERVAL };
        let is_doubted = timeout(interval, self.hearing.doubt.notified()).await.is_ok();

        let runners = self.manager.runners.lock().await;
        let mut is_live = true;
        for pulse in &mut self.pulses {
            match runners.get(&ShardId(pulse.shard)) {
                Some(runner) if runner.stage == ConnectionStage::Connected => {
                    pulse.feel(runner, self.hearing);
                    if is_doubted {
                        pulse.probe(runner, self.hearing, self.sequences);
                    }
                }
                _ => {
                    self.hearing.lose(pulse.shard);
                    *pulse = Pulse::new(pulse.shard);
                    is_live = false;
                }
            }
        }
        self.judge(is_live)
    }

    fn judge(&mut self, is_live: bool) -> State {
        let patience =
            self.stall_timeout.min(TIME_TO_CONNECT) + TIME_PER_SHARD * self.pulses.len() as u32;
        if self.pulses.iter().any(|pulse| pulse.has_stalled(self.stall_timeout)) {
            State::Lost(Lost::Stalled)
        } else if is_live {
            self.live_at = Instant::now();
            State::Live
        } else if self.live_at.elapsed() > patience {
            State::Lost(Lost::Down)
        } else {
            State::Connecting
        }
    }
}

//! Tracks whether the gateway is alive, and so whether players' answers can reach the bot. The
//! connection records signs of life here, and the handler's thread checks them.
//!
//! A dead socket looks just like a quiet one, so a game's timer waits for a recent sign of life.

use std::sync::Mutex;

use jiff::{SignedDuration, Timestamp};
use tokio::sync::Notify;

use super::lock;

/// How long after a sign of life the connection still counts as alive.
const RECENT: SignedDuration = SignedDuration::from_millis(2500);
/// An ongoing outage is reported to the handler at most this often. Requests from other shards keep
/// waking the handler, and each report rewrites every game.
const REPORT_INTERVAL: SignedDuration = SignedDuration::from_millis(250);

#[derive(Default)]
pub(super) struct Hearing {
    state: Mutex<State>,
    /// Wakes the handler's thread when the connection gets a sign of life.
    pub news: Notify,
    /// Wakes the watchdog when the handler's thread needs a sign of life.
    pub doubt: Notify,
}

#[derive(Default)]
struct State {
    /// When each shard was last heard. `None` while the shard is lost.
    shards: Vec<Option<Timestamp>>,
    /// The start of the outage time that the handler has not yet been told of.
    unreported: Option<Timestamp>,
}

impl State {
    /// When the quietest shard was last heard. `None` if any shard is lost.
    fn last_heard(&self) -> Option<Timestamp> {
        self.shards.iter().copied().min().flatten()
    }

    fn lose(&mut self, shard: usize) {
        let Some(heard_at) = self.shards.get_mut(shard) else { return };
        let Some(since) = heard_at.take() else { return };
        if self.unreported.is_none_or(|earlier| since < earlier) {
            self.unreported = Some(since);
        }
    }
}

impl Hearing {
    /// Marks every shard as lost, and sets the number of shards for the next connection.
    pub fn start_over(&self, shards: u32) {
        let mut state = lock(&self.state);
        for shard in 0..state.shards.len() {
            state.lose(shard);
        }
        state.shards.resize(shards as usize, None);
    }

    pub fn hear(&self, shard: u32, now: Timestamp) {
        if let Some(heard_at) = lock(&self.state).shards.get_mut(shard as usize) {
            *heard_at = Some(now);
        }
        self.news.notify_one();
    }

    pub fn lose(&self, shard: u32) {
        lock(&self.state).lose(shard as usize);
    }

    pub fn last_heard(&self, shard: u32) -> Option<Timestamp> {
        lock(&self.state).shards.get(shard as usize).copied().flatten()
    }

    pub fn is_connected(&self) -> bool {
        lock(&self.state).last_heard().is_some()
    }

    /// Whether every shard was heard shortly before `moment`.
    pub fn vouches_for(&self, moment: Timestamp) -> bool {
        lock(&self.state).last_heard().is_some_and(|at| moment.duration_since(at) <= RECENT)
    }

    /// Returns the start of the unreported outage time, and marks the time up to `now` as reported.
    /// An ongoing outage is therefore returned in consecutive parts.
    pub fn take_outage(&self, now: Timestamp) -> Option<Timestamp> {
        let mut state = lock(&self.state);
        let since = state.unreported?;
        let goes_on = state.last_heard().is_none();
        if goes_on && now.duration_since(since) < REPORT_INTERVAL {
            return None;
        }
        state.unreported = if goes_on { Some(now) } else { None };
        Some(since)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(second: i64) -> Timestamp {
        Timestamp::UNIX_EPOCH + SignedDuration::from_secs(second)
    }

    #[test]
    fn an_outage_of_one_shard_is_given_once_from_when_that_was_last_heard() {
        let hearing = Hearing::default();
        hearing.start_over(2);
        hearing.hear(0, at(1));
        hearing.hear(1, at(2));
        assert_eq!(hearing.take_outage(at(2)), None, "starting is no outage");

        hearing.hear(0, at(9));
        assert!(hearing.vouches_for(at(4)) && !hearing.vouches_for(at(9)));
        hearing.lose(1);
        assert_eq!(hearing.take_outage(at(10)), Some(at(2)));
        assert_eq!(hearing.take_outage(at(10)), None);

        hearing.hear(1, at(15));
        assert_eq!(hearing.take_outage(at(15)), Some(at(10)));
        assert_eq!(hearing.take_outage(at(20)), None);
    }
}

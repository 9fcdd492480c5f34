//! Tracks each shard's sequence number, which a heartbeat must carry and serenity does not expose.

use std::sync::atomic::{AtomicU64, Ordering};

use serenity::model::event::Event;

/// The count of each shard's events. Discord numbers a session's events from 1 without a gap, so
/// the count equals the sequence number.
pub struct Sequences(Vec<AtomicU64>);

impl Sequences {
    pub fn new(shards: u32) -> Self {
        Self((0..shards).map(|_| AtomicU64::new(0)).collect())
    }

    pub fn count(&self, shard: u32, event: &Event) {
        let Some(sequence) = self.0.get(shard as usize) else { return };
        if let Event::Ready(_) = event {
            sequence.store(0, Ordering::Relaxed);
        }
        sequence.fetch_add(1, Ordering::Relaxed);
    }

    /// The sequence number of the shard's latest event. `None` before the first event.
    pub fn latest(&self, shard: u32) -> Option<u64> {
        let number = self.0.get(shard as usize)?.load(Ordering::Relaxed);
        if number > 0 { Some(number) } else { None }
    }
}

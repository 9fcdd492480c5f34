//! Queues that run their tasks in order, and side by side with each other.

use std::collections::{HashMap, VecDeque};
use std::hash::Hash;
use std::pin::Pin;
use std::sync::{Arc, Mutex};

use super::lock;

const MOST_PER_LANE: usize = 64;
const MOST_LANES: usize = 4096;

type Task = Pin<Box<dyn Future<Output = ()> + Send>>;

/// A lane exists only while it has work.
pub(super) struct Lanes<K>(Arc<Mutex<HashMap<K, VecDeque<Task>>>>);

impl<K: Copy + Eq + Hash + Send + 'static> Lanes<K> {
    pub fn new() -> Self {
        Self(Arc::default())
    }

    pub fn is_idle(&self) -> bool {
        lock(&self.0).is_empty()
    }

    /// Queues the task, unless there is no room for it.
    pub fn push(&self, lane: K, task: impl Future<Output = ()> + Send + 'static) {
        let mut lanes = lock(&self.0);
        let has_room = lanes.len() < MOST_LANES;
        match lanes.get_mut(&lane) {
            Some(waiting) if waiting.len() < MOST_PER_LANE => waiting.push_back(Box::pin(task)),
            None if has_room => {
                lanes.insert(lane, VecDeque::from([Box::pin(task) as Task]));
                tokio::spawn(Self(Arc::clone(&self.0)).drain(lane));
            }
            _ => tracing::warn!(
                "a message was dropped: Discord is not taking them as fast as they come"
            ),
        }
    }

    async fn drain(self, lane: K) {
        while let Some(task) = self.next(lane) {
            // As a task of its own, so that a panic cannot block the lane.
            let _ = tokio::spawn(task).await;
        }
    }

    fn next(&self, lane: K) -> Option<Task> {
        let mut lanes = lock(&self.0);
        let task = lanes.get_mut(&lane)?.pop_front();
        if task.is_none() {
            lanes.remove(&lane);
        }
        task
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_lane_keeps_its_order_survives_a_panic_and_is_bounded() {
        let (lanes, done) = (Lanes::new(), Arc::new(Mutex::new(Vec::new())));
        lanes.push(1, async { panic!("on purpose") });
        for number in 0..100 {
            let done = Arc::clone(&done);
            lanes.push(1, async move { lock(&done).push(number) });
        }
        while !lanes.is_idle() {
            tokio::task::yield_now().await;
        }
        assert_eq!(*lock(&done), Vec::from_iter(0..MOST_PER_LANE - 1));
    }
}

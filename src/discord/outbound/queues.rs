//! Queues that run their tasks in order, and side by side with each other.

use std::collections::{HashMap, VecDeque};
use std::hash::Hash;
use std::pin::Pin;
use std::sync::{Arc, Mutex};

use crate::discord::lock;

const MOST_PER_QUEUE: usize = 64;
const MOST_QUEUES: usize = 4096;

type Task = Pin<Box<dyn Future<Output = ()> + Send>>;

/// A queue exists only while it has work.
pub struct Queues<K>(Arc<Mutex<HashMap<K, VecDeque<Task>>>>);

impl<K: Copy + Eq + Hash + Send + 'static> Queues<K> {
    pub fn new() -> Self {
        Self(Arc::default())
    }

    pub fn is_idle(&self) -> bool {
        lock(&self.0).is_empty()
    }

    /// Queues the task, unless there is no room for it.
    pub fn push(&self, queue: K, task: impl Future<Output = ()> + Send + 'static) {
        let mut queues = lock(&self.0);
        let has_room = queues.len() < MOST_QUEUES;
        match queues.get_mut(&queue) {
            Some(waiting) if waiting.len() < MOST_PER_QUEUE => waiting.push_back(Box::pin(task)),
            None if has_room => {
                queues.insert(queue, VecDeque::from([Box::pin(task) as Task]));
                tokio::spawn(Self(Arc::clone(&self.0)).drain(queue));
            }
            _ => tracing::warn!(
                "a message was dropped: Discord is not taking them as fast as they come"
            ),
        }
    }

    async fn drain(self, queue: K) {
        while let Some(task) = self.next(queue) {
            // As a task of its own, so that a panic cannot block the queue.
            let _ = tokio::spawn(task).await;
        }
    }

    fn next(&self, queue: K) -> Option<Task> {
        let mut queues = lock(&self.0);
        let task = queues.get_mut(&queue)?.pop_front();
        if task.is_none() {
            queues.remove(&queue);
        }
        task
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_queue_keeps_its_order_survives_a_panic_and_is_bounded() {
        let (queues, done) = (Queues::new(), Arc::new(Mutex::new(Vec::new())));
        queues.push(1, async { panic!("on purpose") });
        for number in 0..100 {
            let done = Arc::clone(&done);
            queues.push(1, async move { lock(&done).push(number) });
        }
        while !queues.is_idle() {
            tokio::task::yield_now().await;
        }
        assert_eq!(*lock(&done), Vec::from_iter(0..MOST_PER_QUEUE - 1));
    }
}

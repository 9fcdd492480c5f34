//! Bounded queues of jobs, ordered by priority and then oldest first.

use std::collections::{HashMap, VecDeque};

use super::job::{Job, Priority, Queue};

const MOST_PER_PRIORITY: usize = 64;
const MOST_QUEUES: usize = 4096;

/// The open queues. A queue exists only while a task is working through it.
#[derive(Default)]
pub struct Queues(HashMap<Queue, VecDeque<Job>>);

pub enum Pushed {
    /// The queue is new, and the caller must start a task to work through it.
    Opened(Queue),
    Waiting,
    NoRoom(Box<Job>),
}

impl Queues {
    pub fn is_idle(&self) -> bool {
        self.0.is_empty()
    }

    /// Queues a job, or merges it into a waiting job.
    ///
    /// A game's jobs are never refused, because they cannot pile up: a game waits for each of its
    /// messages, and a resent message replaces the copy that is still waiting.
    pub fn push(&mut self, mut job: Job) -> Pushed {
        let queue = job.queue();
        let priority = job.priority();
        let is_limited = priority != Priority::Game;
        let Some(waiting) = self.0.get_mut(&queue) else {
            if is_limited && self.0.len() >= MOST_QUEUES {
                return Pushed::NoRoom(Box::new(job));
            }
            self.0.insert(queue, VecDeque::from([job]));
            return Pushed::Opened(queue);
        };
        let first = waiting.partition_point(|it| it.priority() < priority);
        let end = waiting.partition_point(|it| it.priority() <= priority);
        for earlier in waiting.range_mut(first..end) {
            let Some(kept) = earlier.absorb(job) else { return Pushed::Waiting };
            job = kept;
        }
        if is_limited && end - first >= MOST_PER_PRIORITY {
            return Pushed::NoRoom(Box::new(job));
        }
        waiting.insert(end, job);
        Pushed::Waiting
    }

    pub fn pop(&mut self, queue: Queue) -> Option<Job> {
        self.0.get_mut(&queue)?.pop_front()
    }

    /// Closes the queue if it is empty, and says whether it did.
    pub fn close_if_empty(&mut self, queue: Queue) -> bool {
        let is_empty = self.0.get(&queue).is_none_or(VecDeque::is_empty);
        if is_empty {
            self.0.remove(&queue);
        }
        is_empty
    }
}

#[cfg(test)]
mod tests {
    use serenity::model::id::{ChannelId, MessageId};

    use super::*;
    use crate::discord::access::Access;
    use crate::discord::outbound::job::{Origin, Status};
    use crate::handler::Address;
    use crate::id;
    use crate::reply::{Reply, Text, Tone};

    fn titled(title: impl ToString) -> Reply {
        Reply::new(Tone::Neutral, Text::plain(title.to_string()))
    }

    fn reply(channel: usize, number: usize) -> Job {
        let (channel, message) = (ChannelId::new(channel as u64), MessageId::new(1));
        Job::Reply(
            Origin {
                channel,
                message,
                edited_at: None,
                author: crate::id::UserId(1),
                access: Access::FULL,
            },
            titled(number),
        )
    }

    fn status(channel: usize, message: u64, title: &str) -> Job {
        let at = Address { scope: id::ScopeId(1), channel: id::ChannelId(channel as u64) };
        Job::UpdateStatus(Status {
            at,
            message: id::MessageId(message),
            reply: titled(title),
            ticket: None,
        })
    }

    fn titles(mut queues: Queues, channel: usize) -> Vec<String> {
        let queue = Queue::Messages(ChannelId::new(channel as u64));
        let title = |job| match job {
            Job::Reply(_, reply) | Job::UpdateStatus(Status { reply, .. }) => {
                reply.title.to_string()
            }
            _ => unreachable!(),
        };
        std::iter::from_fn(|| queues.pop(queue)).map(title).collect()
    }

    #[test]
    fn replies_keep_their_order_and_are_bounded_behind_a_game() {
        let mut queues = Queues::default();
        for job in (0..100).map(|number| reply(1, number)).chain([status(1, 1, "game")]) {
            queues.push(job);
        }
        let titles = titles(queues, 1);
        assert_eq!(titles[0], "game");
        assert_eq!(titles[1..], Vec::from_iter((0..MOST_PER_PRIORITY).map(|it| it.to_string())));
    }

    #[test]
    fn only_a_game_gets_a_queue_when_there_are_too_many() {
        let (mut queues, another) = (Queues::default(), MOST_QUEUES + 1);
        for job in (1..=another).map(|channel| reply(channel, 0)) {
            queues.push(job);
        }
        queues.push(status(another, 1, "game"));
        assert_eq!(titles(queues, another), ["game"]);
    }

    #[test]
    fn only_the_latest_status_of_each_message_is_sent() {
        let mut queues = Queues::default();
        for (message, title) in [(1, "2 answered"), (2, "another"), (1, "closed")] {
            queues.push(status(1, message, title));
        }
        assert_eq!(titles(queues, 1), ["closed", "another"]);
    }
}

//! Shares a few slots among users in turn, and knows how long a newcomer would wait.
//!
//! Each user has a line of their own, and only its first member waits for a slot. So a user with
//! many searches delays each other user by one search at most.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use tokio::sync::{OwnedSemaphorePermit, Semaphore, SemaphorePermit};

use crate::discord::lock;
use crate::id::UserId;

/// Bounds the memory of those who wait, however quick their turns are.
const MOST_WAITING: u32 = 2048;
/// The usual length of a turn is a moving average over about this many.
const REMEMBERED_TURNS: u32 = 16;

pub struct Turns {
    slots: Semaphore,
    slot_count: u32,
    longest_wait: Duration,
    lines: Mutex<HashMap<UserId, Line>>,
    usual_turn: Mutex<Duration>,
}

struct Line {
    /// Counts the member whose turn it is, too.
    length: u32,
    first_place: Arc<Semaphore>,
}

/// A place in a user's line, which is given up when dropped.
struct Place<'a> {
    turns: &'a Turns,
    user: UserId,
    first_place: Arc<Semaphore>,
}

/// A turn, which ends when dropped.
pub struct Turn<'a> {
    began: Instant,
    place: Place<'a>,
    _slot: Option<SemaphorePermit<'a>>,
    _first_place: Option<OwnedSemaphorePermit>,
}

impl Turns {
    pub fn new(slot_count: u32, longest_wait: Duration) -> Self {
        Self {
            slots: Semaphore::new(slot_count as usize),
            slot_count,
            longest_wait,
            lines: Mutex::default(),
            usual_turn: Mutex::default(),
        }
    }

    /// Waits for the user's turn, however long that takes.
    pub async fn wait(&self, user: UserId) -> Turn<'_> {
        let place = self.join_line(user);
        let _first_place = Arc::clone(&place.first_place).acquire_owned().await.ok();
        let _slot = self.slots.acquire().await.ok();
        Turn { began: Instant::now(), place, _slot, _first_place }
    }

    /// Like [`Self::wait`], but gives `None` at once if the wait looks too long, or else as soon as
    /// it has been.
    pub async fn wait_unless_busy(&self, user: UserId) -> Option<Turn<'_>> {
        if self.is_too_busy_for(user) {
            return None;
        }
        tokio::time::timeout(self.longest_wait, self.wait(user)).await.ok()
    }

    fn is_too_busy_for(&self, user: UserId) -> bool {
        let lines = lock(&self.lines);
        let own = lines.get(&user).map_or(0, |line| line.length);
        let mut waiting = 0;
        let mut ahead = 0;
        for line in lines.values() {
            waiting += line.length;
            // Each line gets one turn before each of this user's.
            ahead += line.length.min(own + 1);
        }
        let turns_to_wait = own.max(ahead / self.slot_count);
        waiting >= MOST_WAITING || *lock(&self.usual_turn) * turns_to_wait > self.longest_wait
    }

    fn join_line(&self, user: UserId) -> Place<'_> {
        let mut lines = lock(&self.lines);
        let line = lines
            .entry(user)
            .or_insert_with(|| Line { length: 0, first_place: Arc::new(Semaphore::new(1)) });
        line.length += 1;
        Place { turns: self, user, first_place: Arc::clone(&line.first_place) }
    }
}

impl Drop for Place<'_> {
    fn drop(&mut self) {
        let mut lines = lock(&self.turns.lines);
        let Some(line) = lines.get_mut(&self.user) else { return };
        line.length -= 1;
        if line.length == 0 {
            lines.remove(&self.user);
        }
    }
}

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        let mut usual = lock(&self.place.turns.usual_turn);
        *usual = (*usual * (REMEMBERED_TURNS - 1) + self.began.elapsed()) / REMEMBERED_TURNS;
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    const LONG: Duration = Duration::from_secs(3600);

    #[tokio::test]
    async fn users_take_turns_whoever_asked_first() {
        let turns = Arc::new(Turns::new(1, LONG));
        let served = Arc::new(Mutex::new(Vec::new()));
        let held = turns.wait(UserId(9)).await;
        let mut tasks = Vec::new();
        for user in [1, 1, 1, 2, 2, 3] {
            let turns = Arc::clone(&turns);
            let served = Arc::clone(&served);
            tasks.push(tokio::spawn(async move {
                let _turn = turns.wait(UserId(user)).await;
                lock(&served).push(user);
                tokio::task::yield_now().await;
            }));
        }
        tokio::task::yield_now().await;
        drop(held);
        for task in tasks {
            task.await.unwrap();
        }
        assert_eq!(*lock(&served), [1, 2, 3, 1, 2, 1]);
        assert!(lock(&turns.lines).is_empty());
    }

    #[tokio::test]
    async fn a_wait_that_looks_too_long_is_refused_at_once_and_only_to_whom_it_concerns() {
        let turns = Turns::new(2, LONG);
        *lock(&turns.usual_turn) = LONG / 10;
        let _own = Vec::from_iter((0..11).map(|_| turns.join_line(UserId(1))));
        assert!(matches!(turns.wait_unless_busy(UserId(1)).now_or_never(), Some(None)));
        assert!(!turns.is_too_busy_for(UserId(2)));

        let _crowd = Vec::from_iter((10..31).map(|user| turns.join_line(UserId(user))));
        assert!(turns.is_too_busy_for(UserId(2)));
    }

    #[tokio::test]
    async fn a_wait_that_turns_out_too_long_is_given_up() {
        let turns = Turns::new(1, Duration::from_millis(1));
        let held = turns.wait(UserId(1)).await;
        assert!(turns.wait_unless_busy(UserId(2)).await.is_none());
        drop(held);
        assert!(lock(&turns.lines).is_empty());
    }
}

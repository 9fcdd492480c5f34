//! Runs slow work on worker threads, within the bound of its lane.

use std::sync::LazyLock;
use std::time::Duration;

use tokio::sync::Semaphore;

use super::turns::Turns;
use crate::handler::{Draft, Lane, Stage};
use crate::id::UserId;
use crate::reply::Reply;

/// A user who would wait longer than this for a search is told that the bot is busy.
const LONGEST_WAIT: Duration = Duration::from_secs(20);

/// These lanes together have fewer places than there are worker threads, so that prompt work
/// always finds a thread.
static SEARCHES: LazyLock<Turns> = LazyLock::new(|| Turns::new(2, LONGEST_WAIT));
static DEALS: Semaphore = Semaphore::const_new(1);
static REVEALS: Semaphore = Semaphore::const_new(1);
static FILES: Semaphore = Semaphore::const_new(1);
static PICTURES: Semaphore = Semaphore::const_new(1);

/// Stands for the bot itself, in work that no user asked for.
pub const NOBODY: UserId = UserId(0);

/// Why some work gave no result.
pub enum Undone {
    /// The wait was too long. This is the excuse that came with the work.
    Busy(Box<Reply>),
    Panicked,
}

/// Runs `work` for `user` once its lane has room. Only work with an `excuse` can be turned down.
pub async fn work<T: Send + 'static>(
    lane: Lane,
    user: UserId,
    excuse: Option<Box<Reply>>,
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, Undone> {
    let places = match lane {
        Lane::Prompt => return on_a_thread(work).await,
        Lane::Search => {
            let _turn = match excuse {
                Some(excuse) => {
                    SEARCHES.wait_unless_busy(user).await.ok_or(Undone::Busy(excuse))?
                }
                None => SEARCHES.wait(user).await,
            };
            return on_a_thread(work).await;
        }
        Lane::Deal => &DEALS,
        Lane::Reveal => &REVEALS,
        Lane::File => &FILES,
        Lane::Picture => &PICTURES,
    };
    let _place = places.acquire().await;
    on_a_thread(work).await
}

async fn on_a_thread<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, Undone> {
    tokio::task::spawn_blocking(work).await.map_err(|_| Undone::Panicked)
}

/// Does the next piece of a draft's work, in its lane.
pub async fn advance(mut draft: Draft, user: UserId) -> Result<Stage, Undone> {
    work(draft.lane(), user, draft.excuse.take(), || draft.advance()).await
}

/// Does all of a draft's work, each piece in its lane.
pub async fn finish(mut draft: Draft, user: UserId) -> Result<Reply, Undone> {
    loop {
        match advance(draft, user).await? {
            Stage::Finished(reply) => return Ok(*reply),
            Stage::Unfinished(rest) => draft = rest,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::{Arc, RwLock};

    use super::*;
    use crate::config::Settings;
    use crate::presenter::Presenter;

    #[test]
    fn a_crowd_in_every_other_lane_leaves_a_thread_for_prompt_work() {
        let threads = crate::discord::BLOCKING_THREADS;
        let mut runtime = tokio::runtime::Builder::new_current_thread();
        let runtime = runtime.max_blocking_threads(threads).enable_time().build().unwrap();
        let presenter = Presenter::new(&Settings::defaults());
        let gate = Arc::new(RwLock::new(()));
        let shut = gate.write().unwrap();
        let lanes = [Lane::Search, Lane::Deal, Lane::Reveal, Lane::File, Lane::Picture];
        for (user, lane) in (1..).zip(lanes.repeat(threads)) {
            let gate = Arc::clone(&gate);
            let held_up = move |presenter: &Presenter| presenter.apology(gate.read().is_ok());
            runtime.spawn(finish(Draft::in_lane(lane, &presenter, held_up), UserId(user)));
        }
        let other = runtime.block_on(async {
            tokio::task::yield_now().await;
            let finishing = finish(presenter.starting().into(), NOBODY);
            tokio::time::timeout(Duration::from_secs(20), finishing).await
        });
        drop(shut);
        assert_eq!(other.map(Result::ok), Ok(Some(presenter.starting())));
    }
}

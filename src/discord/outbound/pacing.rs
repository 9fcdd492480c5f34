//! Limits how many requests and how much slow work run at once, and waits for room in a channel's
//! rate limit.
//!
//! Each request in flight holds a socket, and a request with a picture also holds nearly half a
//! mebibyte. Sockets and memory belong to the whole process, so the bounds are statics. Each kind
//! of request has its own bound, so that no kind can starve another.

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use serenity::http::Route;
use serenity::model::id::MessageId;
use tokio::sync::{Semaphore, SemaphorePermit};

use super::job::Queue;
use crate::discord::api::Api;
use crate::handler::{Draft, Lane, Stage};
use crate::reply::Reply;

/// Bounds the channel messages in flight. At Discord's 50 requests a second a dozen permits would
/// do; the rest allow for channels that hang. A channel holds at most one permit.
static MESSAGES: Semaphore = Semaphore::const_new(32);
static REACTIONS: Semaphore = Semaphore::const_new(32);
/// Bounds first responses to interactions, which are due in three seconds and have no rate limit.
pub static FIRST_RESPONSES: Semaphore = Semaphore::const_new(64);
/// Bounds edits and follow-ups, which are due in fifteen minutes and may wait out a rate limit.
pub static LATER_RESPONSES: Semaphore = Semaphore::const_new(32);
/// Bounds the interaction responses, first or later, that carry a picture.
pub static PICTURE_RESPONSES: Semaphore = Semaphore::const_new(32);

/// `SEARCHES`, `FILES` and `PICTURES` together have fewer permits than there are worker threads, so a thread is
/// always left for prompt work.
static SEARCHES: Semaphore = Semaphore::const_new(2);
static FILES: Semaphore = Semaphore::const_new(1);
static PICTURES: Semaphore = Semaphore::const_new(1);

/// Runs `work` on a worker thread, once its lane has room. Returns `None` if `work` panics.
pub async fn work<T: Send + 'static>(
    lane: Lane,
    work: impl FnOnce() -> T + Send + 'static,
) -> Option<T> {
    let _turn = match lane {
        Lane::Prompt => None,
        Lane::Search => SEARCHES.acquire().await.ok(),
        Lane::File => FILES.acquire().await.ok(),
        Lane::Picture => PICTURES.acquire().await.ok(),
    };
    tokio::task::spawn_blocking(work).await.ok()
}

/// Does the next piece of a draft's work, in its lane.
pub async fn advance(draft: Draft) -> Option<Stage> {
    work(draft.lane(), || draft.advance()).await
}

/// Does all of a draft's work, each piece in its lane.
pub async fn finish(mut draft: Draft) -> Option<Reply> {
    loop {
        match advance(draft).await? {
            Stage::Finished(reply) => return Some(*reply),
            Stage::Unfinished(rest) => draft = rest,
        }
    }
}

/// Waits until the queue may send. The queue's request counts as in flight while the permit is
/// held. Queues of drafts and responses need no permit here, and get `None`.
pub async fn turn_of(queue: Queue, api: &Api) -> Option<SemaphorePermit<'static>> {
    let (in_flight, route) = match queue {
        Queue::Drafts(..) | Queue::Response(_) => return None,
        Queue::Messages(channel_id) => (&MESSAGES, Route::ChannelMessages { channel_id }),
        Queue::Reactions(channel_id) => {
            // The rate limit is per channel, so any message id and emoji find the right bucket.
            let (message_id, reaction) = (MessageId::default(), "");
            (&REACTIONS, Route::ChannelMessageReactionMe { channel_id, message_id, reaction })
        }
    };
    // serenity would also wait for the rate limit, but only after the job was chosen and the permit
    // taken.
    if let Some(wait) = time_until_room(api, route).await {
        tokio::time::sleep(wait).await;
    }
    in_flight.acquire().await.ok()
}

async fn time_until_room(api: &Api, route: Route<'_>) -> Option<Duration> {
    let buckets = api.http.ratelimiter.as_ref()?.routes();
    let bucket = Arc::clone(buckets.read().await.get(&route.ratelimiting_bucket())?);
    let limit = bucket.lock().await;
    limit.reset().filter(|_| limit.remaining() == 0)?.duration_since(SystemTime::now()).ok()
}

#[cfg(test)]
mod tests {
    use std::sync::RwLock;

    use super::*;
    use crate::config::Settings;
    use crate::presenter::Presenter;

    #[test]
    fn a_crowd_of_searches_and_files_leaves_a_thread_for_prompt_work() {
        let threads = crate::discord::BLOCKING_THREADS;
        let mut runtime = tokio::runtime::Builder::new_current_thread();
        let runtime = runtime.max_blocking_threads(threads).enable_time().build().unwrap();
        let (presenter, gate) = (Presenter::new(&Settings::defaults()), Arc::new(RwLock::new(())));
        let shut = gate.write().unwrap();
        for lane in [Lane::Search, Lane::File, Lane::Picture].repeat(threads) {
            let gate = Arc::clone(&gate);
            let held_up = move |presenter: &Presenter| presenter.apology(gate.read().is_ok());
            runtime.spawn(finish(Draft::in_lane(lane, &presenter, held_up)));
        }
        let other = runtime.block_on(async {
            tokio::task::yield_now().await;
            tokio::time::timeout(Duration::from_secs(20), finish(presenter.starting().into())).await
        });
        drop(shut);
        assert_eq!(other, Ok(Some(presenter.starting())));
    }
}

//! When a request may go out: once its rate limit has room, and only so many at a time.
//!
//! Each request in flight holds a socket, and one with a picture nearly half a mebibyte. Files and
//! memory are the process's, and so are these bounds. They are apart so that no kind of request
//! can starve another.

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use serenity::http::Route;
use serenity::model::id::MessageId;
use tokio::sync::{Semaphore, SemaphorePermit};

use super::job::Queue;
use crate::discord::api::Api;
use crate::handler::{Draft, Lane, Stage};
use crate::reply::Reply;

/// At Discord's 50 requests a second a dozen would do; the rest are for channels that hang.
/// A channel takes only one, and channels take turns.
static MESSAGES: Semaphore = Semaphore::const_new(32);
static REACTIONS: Semaphore = Semaphore::const_new(32);
/// The first response to an interaction, which has three seconds and no rate limit.
pub static FIRST_RESPONSES: Semaphore = Semaphore::const_new(64);
/// Edits and follow-ups, which have fifteen minutes and may have to wait out a rate limit.
pub static LATER_RESPONSES: Semaphore = Semaphore::const_new(32);
/// Responses of either kind that carry a picture.
pub static PICTURE_RESPONSES: Semaphore = Semaphore::const_new(32);

/// Searches and files together take fewer than the worker threads, so prompt work finds one free.
static SEARCHES: Semaphore = Semaphore::const_new(2);
static FILES: Semaphore = Semaphore::const_new(1);

/// Runs `work` on a worker thread, once its lane has room. A panic gives nothing.
pub async fn work<T: Send + 'static>(
    lane: Lane,
    work: impl FnOnce() -> T + Send + 'static,
) -> Option<T> {
    let _turn = match lane {
        Lane::Prompt => None,
        Lane::Search => SEARCHES.acquire().await.ok(),
        Lane::File => FILES.acquire().await.ok(),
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

/// Waits until the queue may send. Its request counts as in flight while the permit is held.
pub async fn turn_of(queue: Queue, api: &Api) -> Option<SemaphorePermit<'static>> {
    let (in_flight, route) = match queue {
        Queue::Drafts(..) | Queue::Response(_) => return None,
        Queue::Messages(channel_id) => (&MESSAGES, Route::ChannelMessages { channel_id }),
        Queue::Reactions(channel_id) => {
            // The limit is the channel's, whichever the message and the emoji.
            let (message_id, reaction) = (MessageId::default(), "");
            (&REACTIONS, Route::ChannelMessageReactionMe { channel_id, message_id, reaction })
        }
    };
    // serenity would wait too, but with the job already chosen and its permit taken.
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
        for lane in [Lane::Search, Lane::File].repeat(threads) {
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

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
use crate::discord::BLOCKING_THREADS;
use crate::discord::api::Api;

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

/// Searches for chances, and users' files: half the worker threads, so a game always finds one free.
static BULKY_WORK: Semaphore = Semaphore::const_new(BLOCKING_THREADS / 2);

/// Runs `work` off the async threads. A panic gives nothing.
pub async fn work<T: Send + 'static>(
    is_bulky: bool,
    work: impl FnOnce() -> T + Send + 'static,
) -> Option<T> {
    let _turn = if is_bulky { BULKY_WORK.acquire().await.ok() } else { None };
    tokio::task::spawn_blocking(work).await.ok()
}

/// Waits until the queue may send. Its request counts as in flight while the permit is held.
pub async fn turn_of(queue: Queue, api: &Api) -> Option<SemaphorePermit<'static>> {
    let (in_flight, route) = match queue {
        Queue::Drafts(_) => return None,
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

//! Limits how many requests run at once, and waits for room in a channel's rate limit.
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

/// Waits until the queue may send. The queue's request counts as in flight while the permit is
/// held. Queues of drafts and responses need no permit here, and get `None`.
pub async fn turn_of(queue: Queue, api: &Api) -> Option<SemaphorePermit<'static>> {
    let (in_flight, route) = match queue {
        Queue::Drafts(_) | Queue::Search(_) | Queue::Response(_) => return None,
        Queue::Messages(channel_id) => (&MESSAGES, Route::ChannelMessages { channel_id }),
        Queue::Reactions(channel_id) => {
            // The rate limit is per channel, so any message id and emoji find the right bucket.
            let message_id = MessageId::default();
            (&REACTIONS, Route::ChannelMessageReactionMe { channel_id, message_id, reaction: "" })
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
    if limit.remaining() != 0 {
        return None;
    }
    limit.reset()?.duration_since(SystemTime::now()).ok()
}

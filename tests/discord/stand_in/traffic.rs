//! Congestion at the REST API: delays, requests that are held up, and rate limits that run out.

use std::collections::HashSet;
use std::io;
use std::time::Duration;

use http_body_util::Full;
use hyper::body::{Bytes, Incoming};
use hyper::{Request, Response};

use super::cast::{Channel, Id};
use super::rest;
use super::world::Shared;

const POLL_INTERVAL: Duration = Duration::from_millis(10);

#[derive(Default)]
pub struct Traffic {
    /// Requests whose path holds this wait, unseen by Discord, until it is taken away.
    pub holding: Option<&'static str>,
    /// How many requests have been held up so far.
    pub held: usize,
    /// How long each response takes to come back.
    pub latency: Duration,
    exhausted: HashSet<Id>,
}

impl Traffic {
    /// From now on, responses in the channel say that their route has no room for ten minutes.
    pub fn exhaust(&mut self, channel: Channel) {
        self.exhausted.insert(channel.id);
    }
}

pub(super) async fn pass(
    request: Request<Incoming>,
    world: Shared,
) -> io::Result<Response<Full<Bytes>>> {
    let path = request.uri().path().to_owned();
    let is_held = || world.lock().traffic.holding.is_some_and(|part| path.contains(part));
    if is_held() {
        world.lock().traffic.held += 1;
        while is_held() {
            tokio::time::sleep(POLL_INTERVAL).await;
        }
    }

    let channel = path.split('/').skip_while(|it| *it != "channels").nth(1);
    let channel = channel.and_then(|id| id.parse().ok());
    let is_exhausted = channel.is_some_and(|id| world.lock().traffic.exhausted.contains(&id));
    let mut response = rest::respond(request, world.clone()).await?;
    let latency = world.lock().traffic.latency;
    if !latency.is_zero() {
        tokio::time::sleep(latency).await;
    }
    if is_exhausted {
        let headers = response.headers_mut();
        headers.insert("x-ratelimit-limit", 1.into());
        headers.insert("x-ratelimit-remaining", 0.into());
        headers.insert("x-ratelimit-reset-after", 600.into());
    }
    Ok(response)
}

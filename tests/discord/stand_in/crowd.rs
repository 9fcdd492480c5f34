//! More places than the cast has, and records light enough for thousands of requests.

use std::time::Instant;

use super::cast::{Channel, Id, new_id};
use super::request::{Request, Route};
use super::world::World;

/// A request that shows something in response to a message or an interaction.
#[allow(dead_code, reason = "the benchmarks use it")]
pub struct Arrival {
    pub answers: Id,
    pub at: Instant,
    pub route: Route,
    pub json: String,
    pub picture_size: usize,
}

impl World {
    /// Adds the bot to so many servers, and gives the one channel of each.
    pub fn join_servers(&mut self, count: usize) -> Vec<Channel> {
        let join = |_| {
            let server = new_id();
            let channel = Channel { id: new_id(), server: Some(server), parent: None };
            self.channels.push(channel);
            self.gateway.dispatch(channel.server, "GUILD_CREATE", &self.describe_server(server));
            channel
        };
        (0..count).map(join).collect()
    }

    /// What has arrived since the last call. Whatever is finished with is forgotten, since the
    /// stand-in looks everything up by searching.
    #[allow(dead_code, reason = "the benchmarks use it")]
    pub fn take_arrivals(&mut self) -> Vec<Arrival> {
        self.interactions.retain(|interaction| interaction.message.is_none());
        self.messages.retain(|message| !message.is_private || message.text().is_empty());
        self.requests.drain(..).filter_map(arrival).collect()
    }
}

fn arrival(request: Request) -> Option<Arrival> {
    let Request { route, at, body, path, file, .. } = &request;
    let answers = match route {
        Route::Post => body["message_reference"]["message_id"].as_str()?.parse().ok(),
        Route::React => request.id_in("messages"),
        // A deferral shows nothing yet.
        Route::Callback => body["data"].get("content").and(request.id_in("interactions")),
        // A token ends with the id of its interaction.
        Route::EditResponse | Route::FollowUp => {
            path.split('/').nth(2)?.rsplit('-').next()?.parse().ok()
        }
        _ => None,
    }?;
    let picture_size = file.as_ref().map_or(0, Vec::len);
    Some(Arrival { answers, at: *at, route: *route, json: body.to_string(), picture_size })
}

//! The gateway's protocol: logins, shards, heartbeats, and sessions that can be resumed.

use std::collections::VecDeque;
use std::net::SocketAddr;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use serenity::model::Permissions;
use serenity::model::gateway::GatewayIntents;

use super::cast::{Channel, FAR_SERVER, Id, MACHI, SERVER, TOKEN, new_id};
use super::payloads;
use super::socket::{Frame, Socket};
use super::world::World;

const DISPATCH: u64 = 0;
const HEARTBEAT: u64 = 1;
const IDENTIFY: u64 = 2;
const RESUME: u64 = 6;
const RECONNECT: u64 = 7;
const INVALID_SESSION: u64 = 9;
const HELLO: u64 = 10;
const HEARTBEAT_ACK: u64 = 11;

/// The codes with which the gateway closes a socket.
pub mod close {
    pub const NOT_AUTHENTICATED: u16 = 4003;
    pub const AUTHENTICATION_FAILED: u16 = 4004;
    pub const INVALID_INTENTS: u16 = 4013;
    pub const DISALLOWED_INTENTS: u16 = 4014;
}

/// What a new connection meets.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Door {
    Open,
    /// It is dropped at once.
    Shut,
    /// It is accepted, and never answered.
    Stuck,
    /// It is answered after a while.
    Slow(Duration),
    /// It is shown a certificate that nobody has signed.
    Untrusted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Disruption {
    CutSocket,
    /// The socket stays open, and nothing more gets through.
    Silence,
    /// Op 7, which asks the bot to resume.
    Reconnect,
    /// Op 9, after which the bot has to log in again.
    EndSession,
}

/// An IDENTIFY, whether or not it was accepted.
#[derive(Clone, Copy, Debug)]
pub struct Login {
    pub at: Instant,
    pub intents: GatewayIntents,
    /// Its index, and how many there are.
    pub shard: [u64; 2],
}

impl Login {
    /// Direct messages go to the first shard.
    fn carries(&self, server: Option<Id>) -> bool {
        let [index, total] = self.shard;
        (server.unwrap_or(0) >> 22) % total == index
    }
}

struct Session {
    id: String,
    login: Login,
    socket: Socket,
    /// Every event so far, to be replayed on a resume.
    events: Vec<Value>,
}

impl Session {
    fn dispatch(&mut self, name: &str, data: Value) {
        let event = json!({ "op": DISPATCH, "s": self.events.len() + 1, "t": name, "d": data });
        self.events.push(event.clone());
        self.socket.send(Frame::Json(event));
    }

    /// Without the intent, the only messages with content are direct ones and mentions.
    fn visible(&self, mut data: Value) -> Value {
        let is_hidden = |text: &str| !text.contains(&format!("<@{}>", MACHI.id));
        if !self.login.intents.message_content()
            && data["guild_id"].is_string()
            && data["content"].as_str().is_some_and(is_hidden)
        {
            data["content"] = json!("");
        }
        data
    }
}

pub struct Gateway {
    pub door: Door,
    pub shards: u64,
    pub heartbeat_interval: Duration,
    pub logins_left: u64,
    pub logins_reset_after: Duration,
    /// The close codes that the next logins get.
    pub rejections: VecDeque<u16>,

    pub logins: Vec<Login>,
    pub connections: usize,
    pub resumes: usize,
    /// The sequence number that each heartbeat carried.
    pub heartbeats: Vec<Option<u64>>,
    /// How many sockets the bot has closed properly.
    pub goodbyes: usize,

    url: String,
    sessions: Vec<Session>,
    sessions_started: usize,
}

impl Gateway {
    pub(super) fn new(address: SocketAddr) -> Self {
        Self {
            door: Door::Open,
            shards: 1,
            heartbeat_interval: Duration::from_millis(41_250),
            logins_left: 1000,
            logins_reset_after: Duration::from_hours(12),
            rejections: VecDeque::new(),
            logins: Vec::new(),
            connections: 0,
            resumes: 0,
            heartbeats: Vec::new(),
            goodbyes: 0,
            url: format!("ws://{address}"),
            sessions: Vec::new(),
            sessions_started: 0,
        }
    }

    pub const fn sessions_started(&self) -> usize {
        self.sessions_started
    }

    /// Sends an event to the shard that carries the server.
    pub fn dispatch(&mut self, server: Option<Id>, name: &str, data: &Value) {
        for session in self.sessions.iter_mut().filter(|it| it.login.carries(server)) {
            session.dispatch(name, session.visible(data.clone()));
        }
    }

    /// Delivers the latest event of that name a second time.
    pub fn repeat(&mut self, name: &str) {
        for session in &mut self.sessions {
            if let Some(event) = session.events.iter().rfind(|event| event["t"] == name) {
                session.dispatch(name, event["d"].clone());
            }
        }
    }

    /// Whatever is dispatched from now on reaches the bot only if it resumes.
    pub fn disrupt(&mut self, disruption: Disruption) {
        for session in &mut self.sessions {
            std::mem::replace(&mut session.socket, Socket::gone()).send(match disruption {
                Disruption::CutSocket => Frame::Cut,
                Disruption::Silence => Frame::Hang,
                Disruption::Reconnect => Frame::Json(json!({ "op": RECONNECT, "d": null })),
                Disruption::EndSession => invalid_session(),
            });
        }
        self.sessions.retain(|_| disruption != Disruption::EndSession);
    }

    pub(super) fn describe(&self) -> Value {
        let limit = json!({
            "total": 1000,
            "remaining": self.logins_left,
            "reset_after": self.logins_reset_after.as_millis(),
            "max_concurrency": 1,
        });
        let url = match self.door {
            Door::Untrusted => self.url.replace("ws:", "wss:"),
            _ => self.url.clone(),
        };
        json!({ "url": url, "shards": self.shards, "session_start_limit": limit })
    }

    pub(super) const fn knock(&mut self) -> Door {
        self.connections += 1;
        self.door
    }

    pub(super) fn greet(&self, socket: &Socket) {
        let hello = json!({ "heartbeat_interval": self.heartbeat_interval.as_millis() });
        socket.send(Frame::Json(json!({ "op": HELLO, "d": hello })));
    }

    fn resume(&mut self, data: &Value, socket: &Socket) {
        let Some(session) = self.sessions.iter_mut().find(|it| data["session_id"] == it.id) else {
            return socket.send(invalid_session());
        };
        self.resumes += 1;
        session.socket = socket.clone();
        for missed in session.events.iter().filter(|it| it["s"].as_u64() > data["seq"].as_u64()) {
            socket.send(Frame::Json(missed.clone()));
        }
        session.dispatch("RESUMED", json!({}));
    }
}

impl World {
    /// Announces a thread as Discord does when the bot is let into its channel.
    pub fn sync_thread(&mut self, thread: Channel) {
        self.channels.push(thread);
        let sync = json!({
            "guild_id": thread.server.map(|id| id.to_string()),
            "threads": [payloads::channel(thread, Permissions::empty())],
            "members": [],
        });
        self.gateway.dispatch(thread.server, "THREAD_LIST_SYNC", &sync);
    }

    pub(super) fn hear(&mut self, frame: &Value, socket: &Socket) {
        match frame["op"].as_u64() {
            Some(HEARTBEAT) => {
                self.gateway.heartbeats.push(frame["d"].as_u64());
                socket.send(Frame::Json(json!({ "op": HEARTBEAT_ACK })));
            }
            Some(IDENTIFY) => self.identify(&frame["d"], socket),
            Some(RESUME) => self.gateway.resume(&frame["d"], socket),
            _ => {}
        }
    }

    fn identify(&mut self, data: &Value, socket: &Socket) {
        let login = Login {
            at: Instant::now(),
            intents: serde_json::from_value(data["intents"].clone()).unwrap(),
            shard: serde_json::from_value(data["shard"].clone()).unwrap(),
        };
        self.gateway.logins.push(login);
        self.gateway.logins_left -= 1;
        if let Some(code) = self.objection(data, login) {
            return socket.send(Frame::Close(code));
        }

        let id = new_id().to_string();
        let servers: Vec<_> =
            [SERVER, FAR_SERVER].into_iter().filter(|&it| login.carries(Some(it))).collect();
        let ready = payloads::ready(&id, login.shard, &servers, &self.gateway.url);
        let mut session = Session { id, login, socket: socket.clone(), events: Vec::new() };
        session.dispatch("READY", ready);
        for server in servers {
            session.dispatch("GUILD_CREATE", self.describe_server(server));
        }
        self.gateway.sessions.retain(|earlier| earlier.login.shard != login.shard);
        self.gateway.sessions.push(session);
        self.gateway.sessions_started += 1;
    }

    /// The close code that a login gets, if any.
    fn objection(&mut self, data: &Value, login: Login) -> Option<u16> {
        if !data["token"].as_str().is_some_and(|token| token.ends_with(TOKEN)) {
            Some(close::AUTHENTICATION_FAILED)
        } else if login.intents.message_content() && !self.application.has_message_content {
            Some(close::DISALLOWED_INTENTS)
        } else {
            self.gateway.rejections.pop_front()
        }
    }
}

fn invalid_session() -> Frame {
    Frame::Json(json!({ "op": INVALID_SESSION, "d": false }))
}

//! Everything that the stand-in knows, behind one lock.

use std::collections::HashMap;
use std::net::SocketAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde_json::Value;
use serenity::model::Permissions;

use super::cast::{Channel, DIRECT, FAR_CHANNEL, GENERAL, Id, LOUNGE, THREAD};
use super::gateway::Gateway;
use super::interaction::Interaction;
use super::message::Message;
use super::payloads;
use super::refusal::Refusal;
use super::request::{Request, Route};
use super::rest::Fault;
use super::traffic::Traffic;

#[derive(Clone)]
pub struct Shared(Arc<Mutex<World>>);

impl Shared {
    pub fn new(world: World) -> Self {
        Self(Arc::new(Mutex::new(world)))
    }

    /// A failed assertion may poison the lock, and the report that follows still needs it.
    pub fn lock(&self) -> MutexGuard<'_, World> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The switches of the developer portal.
pub struct Application {
    pub has_message_content: bool,
    pub allows_user_installs: bool,
    /// What the Add App button on the bot's profile installs in a server.
    pub default_scopes: &'static [&'static str],
    pub interactions_endpoint: Option<&'static str>,
}

pub struct World {
    pub application: Application,
    pub gateway: Gateway,
    pub traffic: Traffic,
    /// The commands as they were last registered.
    pub commands: Vec<Value>,
    /// The application's emoji, each an id and a name.
    pub emoji: Vec<Value>,
    /// The bot's messages, oldest first.
    pub messages: Vec<Message>,
    pub reacted_to: Vec<Id>,
    /// What users have attached.
    pub(super) files: HashMap<Id, Vec<u8>>,
    /// The XML that stands in for Tenhou's, by the id of its game.
    pub tenhou_logs: HashMap<String, String>,
    pub(super) deleted: Vec<Message>,
    pub(super) channels: Vec<Channel>,
    pub(super) interactions: Vec<Interaction>,
    pub(super) requests: Vec<Request>,
    pub(super) faults: Vec<(Route, Fault)>,
    pub(super) refusals: Vec<(Route, Refusal)>,
    /// The messages that only served to prove a silence.
    pub(super) sentinels: Vec<Id>,
    denied: HashMap<Id, Permissions>,
}

impl World {
    pub(super) fn new(gateway: SocketAddr) -> Self {
        Self {
            application: Application {
                has_message_content: true,
                allows_user_installs: false,
                default_scopes: &["applications.commands", "bot"],
                interactions_endpoint: None,
            },
            gateway: Gateway::new(gateway),
            traffic: Traffic::default(),
            commands: Vec::new(),
            emoji: Vec::new(),
            messages: Vec::new(),
            reacted_to: Vec::new(),
            files: HashMap::new(),
            tenhou_logs: HashMap::new(),
            deleted: Vec::new(),
            channels: vec![GENERAL, LOUNGE, THREAD, DIRECT, FAR_CHANNEL],
            interactions: Vec::new(),
            requests: Vec::new(),
            faults: Vec::new(),
            refusals: Vec::new(),
            sentinels: Vec::new(),
            denied: HashMap::new(),
        }
    }

    /// The refusals so far, which then no longer fail the test.
    pub fn take_refusals(&mut self) -> Vec<(Route, Refusal)> {
        std::mem::take(&mut self.refusals)
    }

    /// Sets what the bot may not do in the channel, and tells it.
    pub fn deny(&mut self, channel: Channel, permissions: Permissions) {
        self.deny_unannounced(channel, permissions);
        self.gateway.dispatch(channel.server, "CHANNEL_UPDATE", &self.describe(channel));
    }

    /// The same, as if the event were still on its way.
    pub fn deny_unannounced(&mut self, channel: Channel, permissions: Permissions) {
        self.denied.insert(channel.id, permissions);
    }

    pub fn delete_channel(&mut self, channel: Channel) {
        self.channels.retain(|it| *it != channel);
        self.gateway.dispatch(channel.server, "CHANNEL_DELETE", &self.describe(channel));
    }

    /// A thread has the permissions of its parent.
    pub(super) fn granted(&self, channel: Channel) -> Permissions {
        let denied = self.denied.get(&channel.parent.unwrap_or(channel.id));
        payloads::EVERYONE - denied.copied().unwrap_or_default()
    }

    fn describe(&self, channel: Channel) -> Value {
        payloads::channel(channel, payloads::EVERYONE - self.granted(channel))
    }

    pub(super) fn describe_server(&self, server: Id) -> Value {
        let channels = self.channels.iter().filter(|channel| channel.server == Some(server));
        payloads::server(server, channels.map(|&channel| self.describe(channel)).collect())
    }

    pub(super) fn message_mut(&mut self, id: Option<Id>) -> Result<&mut Message, Refusal> {
        self.messages.iter_mut().rfind(|it| Some(it.id) == id).ok_or(Refusal::UnknownMessage)
    }
}

//! The life of an interaction: one first response within three seconds, then edits and follow-ups.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::cast::{Channel, INTERACTION_TOKEN, Id, User, new_id};
use super::message::{Message, list};
use super::payloads;
use super::refusal::Refusal;
use super::request::Request;
use super::rest::Outcome;
use super::world::World;

const DEADLINE: Duration = Duration::from_secs(3);

const MESSAGE: u64 = 4;
const DEFER_MESSAGE: u64 = 5;
const DEFER_UPDATE: u64 = 6;
const UPDATE: u64 = 7;
const SUGGESTIONS: u64 = 8;
const MODAL: u64 = 9;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Command = 2,
    Control = 3,
    Typing = 4,
    Form = 5,
}

pub struct Interaction {
    pub id: Id,
    token: String,
    channel: Channel,
    sent_at: Instant,
    is_acknowledged: bool,
    /// What an edit of the response changes: at first, the message whose control was used.
    original: Option<Id>,
    /// What the user got to see, whether at once or after a deferral.
    pub message: Option<Message>,
    pub form: Option<Value>,
    pub suggestions: Option<Vec<Value>>,
}

impl World {
    pub(super) fn interact(
        &mut self,
        user: User,
        channel: Channel,
        kind: Kind,
        data: Value,
        source: Option<&Message>,
    ) -> Id {
        let id = new_id();
        let token = format!("{INTERACTION_TOKEN}-{id}");
        let mut event = payloads::interaction(id, user, channel, self.granted(channel));
        event["type"] = json!(kind as u8);
        event["token"] = json!(token);
        event["data"] = data;
        // Discord may leave out a subcommand's list of options when it is empty.
        if let Some(Value::Object(subcommand)) = event.pointer_mut("/data/options/0") {
            subcommand.retain(|key, value| key != "options" || *value != json!([]));
        }
        if let Some(source) = source {
            event["message"] = source.to_json();
        }
        self.gateway.dispatch(channel.server, "INTERACTION_CREATE", &event);
        self.interactions.push(Interaction {
            id,
            token,
            channel,
            sent_at: Instant::now(),
            is_acknowledged: false,
            original: source.map(|message| message.id),
            message: None,
            form: None,
            suggestions: None,
        });
        id
    }

    fn interaction_of(&mut self, request: &Request) -> Result<&mut Interaction, Refusal> {
        let is_named = |it: &&mut Interaction| request.path.split('/').any(|part| part == it.token);
        self.interactions.iter_mut().find(is_named).ok_or(Refusal::UnknownInteraction)
    }

    fn acknowledged(&mut self, request: &Request) -> Result<&mut Interaction, Refusal> {
        let interaction = self.interaction_of(request)?;
        Refusal::UnknownInteraction.unless(interaction.is_acknowledged)?;
        Ok(interaction)
    }

    pub(super) fn call_back(&mut self, request: &Request) -> Outcome {
        let interaction = self.interaction_of(request)?;
        Refusal::AlreadyAcknowledged.unless(!interaction.is_acknowledged)?;
        Refusal::UnknownInteraction.unless(request.at - interaction.sent_at <= DEADLINE)?;
        interaction.is_acknowledged = true;

        let data = &request.body["data"];
        match request.body["type"].as_u64() {
            Some(callback @ (MESSAGE | DEFER_MESSAGE)) => {
                let blank = Message::blank(interaction.channel, data);
                interaction.original = Some(blank.id);
                self.messages.push(blank);
                if callback == MESSAGE {
                    self.fill_in(request, data)?;
                }
            }
            Some(DEFER_UPDATE) if interaction.original.is_some() => {}
            Some(UPDATE) => drop(self.fill_in(request, data)?),
            Some(SUGGESTIONS) => {
                let choices = list(&data["choices"]);
                Refusal::Invalid("choices").unless(choices.len() <= 25)?;
                interaction.suggestions = Some(choices.to_vec());
            }
            Some(MODAL) => interaction.form = Some(data.clone()),
            _ => return Err(Refusal::Invalid("callback type")),
        }
        Ok(None)
    }

    pub(super) fn edit_response(&mut self, request: &Request) -> Outcome {
        self.fill_in(request, &request.body)
    }

    pub(super) fn delete_response(&mut self, request: &Request) -> Outcome {
        let original = self.acknowledged(request)?.original.take();
        self.messages.retain(|message| Some(message.id) != original);
        Ok(None)
    }

    fn fill_in(&mut self, request: &Request, body: &Value) -> Outcome {
        let original = self.acknowledged(request)?.original;
        let message = self.message_mut(original)?.edit(body, &request.file)?;
        Ok(Some(self.acknowledged(request)?.message.insert(message).to_json()))
    }

    pub(super) fn follow_up(&mut self, request: &Request) -> Outcome {
        let interaction = self.acknowledged(request)?;
        let message = Message::new(interaction.channel, &request.body, &request.file)?;
        let json = interaction.message.insert(message.clone()).to_json();
        self.messages.push(message);
        Ok(Some(json))
    }
}

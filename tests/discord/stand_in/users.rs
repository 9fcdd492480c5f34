//! What people do in Discord's app, and what they then see.

use jiff::Timestamp;
use serde_json::{Value, json};

use super::cast::{Channel, GENERAL, Id, User, new_id};
use super::interaction::{Interaction, Kind};
use super::message::{Message, list};
use super::{Discord, payloads};
use crate::support::wait;

const BUTTON: u8 = 2;
const MENU: u8 = 3;

/// A message that someone has typed.
#[derive(Clone, Copy)]
pub struct Said<'a> {
    pub id: Id,
    discord: &'a Discord,
    author: User,
    channel: Channel,
}

/// An interaction that is on its way to the bot.
pub struct Pending<'a> {
    pub id: Id,
    discord: &'a Discord,
}

impl Discord {
    pub fn say(&self, author: User, channel: Channel, text: &str) -> Said<'_> {
        self.say_with(author, channel, text, &[])
    }

    /// Uploads a file, to be sent with a message or a slash command.
    pub fn attach(&self, bytes: impl Into<Vec<u8>>) -> Value {
        let (id, bytes) = (new_id(), bytes.into());
        let url = format!("https://cdn.discordapp.com/attachments/{id}");
        let file = json!({ "id": id.to_string(), "filename": "file", "size": bytes.len(), "url": url, "proxy_url": url });
        self.world().files.insert(id, bytes);
        file
    }

    /// Uploads a picture, which Discord measures and serves through its proxy too.
    pub fn attach_picture(&self, bytes: impl Into<Vec<u8>>) -> Value {
        let mut file = self.attach(bytes);
        file["width"] = json!(1920);
        file["height"] = json!(1080);
        let url = file["url"].as_str().unwrap();
        file["proxy_url"] = json!(url.replace("cdn.discordapp.com", "media.discordapp.net"));
        file
    }

    /// Sends a message that has these fields, and no text unless they give it.
    pub fn send(&self, author: User, channel: Channel, fields: &Value) -> Said<'_> {
        let message = message_from(author, channel, fields);
        self.world().gateway.dispatch(channel.server, "MESSAGE_CREATE", &message);
        let id = message["id"].as_str().unwrap().parse().unwrap();
        Said { id, discord: self, author, channel }
    }

    pub fn say_with(
        &self,
        author: User,
        channel: Channel,
        text: &str,
        files: &[Value],
    ) -> Said<'_> {
        self.send(author, channel, &json!({ "content": text, "attachments": files }))
    }

    /// Replies to a stranger's message that has these fields.
    pub fn say_in_reply_to(
        &self,
        author: User,
        channel: Channel,
        text: &str,
        fields: &Value,
    ) -> Said<'_> {
        let quoted = message_from(User::stranger(), channel, fields);
        self.send(author, channel, &json!({ "content": text, "referenced_message": quoted }))
    }

    /// Runs a slash command, such as `machi` or `quiz stop`, as it was registered.
    #[track_caller]
    pub fn slash(
        &self,
        user: User,
        channel: Channel,
        command: &str,
        options: &[(&str, &str)],
    ) -> Pending<'_> {
        self.slash_with(user, channel, command, options, None)
    }

    /// The same, with something in the option `file` or, for a picture, `picture`.
    #[track_caller]
    pub fn slash_with(
        &self,
        user: User,
        channel: Channel,
        command: &str,
        options: &[(&str, &str)],
        file: Option<&Value>,
    ) -> Pending<'_> {
        let is_picture = file.is_some_and(|file| file["width"].is_number());
        let file_option = if is_picture { "picture" } else { "file" };
        let file = file.and_then(|it| Some((it["id"].as_str()?, it)));
        let options = [options, &Vec::from_iter(file.map(|(id, _)| (file_option, id)))].concat();
        let mut words = command.split(' ');
        let registered = self.registered(words.next().unwrap());
        let subcommand = words.next().map(|name| option_of(&registered, name));
        let option = |&(name, value): &(&str, &str)| {
            const INTEGER: u8 = 4;
            let kind = &option_of(subcommand.unwrap_or(&registered), name)["type"];
            let value = if *kind == INTEGER { value.parse().unwrap() } else { json!(value) };
            json!({ "name": name, "type": kind, "value": value })
        };
        let mut options: Value = options.iter().map(option).collect();
        if let Some(subcommand) = subcommand {
            options = json!([{ "name": subcommand["name"], "type": 1, "options": options }]);
        }
        let mut data =
            json!({ "id": "1", "name": registered["name"], "type": 1, "options": options });
        if let Some((id, file)) = file {
            data["resolved"] = json!({ "attachments": { id: file } });
        }
        self.interact(user, channel, Kind::Command, data, None)
    }

    /// What the app offers while `text` is being typed into an option.
    #[track_caller]
    pub fn suggestions(&self, user: User, command: &str, option: &str, text: &str) -> Vec<Value> {
        assert_eq!(option_of(&self.registered(command), option)["autocomplete"], true);
        let options = json!([{ "name": option, "type": 3, "value": text, "focused": true }]);
        let data = json!({ "id": "1", "name": command, "type": 1, "options": options });
        self.interact(user, GENERAL, Kind::Typing, data, None)
            .wait_for("suggestions", |it| it.suggestions.clone())
    }

    /// Picks a command from the Apps menu of a message that says `text`.
    #[track_caller]
    pub fn message_command(
        &self,
        user: User,
        channel: Channel,
        name: &str,
        text: &str,
    ) -> Pending<'_> {
        self.message_command_on(user, channel, name, &json!({ "content": text }))
    }

    /// The same, on a message that has these fields.
    pub fn message_command_on(
        &self,
        user: User,
        channel: Channel,
        name: &str,
        fields: &serde_json::Value,
    ) -> Pending<'_> {
        let target = message_from(User::stranger(), channel, fields);
        let id = target["id"].as_str().unwrap();
        let data = json!({
            "id": "1", "name": name, "type": self.registered(name)["type"],
            "target_id": id, "resolved": { "messages": { id: target } },
        });
        self.interact(user, channel, Kind::Command, data, None)
    }

    #[track_caller]
    pub fn click(&self, user: User, message: &Message, label: &str) -> Pending<'_> {
        let button = message.controls().find(|it| it["label"] == label).expect("no such button");
        let data = json!({ "component_type": BUTTON, "custom_id": button["custom_id"] });
        self.interact(user, message.channel, Kind::Control, data, Some(message))
    }

    #[track_caller]
    pub fn pick(&self, user: User, message: &Message, values: &[String]) -> Pending<'_> {
        let menu = message.controls().find(|it| it["type"] == MENU).expect("no menu");
        for value in values {
            let is_offered = list(&menu["options"]).iter().any(|it| it["value"] == *value);
            assert!(is_offered, "{value} is not on the menu");
        }
        let data =
            json!({ "component_type": MENU, "custom_id": menu["custom_id"], "values": values });
        self.interact(user, message.channel, Kind::Control, data, Some(message))
    }

    /// Clicks a button that opens a form, and submits `text` in its one field.
    #[track_caller]
    pub fn fill_in(&self, user: User, message: &Message, label: &str, text: &str) -> Pending<'_> {
        let mut form = self.click(user, message, label).wait_for("a form", |it| it.form.clone());
        form["components"][0]["components"][0]["value"] = json!(text);
        self.interact(user, message.channel, Kind::Form, form, Some(message))
    }

    /// The first message in the channel that says `text`.
    #[track_caller]
    pub fn wait_for_text(&self, channel: Channel, text: &str) -> Message {
        self.wait_for_message(&format!("{text:?}"), |it| {
            it.channel == channel && it.text().contains(text)
        })
    }

    #[track_caller]
    pub fn wait_for_message(&self, what: &str, is_it: impl Fn(&Message) -> bool) -> Message {
        wait::for_some(what, || self.world().messages.iter().find(|it| is_it(it)).cloned())
    }

    /// All that the bot has to say in public to what has happened in the channel so far.
    ///
    /// It answers a channel in order, so once a new command has its reply, nothing is left to come.
    #[track_caller]
    pub fn transcript(&self, channel: Channel) -> Vec<Message> {
        let sentinel = self.say(User::stranger(), channel, "!help").reply();
        let mut world = self.world();
        world.sentinels.push(sentinel.id);
        let counts = |it: &&Message| {
            it.channel == channel && !it.is_private && !world.sentinels.contains(&it.id)
        };
        world.messages.iter().filter(counts).cloned().collect()
    }

    /// The app offers only the commands that the bot has registered.
    #[track_caller]
    fn registered(&self, name: &str) -> Value {
        wait::for_some(&format!("the command {name:?}"), || {
            self.world().commands.iter().find(|command| command["name"] == name).cloned()
        })
    }

    fn interact(
        &self,
        user: User,
        channel: Channel,
        kind: Kind,
        data: Value,
        source: Option<&Message>,
    ) -> Pending<'_> {
        Pending { id: self.world().interact(user, channel, kind, data, source), discord: self }
    }
}

/// A new message that has these fields.
pub fn message_from(author: User, channel: Channel, fields: &Value) -> Value {
    with_fields(payloads::message(new_id(), author, channel, ""), fields)
}

/// The fields that make a message the forward of one that has these fields.
pub fn forward_of(fields: &Value) -> Value {
    let blank = json!({
        "type": 0, "content": "", "timestamp": Timestamp::now(),
        "mentions": [], "embeds": [], "attachments": [],
    });
    json!({ "message_snapshots": [{ "message": with_fields(blank, fields) }] })
}

fn with_fields(mut message: Value, fields: &Value) -> Value {
    for (key, value) in fields.as_object().into_iter().flatten() {
        message[key] = value.clone();
    }
    message
}

fn option_of<'a>(command: &'a Value, name: &str) -> &'a Value {
    let found = list(&command["options"]).iter().find(|option| option["name"] == name);
    found.unwrap_or_else(|| panic!("{} has no option {name:?}", command["name"]))
}

impl Said<'_> {
    pub fn edit(&self, text: &str) {
        let mut message = payloads::message(self.id, self.author, self.channel, text);
        message["edited_timestamp"] = json!(Timestamp::now());
        self.discord.world().gateway.dispatch(self.channel.server, "MESSAGE_UPDATE", &message);
    }

    /// Discord adds the embeds in `fields` to the message, which says `text`. That is no edit.
    pub fn add_preview(&self, text: &str, fields: &Value) {
        let mut message = payloads::message(self.id, self.author, self.channel, text);
        message["embeds"] = fields["embeds"].clone();
        self.discord.world().gateway.dispatch(self.channel.server, "MESSAGE_UPDATE", &message);
    }

    /// The message that quotes this one.
    #[track_caller]
    pub fn reply(&self) -> Message {
        self.discord.wait_for_message("a reply", |message| message.quotes == Some(self.id))
    }

    #[track_caller]
    pub fn wait_for_reaction(&self) {
        wait::until("a reaction", || self.discord.world().reacted_to.contains(&self.id));
    }
}

impl Pending<'_> {
    /// The message that the bot sent or updated, at once or after a deferral.
    #[track_caller]
    pub fn response(&self) -> Message {
        self.wait_for("a response", |interaction| interaction.message.clone())
    }

    #[track_caller]
    fn wait_for<T>(&self, what: &str, look: impl Fn(&Interaction) -> Option<T>) -> T {
        wait::for_some(what, || {
            self.discord.world().interactions.iter().find(|it| it.id == self.id).and_then(&look)
        })
    }
}

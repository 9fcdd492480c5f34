//! Reads a REST request: its route, its JSON and the file that comes with it.

use std::time::Instant;

use http_body_util::BodyExt;
use hyper::body::Incoming;
use hyper::header::{AUTHORIZATION, CONTENT_TYPE};
use serde_json::Value;

use super::cast::Id;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    Application,
    Gateway,
    Register,
    Commands,
    Emoji,
    Upload,
    Post,
    Edit,
    Delete,
    React,
    Typing,
    Callback,
    EditResponse,
    DeleteResponse,
    FollowUp,
    Download,
    TenhouLog,
    Unknown,
}

impl Route {
    fn of(method: &str, path: &str) -> Self {
        match (method, &path.split('/').collect::<Vec<_>>()[..]) {
            ("GET", ["oauth2", "applications", "@me"]) => Self::Application,
            ("GET", ["gateway"] | ["gateway", "bot"]) => Self::Gateway,
            ("PUT", ["applications", _, "commands"]) => Self::Register,
            ("GET", ["applications", _, "commands"]) => Self::Commands,
            ("GET", ["applications", _, "emojis"]) => Self::Emoji,
            ("POST", ["applications", _, "emojis"]) => Self::Upload,
            ("POST", ["channels", _, "messages"]) => Self::Post,
            ("PATCH", ["channels", _, "messages", _]) => Self::Edit,
            ("DELETE", ["channels", _, "messages", _]) => Self::Delete,
            ("PUT", ["channels", _, "messages", _, "reactions", _, "@me"]) => Self::React,
            ("POST", ["channels", _, "typing"]) => Self::Typing,
            ("POST", ["interactions", _, _, "callback"]) => Self::Callback,
            ("PATCH", ["webhooks", _, _, "messages", "@original"]) => Self::EditResponse,
            ("POST", ["webhooks", _, _]) => Self::FollowUp,
            ("DELETE", ["webhooks", _, _, "messages", "@original"]) => Self::DeleteResponse,
            ("GET", ["", "attachments", _]) => Self::Download,
            ("GET", ["", "0", "log", ""]) => Self::TenhouLog,
            _ => Self::Unknown,
        }
    }
}

#[derive(Clone)]
pub struct Request {
    pub route: Route,
    pub at: Instant,
    pub body: Value,
    pub query: String,
    pub(super) path: String,
    pub(super) authorization: String,
    pub(super) file: Option<Vec<u8>>,
}

impl Request {
    pub(super) async fn read(request: hyper::Request<Incoming>) -> hyper::Result<Self> {
        let (head, body) = request.into_parts();
        let bytes = body.collect().await?.to_bytes();
        let header = |name| head.headers.get(name).map_or("", |it| it.to_str().unwrap());
        let (json, file) = match header(CONTENT_TYPE).split_once("boundary=") {
            Some((_, boundary)) => {
                (part(&bytes, boundary, "payload_json"), part(&bytes, boundary, "files[0]"))
            }
            None => (Some(&bytes[..]), None),
        };
        let path = head.uri.path().trim_start_matches("/api/v10/");
        Ok(Self {
            route: Route::of(head.method.as_str(), path),
            at: Instant::now(),
            body: json.and_then(|it| serde_json::from_slice(it).ok()).unwrap_or_default(),
            query: head.uri.query().unwrap_or_default().to_owned(),
            path: path.to_owned(),
            authorization: header(AUTHORIZATION).to_owned(),
            file: file.map(<[u8]>::to_vec),
        })
    }

    /// The id that follows `collection` in the path, as in `channels/201`.
    pub(super) fn id_in(&self, collection: &str) -> Option<Id> {
        self.path.split('/').skip_while(|it| *it != collection).nth(1)?.parse().ok()
    }
}

/// The contents of one field of a multipart form.
fn part<'a>(form: &'a [u8], boundary: &str, name: &str) -> Option<&'a [u8]> {
    let find = |bytes: &[u8], text: &str| {
        bytes.windows(text.len()).position(|window| window == text.as_bytes())
    };
    let field = &form[find(form, &format!("; name=\"{name}\""))?..];
    let contents = &field[find(field, "\r\n\r\n")? + 4..];
    Some(&contents[..find(contents, &format!("\r\n--{boundary}"))?])
}

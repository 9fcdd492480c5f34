//! Answers REST requests, or fails them in the way that a test has asked for.

use std::future::pending;
use std::io;

use http_body_util::Full;
use hyper::body::{Bytes, Incoming};
use hyper::header::RETRY_AFTER;
use serde_json::{Value, json};
use serenity::model::Permissions;

use super::cast::{Channel, TOKEN};
use super::message::Message;
use super::payloads;
use super::refusal::Refusal;
use super::request::{Request, Route};
use super::world::{Shared, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// 500, with nothing done.
    ServerError,
    /// 429, with a wait of one second.
    RateLimit,
    /// 429, with a wait of so many seconds.
    RateLimitFor(u64),
    /// The same, for every route but those of interactions.
    GlobalRateLimitFor(u64),
    /// 400, which names a field and quotes the whole body.
    InvalidField,
    /// No response, with nothing done.
    Timeout,
    /// The connection is closed, with nothing done.
    HangUp,
    /// 502, although the request took effect.
    ServerErrorAfterwards,
    /// No response, although the request took effect.
    TimeoutAfterwards,
}

/// The body of a success, if it has one.
pub(super) type Outcome = Result<Option<Value>, Refusal>;

type Response = hyper::Response<Full<Bytes>>;

/// An error closes the connection.
pub(super) async fn respond(
    request: hyper::Request<Incoming>,
    world: Shared,
) -> io::Result<Response> {
    let request = Request::read(request).await.map_err(io::Error::other)?;
    let fault = world.lock().admit(&request);
    let serve = || world.lock().serve(&request);
    match fault {
        None => Ok(serve()),
        Some(Fault::ServerError) => Ok(error(500, 0)),
        Some(Fault::RateLimit) => Ok(rate_limit(1, false)),
        Some(Fault::RateLimitFor(seconds)) => Ok(rate_limit(seconds, false)),
        Some(Fault::GlobalRateLimitFor(seconds)) => Ok(rate_limit(seconds, true)),
        Some(Fault::InvalidField) => {
            Ok(response(400, Some(payloads::invalid_field(&request.body))))
        }
        Some(Fault::Timeout) => pending().await,
        Some(Fault::HangUp) => Err(io::ErrorKind::ConnectionAborted.into()),
        Some(Fault::ServerErrorAfterwards) => {
            serve();
            Ok(error(502, 0))
        }
        Some(Fault::TimeoutAfterwards) => {
            serve();
            pending().await
        }
    }
}

fn response(status: u16, body: Option<Value>) -> Response {
    let body = body.map(|json| json.to_string()).unwrap_or_default();
    hyper::Response::builder().status(status).body(body.into()).unwrap()
}

fn error(status: u16, code: u32) -> Response {
    response(status, Some(json!({ "code": code, "message": "No" })))
}

fn rate_limit(seconds: u64, is_global: bool) -> Response {
    let mut response = error(429, 0);
    response.headers_mut().insert(RETRY_AFTER, seconds.into());
    if is_global {
        response.headers_mut().insert("x-ratelimit-global", "true".parse().unwrap());
    }
    response
}

impl World {
    /// The next requests on the route fail, one for each fault.
    pub fn inject(&mut self, route: Route, faults: impl IntoIterator<Item = Fault>) {
        self.faults.extend(faults.into_iter().map(|fault| (route, fault)));
    }

    /// Every request on the route so far, whatever became of it.
    pub fn requests(&self, route: Route) -> Vec<Request> {
        self.requests.iter().filter(|request| request.route == route).cloned().collect()
    }

    /// Records the request, and gives the fault that was planned for it.
    fn admit(&mut self, request: &Request) -> Option<Fault> {
        self.requests.push(request.clone());
        let index = self.faults.iter().position(|(route, _)| *route == request.route)?;
        Some(self.faults.remove(index).1)
    }

    fn serve(&mut self, request: &Request) -> Response {
        if let Some(bytes) = request.id_in("attachments").and_then(|id| self.files.get(&id)) {
            assert_eq!(request.authorization, "", "the token went to the attachment host");
            return hyper::Response::new(bytes.clone().into());
        }
        if request.route == Route::TenhouLog {
            assert_eq!(request.authorization, "", "the token went to Tenhou");
            let log = self
                .tenhou_logs
                .get(&request.query)
                .map_or("<html>No such game</html>", String::as_str);
            return hyper::Response::new(log.as_bytes().to_vec().into());
        }
        match self.perform(request) {
            Ok(None) => response(204, None),
            Ok(body) => response(200, body),
            Err(refusal) => {
                self.refusals.push((request.route, refusal));
                let (status, code) = refusal.codes();
                error(status, code)
            }
        }
    }

    fn perform(&mut self, request: &Request) -> Outcome {
        Refusal::BadToken.unless(request.authorization == format!("Bot {TOKEN}"))?;
        self.check_emoji(&request.body)?;
        match request.route {
            Route::Application => Ok(Some(payloads::application(&self.application))),
            Route::Gateway => Ok(Some(self.gateway.describe())),
            Route::Register => {
                self.commands = request.body.as_array().cloned().unwrap_or_default();
                Ok(Some(json!([])))
            }
            Route::Commands => Ok(Some(self.commands.clone().into())),
            Route::Emoji => Ok(Some(json!({ "items": self.emoji }))),
            Route::Upload => self.upload_emoji(&request.body),
            Route::Post => self.post(request),
            Route::Edit => {
                let id = request.id_in("messages");
                self.channel_of(request)?;
                Ok(Some(self.message_mut(id)?.edit(&request.body, &request.file)?.to_json()))
            }
            Route::Delete => {
                let id = self.message_mut(request.id_in("messages"))?.id;
                self.deleted.extend(self.messages.extract_if(.., |message| message.id == id));
                Ok(None)
            }
            Route::React => {
                let needed = Permissions::ADD_REACTIONS | Permissions::READ_MESSAGE_HISTORY;
                let granted = self.granted(self.channel_of(request)?);
                Refusal::MissingPermissions.unless(granted.contains(needed))?;
                self.reacted_to.extend(request.id_in("messages"));
                Ok(None)
            }
            Route::Typing => Ok(None),
            Route::Callback => self.call_back(request),
            Route::EditResponse => self.edit_response(request),
            Route::FollowUp => self.follow_up(request),
            Route::DeleteResponse => self.delete_response(request),
            Route::Download | Route::TenhouLog | Route::Unknown => Err(Refusal::UnknownRoute),
        }
    }

    fn channel_of(&self, request: &Request) -> Result<Channel, Refusal> {
        let id = request.id_in("channels");
        self.channels.iter().copied().find(|it| Some(it.id) == id).ok_or(Refusal::UnknownChannel)
    }

    fn post(&mut self, request: &Request) -> Outcome {
        let channel = self.channel_of(request)?;
        let message = Message::new(channel, &request.body, &request.file)?;

        let granted = self.granted(channel);
        let mut needed = match channel.parent {
            Some(_) => Permissions::SEND_MESSAGES_IN_THREADS,
            None => Permissions::SEND_MESSAGES,
        };
        needed.set(Permissions::EMBED_LINKS, !message.embeds.is_empty());
        needed.set(Permissions::ATTACH_FILES, message.picture.is_some());
        Refusal::MissingPermissions.unless(granted.contains(needed))?;
        Refusal::CannotReadHistory
            .unless(message.quotes.is_none() || granted.read_message_history())?;

        // A nonce stays used up even if its message has been deleted.
        let is_same =
            |earlier: &&Message| message.nonce.is_some() && earlier.nonce == message.nonce;
        if let Some(earlier) = self.messages.iter().chain(&self.deleted).find(is_same) {
            return Ok(Some(earlier.to_json()));
        }
        // A bot hears its own messages too.
        let json = message.to_json();
        self.gateway.dispatch(channel.server, "MESSAGE_CREATE", &json);
        self.messages.push(message);
        Ok(Some(json))
    }
}

//! Responds to slash commands, clicks and dialogs, always within Discord's three seconds.
//!
//! The requests' futures are boxed: each takes kilobytes, and thousands of responses may be waiting
//! for a turn.

use std::pin::pin;
use std::time::Duration;

use serde_json::{Value, json};
use serenity::model::id::InteractionId;
use tokio::sync::SemaphorePermit;

use super::lanes::{self, Undone};
use super::pacing::{FIRST_RESPONSES, LATER_RESPONSES, PICTURE_RESPONSES};
use super::render::{self, EPHEMERAL};
use crate::discord::access::Access;
use crate::discord::api::{Api, ApiError, Emoji, Payload, retry};
use crate::handler::Response;
use crate::id::UserId;
use crate::reply::Reply;

/// How long to wait for a reply before deferring. The other half of Discord's three seconds is left
/// for the network.
const PATIENCE: Duration = Duration::from_millis(1500);
const ALREADY_ACKNOWLEDGED: isize = 40060;

/// Discord's numbers for the types of interaction response.
#[derive(Clone, Copy)]
enum Callback {
    Message = 4,
    DeferMessage = 5,
    DeferUpdate = 6,
    Update = 7,
    Suggestions = 8,
    Modal = 9,
}

/// The kind of interaction, which decides how its response is deferred.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Trigger {
    /// A slash or menu command. `private` is needed early, because a deferral fixes the message's
    /// privacy before the reply is known.
    Command {
        private: bool,
    },
    Control,
}

/// The right to respond to one interaction. It has no `Debug`, so its token cannot be logged.
#[derive(Clone)]
pub struct Responder {
    pub id: InteractionId,
    pub token: String,
    pub trigger: Trigger,
    pub user: UserId,
    pub is_guest: bool,
}

/// A response that is ready to send. With a `dialog`, `reply` is the fallback for when the
/// interaction was deferred and can no longer open a dialog.
struct Prepared {
    reply: Reply,
    dialog: Option<Value>,
    replaces: bool,
    /// The permit to upload a picture. The wait for the permit counts as preparing, so that in a
    /// burst of pictures the responses are deferred and not lost.
    _upload: Option<SemaphorePermit<'static>>,
}

impl Responder {
    async fn prepare(&self, response: Response) -> Option<Prepared> {
        let mut replaces = matches!(response, Response::Replace(_));
        let dialog = match &response {
            Response::Dialog(dialog) => Some(render::dialog(dialog, self.is_guest)),
            _ => None,
        };
        let reply = match lanes::finish(response.into_draft()?, self.user).await {
            Ok(reply) => reply,
            Err(Undone::Busy(excuse)) => {
                // The message keeps its controls, so that the user can try again.
                replaces = false;
                *excuse
            }
            Err(Undone::Panicked) => return None,
        };
        let _upload = match reply.picture() {
            Some(_) => PICTURE_RESPONSES.acquire().await.ok(),
            None => None,
        };
        Some(Prepared { reply, dialog, replaces, _upload })
    }

    pub async fn respond(
        &self,
        api: &Api,
        response: impl Future<Output = Response>,
    ) -> Result<(), ApiError> {
        let mut prepared = pin!(async { self.prepare(response.await).await });
        match tokio::time::timeout(PATIENCE, &mut prepared).await {
            Ok(Some(Prepared { dialog: Some(body), .. })) => {
                self.call_back(api, Callback::Modal, |_| Payload::bare(body.clone())).await
            }
            Ok(Some(Prepared { reply, replaces: true, .. })) => {
                self.call_back(api, Callback::Update, |emoji| {
                    render::message(&reply, Access::FULL, emoji)
                })
                .await
            }
            Ok(Some(Prepared { reply, .. })) => {
                self.call_back(api, Callback::Message, |emoji| self.new_message(&reply, emoji))
                    .await
            }
            Ok(None) => self.defer(api).await,
            Err(_) => Box::pin(self.respond_later(api, prepared)).await,
        }
    }

    /// Defers the interaction before starting on `response`, for work that is sure to be slow.
    pub async fn defer_and_respond(
        &self,
        api: &Api,
        response: impl Future<Output = Response>,
    ) -> Result<(), ApiError> {
        Box::pin(self.respond_later(api, async { self.prepare(response.await).await })).await
    }

    async fn respond_later(
        &self,
        api: &Api,
        prepared: impl Future<Output = Option<Prepared>>,
    ) -> Result<(), ApiError> {
        self.defer(api).await?;
        let Some(Prepared { ref reply, replaces, .. }) = prepared.await else { return Ok(()) };
        match self.trigger {
            Trigger::Control if !replaces => self.follow_up(api, reply).await,
            // The deferral's placeholder is public, so a private follow-up takes its place.
            Trigger::Command { private: false } if reply.private => {
                Box::pin(retry(|| api.http.delete_original_interaction_response(&self.token)))
                    .await?;
                self.follow_up(api, reply).await
            }
            _ => self.fill_in(api, reply).await,
        }
    }

    /// Sends autocomplete choices, as pairs of a label and a value, for the option that is being
    /// typed.
    pub async fn suggest(&self, api: &Api, choices: &[(String, String)]) -> Result<(), ApiError> {
        let choices = choices.iter().map(|(label, value)| json!({ "name": label, "value": value }));
        let data = json!({ "choices": Vec::from_iter(choices) });
        self.call_back(api, Callback::Suggestions, |_| Payload::bare(data.clone())).await
    }

    /// Sends a further message. There is no retry, since a follow-up has no nonce to stop
    /// duplicates.
    pub async fn follow_up(&self, api: &Api, reply: &Reply) -> Result<(), ApiError> {
        let _in_flight = LATER_RESPONSES.acquire().await;
        Box::pin(api.with_emoji(|emoji| async move {
            let Payload { body, file } = self.new_message(reply, &emoji);
            api.http.create_followup_message(&self.token, &body, Vec::from_iter(file)).await?;
            Ok(())
        }))
        .await
    }

    fn new_message(&self, reply: &Reply, emoji: &Emoji) -> Payload {
        let mut payload = render::message(reply, Access::FULL, emoji);
        payload.body["flags"] = flags(reply.private).into();
        payload
    }

    async fn defer(&self, api: &Api) -> Result<(), ApiError> {
        match self.trigger {
            Trigger::Command { private } => {
                let data = json!({ "flags": flags(private) });
                self.call_back(api, Callback::DeferMessage, |_| Payload::bare(data.clone())).await
            }
            Trigger::Control => {
                self.call_back(api, Callback::DeferUpdate, |_| Payload::bare(json!({}))).await
            }
        }
    }

    /// Replaces the whole of the first response.
    pub async fn fill_in(&self, api: &Api, reply: &Reply) -> Result<(), ApiError> {
        self.edit(api, |emoji| render::message(reply, Access::FULL, emoji)).await
    }

    pub async fn update_status(&self, api: &Api, reply: &Reply) -> Result<(), ApiError> {
        self.edit(api, |emoji| Payload::bare(render::status_update(reply, Access::FULL, emoji)))
            .await
    }

    async fn edit(&self, api: &Api, payload: impl Fn(&Emoji) -> Payload) -> Result<(), ApiError> {
        let _in_flight = LATER_RESPONSES.acquire().await;
        Box::pin(api.with_emoji(|emoji| self.send_edit(api, payload(&emoji)))).await
    }

    async fn send_edit(&self, api: &Api, payload: Payload) -> Result<(), ApiError> {
        retry(|| {
            let files = Vec::from_iter(payload.file.clone());
            api.http.edit_original_interaction_response(&self.token, &payload.body, files)
        })
        .await?;
        Ok(())
    }

    /// Sends the first response. The payload is built only once a permit is held, so that no PNG
    /// waits in memory.
    async fn call_back(
        &self,
        api: &Api,
        callback: Callback,
        payload: impl Fn(&Emoji) -> Payload,
    ) -> Result<(), ApiError> {
        let _in_flight = FIRST_RESPONSES.acquire().await;
        match Box::pin(api.with_emoji(|emoji| self.send_callback(api, callback, payload(&emoji))))
            .await
        {
            // An earlier try got through after all.
            Err(error) if error.code() == ALREADY_ACKNOWLEDGED => Ok(()),
            other => other,
        }
    }

    async fn send_callback(
        &self,
        api: &Api,
        callback: Callback,
        Payload { body: data, file }: Payload,
    ) -> Result<(), ApiError> {
        let mut body = json!({ "type": callback as u8 });
        body["data"] = data;
        retry(|| {
            let files = Vec::from_iter(file.clone());
            api.http.create_interaction_response(self.id, &self.token, &body, files)
        })
        .await
    }
}

const fn flags(private: bool) -> u64 {
    if private { EPHEMERAL } else { 0 }
}

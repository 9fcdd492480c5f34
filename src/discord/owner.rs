//! The one thread that owns the handler, and with it the games and the database.

use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use serenity::model::id::MessageId;
use tokio::sync::{mpsc, oneshot};

use super::courier::{Courier, Origin};
use super::interactions::Responder;
use super::recent::Recent;
use crate::handler::{Handler, Notice, Request, Response, Trace};

const QUEUE_LENGTH: usize = 1024;
/// Sleep is measured on a steady clock, and deadlines on one that can be set.
const LONGEST_SLEEP: Duration = Duration::from_secs(10);

enum Call {
    Typed { request: Request, origin: Origin, is_edit: bool },
    Interaction { request: Request, responder: Responder, answer: oneshot::Sender<Response> },
    Notice(Notice),
    Connected(bool),
}

/// Two queues, so that a flood of chat cannot hold up an interaction or a game.
#[derive(Clone)]
pub(super) struct Inbox {
    urgent: mpsc::Sender<Call>,
    chat: mpsc::Sender<Call>,
}

pub(super) struct Mail {
    urgent: mpsc::Receiver<Call>,
    chat: mpsc::Receiver<Call>,
}

pub(super) fn inbox() -> (Inbox, Mail) {
    let ((urgent, urgent_mail), (chat, chat_mail)) =
        (mpsc::channel(QUEUE_LENGTH), mpsc::channel(QUEUE_LENGTH));
    (Inbox { urgent, chat }, Mail { urgent: urgent_mail, chat: chat_mail })
}

impl Inbox {
    pub fn typed(&self, request: Request, origin: Origin, is_edit: bool) {
        if self.chat.try_send(Call::Typed { request, origin, is_edit }).is_err() {
            tracing::debug!("a message was dropped: they are coming faster than they can be read");
        }
    }

    /// The handler's response, unless it is too busy to take the request.
    pub fn interaction(
        &self,
        request: Request,
        responder: Responder,
    ) -> impl Future<Output = Option<Response>> + use<> {
        let (answer, answered) = oneshot::channel();
        let _ = self.urgent.try_send(Call::Interaction { request, responder, answer });
        async { answered.await.ok() }
    }

    pub async fn report_connected(&self, is_connected: bool) {
        let _ = self.urgent.send(Call::Connected(is_connected)).await;
    }

    pub async fn notify(&self, notice: Notice) {
        let _ = self.urgent.send(Call::Notice(notice)).await;
    }
}

pub(super) struct Running {
    stop: oneshot::Sender<()>,
    stopped: oneshot::Receiver<()>,
}

impl Running {
    /// Lets what is on its way arrive and be recorded, then closes the database.
    pub async fn finish(self, courier: &Courier) {
        while !courier.is_idle() {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
        drop(self.stop);
        let _ = self.stopped.await;
    }
}

pub(super) fn spawn(
    handler: Handler,
    mail: Mail,
    courier: Arc<Courier>,
) -> std::io::Result<Running> {
    let runtime = tokio::runtime::Handle::current();
    let ((stop, told_to_stop), (alive, stopped)) = (oneshot::channel(), oneshot::channel::<()>());
    let owner = Owner { handler, courier, traces: Recent::default(), is_connected: false };
    std::thread::Builder::new().name("owner".to_owned()).spawn(move || {
        runtime.block_on(owner.run(mail, told_to_stop));
        drop(alive);
    })?;
    Ok(Running { stop, stopped })
}

struct Owner {
    handler: Handler,
    courier: Arc<Courier>,
    /// What recent messages did, in case they are edited.
    traces: Recent<MessageId, Trace, 4096>,
    /// Games stand still while players cannot be heard.
    is_connected: bool,
}

impl Owner {
    async fn run(mut self, mut mail: Mail, mut told_to_stop: oneshot::Receiver<()>) {
        loop {
            let wait = self.tick();
            tokio::select! {
                biased;
                Some(call) = mail.urgent.recv() => self.take(call),
                _ = &mut told_to_stop => return,
                Some(call) = mail.chat.recv() => self.take(call),
                () = tokio::time::sleep(wait) => {}
            }
        }
    }

    /// Does whatever is due, and says how long it is until more will be.
    fn tick(&mut self) -> Duration {
        if !self.is_connected {
            return LONGEST_SLEEP;
        }
        let now = Timestamp::now();
        match self.handler.time_until_due(now) {
            Duration::ZERO => {
                self.courier.dispatch(self.handler.tick(now), None);
                Duration::ZERO
            }
            wait => wait.min(LONGEST_SLEEP),
        }
    }

    fn take(&mut self, call: Call) {
        let now = Timestamp::now();
        match call {
            Call::Typed { request, origin, is_edit } => {
                let outcome = match self.traces.get(&origin.message) {
                    None => self.handler.request(request, now),
                    Some(Trace::Final) => return,
                    Some(&earlier) => self.handler.request_again(request, earlier, now),
                };
                if outcome.trace != Trace::Nothing {
                    self.traces.insert(origin.message, outcome.trace);
                }
                self.courier.respond(origin, outcome.response, is_edit);
                self.courier.dispatch(outcome.effects, None);
            }
            Call::Interaction { request, responder, answer } => {
                let outcome = self.handler.request(request, now);
                let _ = answer.send(outcome.response);
                self.courier.dispatch(outcome.effects, Some(&responder));
            }
            Call::Connected(is_connected) => self.is_connected = is_connected,
            Call::Notice(notice) => {
                self.is_connected |= matches!(notice, Notice::Roster { .. });
                self.courier.dispatch(self.handler.notice(notice, now), None);
            }
        }
    }
}

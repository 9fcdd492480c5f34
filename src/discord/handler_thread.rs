//! The one thread that owns the handler, and with it the games and the database.

use std::sync::Arc;
use std::time::Duration;

use hashlink::LruCache;
use jiff::Timestamp;
use serenity::model::id::MessageId;
use tokio::sync::oneshot;

use super::inbound::{Call, Inbox, Mail, Recipient};
use super::outbound::Outbox;
use crate::handler::{Deal, Effect, Handler, Notice, OnEdit, Outcome, Response};

/// Sleep is measured on a steady clock, and deadlines on one that can be set.
const LONGEST_SLEEP: Duration = Duration::from_secs(10);

pub(super) struct Running {
    stop: oneshot::Sender<()>,
    stopped: oneshot::Receiver<()>,
}

impl Running {
    /// Lets what is on its way arrive and be recorded, then closes the database.
    pub async fn finish(self, outbox: &Outbox) {
        while !outbox.is_idle() {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
        drop(self.stop);
        let _ = self.stopped.await;
    }
}

pub(super) fn spawn(
    handler: Handler,
    inbox: Inbox,
    mail: Mail,
    outbox: Arc<Outbox>,
) -> std::io::Result<Running> {
    let runtime = tokio::runtime::Handle::current();
    let ((stop, told_to_stop), (alive, stopped)) = (oneshot::channel(), oneshot::channel::<()>());
    let thread = HandlerThread {
        handler,
        inbox,
        outbox,
        on_edits: LruCache::new(4096),
        is_connected: false,
    };
    std::thread::Builder::new().name("handler".to_owned()).spawn(move || {
        runtime.block_on(thread.run(mail, told_to_stop));
        drop(alive);
    })?;
    Ok(Running { stop, stopped })
}

struct HandlerThread {
    handler: Handler,
    inbox: Inbox,
    outbox: Arc<Outbox>,
    /// What recent messages did, in case they are edited.
    on_edits: LruCache<MessageId, OnEdit>,
    /// Games stand still while players cannot be heard.
    is_connected: bool,
}

impl HandlerThread {
    async fn run(mut self, mut mail: Mail, mut told_to_stop: oneshot::Receiver<()>) {
        loop {
            let wait = self.tick();
            tokio::select! {
                biased;
                Some(notice) = mail.notices.recv() => {
                    self.is_connected |= matches!(notice, Notice::Roster { .. });
                    let effects = self.handler.notice(notice, Timestamp::now());
                    self.carry_out(effects.into(), None);
                }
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
                let effects = self.handler.tick(now);
                self.carry_out(effects.into(), None);
                Duration::ZERO
            }
            wait => wait.min(LONGEST_SLEEP),
        }
    }

    fn take(&mut self, call: Call) {
        let now = Timestamp::now();
        match call {
            Call::Request(request, to) => {
                let earlier = match &to {
                    Recipient::Message { origin, .. } => {
                        self.on_edits.get(&origin.message).copied()
                    }
                    Recipient::Interaction(..) => None,
                };
                if earlier != Some(OnEdit::Ignore) {
                    let outcome =
                        self.handler.request(request, earlier.unwrap_or(OnEdit::RunAgain), now);
                    self.carry_out(outcome, Some(to));
                }
            }
            Call::Dealt(resume, to) => {
                let outcome = resume(&mut self.handler, now);
                self.carry_out(outcome, to);
            }
            Call::Connected(is_connected) => self.is_connected = is_connected,
        }
    }

    fn carry_out(
        &mut self,
        Outcome { response, effects, on_edit }: Outcome,
        to: Option<Recipient>,
    ) {
        let mut responder = None;
        match (response, to) {
            (Response::AfterDeal(deal), to) => self.deal(deal, to),
            (response, Some(Recipient::Message { origin, is_edit })) => {
                if on_edit != OnEdit::RunAgain {
                    self.on_edits.insert(origin.message, on_edit);
                }
                self.outbox.respond(origin, response, is_edit);
            }
            (response, Some(Recipient::Interaction(interaction, answer))) => {
                responder = answer.send(response).ok().map(|()| interaction);
            }
            (_, None) => {}
        }
        for effect in effects {
            match effect {
                Effect::Post { ticket, draft } => self.outbox.post(ticket, draft),
                Effect::UpdateStatus { at, message, reply, ticket } => {
                    self.outbox.update_status(at, message, reply, ticket)
                }
                Effect::Follow(session) => self.outbox.follow(session, responder.clone()),
                Effect::Whisper { session, direct, draft } => {
                    self.outbox.whisper(session, direct, draft)
                }
                Effect::Deal(deal) => self.deal(deal, None),
            }
        }
    }

    fn deal(&self, deal: Deal, to: Option<Recipient>) {
        let inbox = self.inbox.clone();
        tokio::spawn(async move {
            if let Ok(resume) = tokio::task::spawn_blocking(|| deal.run()).await {
                inbox.send(Call::Dealt(resume, to)).await;
            }
        });
    }
}

//! The one thread that owns the handler, and with it the games and the database.

use std::sync::Arc;
use std::time::Duration;

use hashlink::LruCache;
use jiff::Timestamp;
use serenity::model::id::MessageId;
use tokio::sync::{Semaphore, oneshot};

use super::hearing::Hearing;
use super::inbound::{DeckSearch, Inbox, Letter, Mail, Recipient};
use super::outbound::{NOBODY, Outbox, Undone, work};
use crate::handler::{
    Effect, Errand, Fetch, Handler, Lane, Notice, OnEdit, Origin, Outcome, Request, Response,
    Resume,
};

/// The thread wakes at least this often, because it sleeps by the monotonic clock while deadlines
/// follow the system clock, which can jump.
const LONGEST_SLEEP: Duration = Duration::from_secs(10);
/// The gateway is probed this long before a game's timer is due, so that waiting for a sign of life
/// does not lengthen the round.
const TIME_TO_PROBE: Duration = Duration::from_millis(750);

/// These bound the files that are downloading or waiting for their lane, and so their memory.
static HELD_FILES: Semaphore = Semaphore::const_new(8);
static HELD_PICTURES: Semaphore = Semaphore::const_new(4);
/// Tenhou allows one download at a time.
static HELD_TENHOU_GAMES: Semaphore = Semaphore::const_new(1);

/// The handle that stops the handler's thread.
pub(super) struct Running {
    stop: oneshot::Sender<()>,
    stopped: oneshot::Receiver<()>,
}

impl Running {
    /// Waits until the outbox is empty and the handler has recorded the deliveries, then stops the
    /// thread, which closes the database.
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
    hearing: Arc<Hearing>,
) -> std::io::Result<Running> {
    let runtime = tokio::runtime::Handle::current();
    let (stop, told_to_stop) = oneshot::channel();
    let (alive, stopped) = oneshot::channel::<()>();
    let thread = HandlerThread { handler, inbox, outbox, on_edits: LruCache::new(4096), hearing };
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
    /// What to do if a recent message is edited. A message that is not listed is run again.
    on_edits: LruCache<MessageId, OnEdit>,
    /// Whether the gateway is alive. Games stand still while it is not.
    hearing: Arc<Hearing>,
}

impl HandlerThread {
    async fn run(mut self, mut mail: Mail, mut told_to_stop: oneshot::Receiver<()>) {
        loop {
            let wait = self.tick(&mut mail);
            tokio::select! {
                biased;
                Some(notice) = mail.notices.recv() => {
                    let now = self.catch_up();
                    let effects = self.handler.notice(notice, now);
                    self.carry_out(effects.into(), None);
                }
                Some(letter) = mail.urgent.recv() => self.take(letter),
                _ = &mut told_to_stop => return,
                Some(letter) = mail.chat.recv() => self.take(letter),
                () = self.hearing.news.notified(), if wait.is_none() => {}
                () = tokio::time::sleep(wait.unwrap_or(LONGEST_SLEEP)) => {}
            }
        }
    }

    /// Runs the timers that are due, and returns how long to sleep. `None` means that the timers
    /// must wait for a sign of life from the gateway.
    fn tick(&mut self, mail: &mut Mail) -> Option<Duration> {
        if !self.hearing.is_connected() {
            self.hearing.doubt.notify_one();
            return None;
        }
        let now = self.catch_up();
        let wait = self.handler.time_until_due(now);
        if wait > TIME_TO_PROBE {
            return Some(LONGEST_SLEEP.min(wait - TIME_TO_PROBE));
        }
        let due_at = now + wait;
        if !self.hearing.vouches_for(due_at) && self.handler.has_timer_due(due_at) {
            self.hearing.doubt.notify_one();
            return if wait.is_zero() { None } else { Some(wait) };
        }
        if wait.is_zero() {
            self.take_waiting(mail);
            let effects = self.handler.tick(now);
            self.carry_out(effects.into(), None);
        }
        Some(wait)
    }

    /// Handles the letters that are already queued. This runs before a timer fires, so that an
    /// answer that arrived in time is never counted as late.
    fn take_waiting(&mut self, mail: &mut Mail) {
        for queue in [&mut mail.urgent, &mut mail.chat] {
            for _ in 0..queue.len() {
                if let Ok(letter) = queue.try_recv() {
                    self.take(letter);
                }
            }
        }
    }

    /// Tells the handler of any unreported outage, and returns the current time.
    fn catch_up(&mut self) -> Timestamp {
        let now = Timestamp::now();
        if let Some(since) = self.hearing.take_outage(now) {
            let effects = self.handler.notice(Notice::Outage { since }, now);
            self.carry_out(effects.into(), None);
        }
        now
    }

    fn take(&mut self, letter: Letter) {
        let now = self.catch_up();
        match letter {
            Letter::Request(request, to) => self.run_request(*request, to, now),
            Letter::SuggestDecks(DeckSearch { server, user, typed }, answer) => {
                let _ = answer.send(self.handler.suggest_decks(server, user, &typed));
            }
            Letter::Resume(resume, to) => {
                let outcome = resume(&mut self.handler, now);
                self.carry_out(outcome, to);
            }
        }
    }

    fn run_request(&mut self, request: Request, to: Recipient, now: Timestamp) {
        let earlier = match &to {
            Recipient::Message(origin) => self.on_edits.get(&origin.message).copied(),
            Recipient::Interaction(..) => None,
        };
        if earlier != Some(OnEdit::Ignore) {
            let outcome = self.handler.request(request, earlier.unwrap_or(OnEdit::RunAgain), now);
            self.carry_out(outcome, Some(to));
        }
    }

    fn carry_out(
        &mut self,
        Outcome { response, effects, on_edit }: Outcome,
        to: Option<Recipient>,
    ) {
        let mut responder = None;
        match (response, to) {
            (Response::AfterErrand(errand), to) => self.send_on(errand, to),
            (response, Some(Recipient::Message(origin))) => {
                if on_edit != OnEdit::RunAgain {
                    self.on_edits.insert(origin.message, on_edit);
                }
                self.outbox.respond(origin, response);
            }
            (response, Some(Recipient::Interaction(interaction, answer))) => {
                if answer.send(response).is_ok() {
                    responder = Some(interaction);
                }
            }
            (_, None) => {}
        }
        for effect in effects {
            match effect {
                Effect::Post { ticket, draft } => self.outbox.post(ticket, draft),
                Effect::UpdateStatus { at, message, reply, ticket } => {
                    self.outbox.update_status(at, message, *reply, ticket)
                }
                Effect::UpdateResponse { session, reply } => {
                    self.outbox.update_response(session, *reply)
                }
                Effect::Follow(session) => self.outbox.follow(session, responder.clone()),
                Effect::Whisper { session, direct, closed, draft } => {
                    self.outbox.whisper(session, direct, *closed, draft)
                }
                Effect::Errand(errand) => self.send_on(errand, None),
            }
        }
    }

    /// Runs an errand in the background, and queues its next step for the handler.
    fn send_on(&self, mut errand: Errand, to: Option<Recipient>) {
        let inbox = self.inbox.clone();
        let api = Arc::clone(&self.outbox.api);
        if matches!(errand.lane, Lane::File | Lane::Picture)
            && let Some(Recipient::Message(origin)) = &to
        {
            tokio::spawn(Arc::clone(&api).show_typing(origin.channel));
        }
        tokio::spawn(async move {
            let mut _held = None;
            let mut file = None;
            if let Some(fetch) = &errand.fetch {
                _held = bound_on_held_files(fetch, errand.lane).acquire().await.ok();
                file = Some(api.download(fetch).await);
            }
            let user = to.as_ref().map_or(NOBODY, Recipient::user);
            let done = work(errand.lane, user, errand.excuse.take(), || errand.run(file)).await;
            let resume: Resume = match done {
                Ok(resume) => resume,
                Err(Undone::Busy(excuse)) => Box::new(|_, _| Outcome::from(*excuse)),
                Err(Undone::Panicked) => return,
            };
            inbox.send(Letter::Resume(resume, to)).await;
        });
    }
}

fn bound_on_held_files(fetch: &Fetch, lane: Lane) -> &'static Semaphore {
    if fetch.origin == Origin::Tenhou {
        &HELD_TENHOU_GAMES
    } else if lane == Lane::Picture {
        &HELD_PICTURES
    } else {
        &HELD_FILES
    }
}

//! The queues in which everything waits for the handler's thread.

use tokio::sync::{mpsc, oneshot};

use crate::discord::outbound::{Origin, Responder};
use crate::handler::{Notice, Request, Response, Resume};
use crate::id::{ScopeId, UserId};
use crate::quiz::DeckName;

/// As much as the handler gets through in a second or two.
const QUEUE_LENGTH: usize = 4096;

/// Where the response to a request goes.
pub enum Recipient {
    Message(Origin),
    Interaction(Responder, oneshot::Sender<Response>),
}

pub enum Letter {
    Request(Box<Request>, Recipient),
    Resume(Resume, Option<Recipient>),
    SuggestDecks(DeckSearch, oneshot::Sender<Vec<DeckName>>),
}

/// Part of a deck's name, as a user is typing it.
pub struct DeckSearch {
    /// Missing where the user's own decks are meant.
    pub server: Option<ScopeId>,
    pub user: UserId,
    pub typed: String,
}

/// Chat has a queue of its own, so that a flood of it cannot hold up an interaction or a game.
#[derive(Clone)]
pub struct Inbox {
    notices: mpsc::Sender<Notice>,
    urgent: mpsc::Sender<Letter>,
    chat: mpsc::Sender<Letter>,
}

pub struct Mail {
    pub notices: mpsc::Receiver<Notice>,
    pub urgent: mpsc::Receiver<Letter>,
    pub chat: mpsc::Receiver<Letter>,
}

pub fn inbox() -> (Inbox, Mail) {
    let notices = mpsc::channel(QUEUE_LENGTH);
    let (urgent, chat) = (mpsc::channel(QUEUE_LENGTH), mpsc::channel(QUEUE_LENGTH));
    let mail = Mail { notices: notices.1, urgent: urgent.1, chat: chat.1 };
    (Inbox { notices: notices.0, urgent: urgent.0, chat: chat.0 }, mail)
}

impl Inbox {
    pub fn typed(&self, request: Request, origin: Origin) {
        if self.chat.try_send(Letter::Request(request.into(), Recipient::Message(origin))).is_err()
        {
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
        let _ = self
            .urgent
            .try_send(Letter::Request(request.into(), Recipient::Interaction(responder, answer)));
        async { answered.await.ok() }
    }

    /// Every keystroke asks, so it waits with chat, and finds nothing if that queue is full.
    pub async fn decks(&self, search: DeckSearch) -> Vec<DeckName> {
        let (answer, answered) = oneshot::channel();
        let _ = self.chat.try_send(Letter::SuggestDecks(search, answer));
        answered.await.unwrap_or_default()
    }

    pub async fn send(&self, letter: Letter) {
        let _ = self.urgent.send(letter).await;
    }

    pub fn notices(&self) -> mpsc::Sender<Notice> {
        self.notices.clone()
    }
}

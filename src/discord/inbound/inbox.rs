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

impl Recipient {
    pub const fn user(&self) -> UserId {
        match self {
            Self::Message(origin) => origin.author,
            Self::Interaction(responder, _) => responder.user,
        }
    }
}

/// A piece of work for the handler's thread.
pub enum Letter {
    Request(Box<Request>, Recipient),
    Resume(Resume, Option<Recipient>),
    SuggestDecks(DeckSearch, oneshot::Sender<Vec<DeckName>>),
}

/// Part of a deck's name, as a user is typing it.
pub struct DeckSearch {
    /// The server whose decks are searched. `None` searches the user's own decks.
    pub server: Option<ScopeId>,
    pub user: UserId,
    pub typed: String,
}

/// The sending ends of the queues. Chat has its own queue, so that a flood of messages cannot hold
/// up an interaction or a game.
#[derive(Clone)]
pub struct Inbox {
    notices: mpsc::Sender<Notice>,
    urgent: mpsc::Sender<Letter>,
    chat: mpsc::Sender<Letter>,
}

/// The receiving ends of the [`Inbox`]'s queues.
pub struct Mail {
    pub notices: mpsc::Receiver<Notice>,
    pub urgent: mpsc::Receiver<Letter>,
    pub chat: mpsc::Receiver<Letter>,
}

pub fn inbox() -> (Inbox, Mail) {
    let (notices, notices_received) = mpsc::channel(QUEUE_LENGTH);
    let (urgent, urgent_received) = mpsc::channel(QUEUE_LENGTH);
    let (chat, chat_received) = mpsc::channel(QUEUE_LENGTH);
    let mail = Mail { notices: notices_received, urgent: urgent_received, chat: chat_received };
    (Inbox { notices, urgent, chat }, mail)
}

impl Inbox {
    pub fn typed(&self, request: Request, origin: Origin) {
        self.send_as_chat(Letter::Request(request.into(), Recipient::Message(origin)));
    }

    pub fn previewed(&self, request: Request, origin: Origin) {
        self.send_as_chat(Letter::Request(
            Request { is_previewed: true, ..request }.into(),
            Recipient::Message(origin),
        ));
    }

    fn send_as_chat(&self, letter: Letter) {
        if self.chat.try_send(letter).is_err() {
            tracing::debug!("a message was dropped: they are coming faster than they can be read");
        }
    }

    /// Queues an interaction's request at once. The future gives the handler's response, or `None`
    /// if the queue was full.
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

    /// Asks the handler for matching deck names. Every keystroke makes a search, so searches share
    /// the chat queue, and find nothing if that queue is full.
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

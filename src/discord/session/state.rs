//! The state of a gateway connection, and the reasons for losing a connection.

use super::hello::NoHello;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Lost {
    #[error("the token was refused")]
    BadToken,
    #[error("the Message Content intent was refused")]
    Intent,
    #[error("the gateway cannot be reached: {0}")]
    Unreachable(NoHello),
    #[error("the login failed: {0}")]
    Login(String),
    #[error("no session could be started or resumed")]
    Down,
    #[error("heartbeats have stopped")]
    Stalled,
    #[error("sessions keep ending")]
    Flapping,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum State {
    Connecting,
    Live,
    Lost(Lost),
}

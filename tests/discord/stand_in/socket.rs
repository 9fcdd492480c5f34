//! One websocket of the gateway, which only carries frames.

use std::future::pending;

use futures_util::{SinkExt, StreamExt};
use serde_json::Value;
use tokio::net::TcpStream;
use tokio::sync::mpsc;
use tokio_tungstenite::tungstenite::protocol::CloseFrame;
use tokio_tungstenite::tungstenite::{Error, Message};

use super::gateway::Door;
use super::proxy;
use super::world::Shared;

pub enum Frame {
    Json(Value),
    Close(u16),
    /// Ends the TCP connection without a word.
    Cut,
    /// Keeps it open, but neither reads nor writes again.
    Hang,
}

#[derive(Clone)]
pub struct Socket(mpsc::UnboundedSender<Frame>);

impl Socket {
    pub fn gone() -> Self {
        Self(mpsc::unbounded_channel().0)
    }

    /// What is sent to a socket that has gone is lost, as on a real network.
    pub fn send(&self, frame: Frame) {
        let _ = self.0.send(frame);
    }
}

pub async fn serve(stream: TcpStream, world: Shared) -> Result<(), Box<Error>> {
    let door = world.lock().gateway.knock();
    match door {
        Door::Open => {}
        Door::Shut => return Ok(()),
        Door::Slow(delay) => tokio::time::sleep(delay).await,
        Door::Stuck => pending().await,
        Door::Untrusted => {
            let _ = proxy::identity().1.accept(stream).await;
            return Ok(());
        }
    }
    let mut websocket = tokio_tungstenite::accept_async(stream).await?;
    let (sender, mut outgoing) = mpsc::unbounded_channel();
    let socket = Socket(sender);
    world.lock().gateway.greet(&socket);
    loop {
        tokio::select! {
            Some(frame) = outgoing.recv() => match frame {
                Frame::Json(json) => websocket.send(json.to_string().into()).await?,
                Frame::Close(code) => {
                    websocket.close(Some(CloseFrame { code: code.into(), reason: "".into() })).await?;
                }
                Frame::Cut => return Ok(()),
                Frame::Hang => pending().await,
            },
            incoming = websocket.next() => match incoming.transpose()? {
                Some(Message::Text(text)) => {
                    world.lock().hear(&serde_json::from_str(&text).unwrap(), &socket);
                }
                Some(Message::Close(_)) => world.lock().gateway.goodbyes += 1,
                Some(_) => {}
                None => return Ok(()),
            },
        }
    }
}

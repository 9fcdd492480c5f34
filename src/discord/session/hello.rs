//! Tests the gateway's websocket, to learn why connecting fails. serenity does not report the
//! cause.

use std::time::Duration;

use futures_util::StreamExt;
use serenity::constants::GATEWAY_VERSION;
use serenity::model::event::GatewayEvent;
use tokio_tungstenite::tungstenite::{self, Message};

use crate::discord::api::root_cause;

const PATIENCE: Duration = Duration::from_secs(10);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoHello {
    #[error("{0}")]
    Failed(String),
    #[error("it closed the connection with code {0}")]
    Closed(u16),
    #[error("something else answered in its place")]
    Impostor,
    #[error("no answer in {} s", PATIENCE.as_secs())]
    Silent,
}

impl From<tungstenite::Error> for NoHello {
    fn from(error: tungstenite::Error) -> Self {
        Self::Failed(root_cause(&error))
    }
}

/// Connects to the gateway and waits for its Hello event. This sends no token, and uses up no
/// login.
pub async fn hello(address: &str) -> Result<(), NoHello> {
    let greeted = async {
        let url = format!("{}/?v={GATEWAY_VERSION}", address.trim_end_matches('/'));
        let (mut socket, _) = tokio_tungstenite::connect_async(url).await?;
        match socket.next().await.transpose()? {
            Some(Message::Text(text))
                if matches!(serde_json::from_str(&text), Ok(GatewayEvent::Hello(_))) =>
            {
                let _ = socket.close(None).await;
                Ok(())
            }
            Some(Message::Close(Some(frame))) => Err(NoHello::Closed(frame.code.into())),
            _ => Err(NoHello::Impostor),
        }
    };
    tokio::time::timeout(PATIENCE, greeted).await.unwrap_or(Err(NoHello::Silent))
}

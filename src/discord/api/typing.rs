//! Shows that the bot is at work on a typed message.

use std::sync::Arc;

use serenity::model::id::ChannelId;
use tokio::sync::Semaphore;

use super::Api;

/// The sign is a courtesy, so under load it is left out rather than queued.
static IN_FLIGHT: Semaphore = Semaphore::const_new(4);

impl Api {
    /// Discord shows the sign for ten seconds, or until the bot's next message.
    pub async fn show_typing(self: Arc<Self>, channel: ChannelId) {
        let Ok(_permit) = IN_FLIGHT.try_acquire() else { return };
        if self.http.broadcast_typing(channel).await.is_err() {
            tracing::debug!("the typing sign could not be shown");
        }
    }
}

//! Gives the application an emoji for each tile, in the background.

use std::sync::Arc;
use std::time::Duration;

use serenity::model::id::ApplicationId;
use tokio::time::sleep;

use crate::discord::api::{Api, ApiError};

/// The pause between uploads, which leaves most of the global rate limit to replies.
const INTERVAL: Duration = Duration::from_millis(150);
const FIRST_WAIT: Duration = Duration::from_secs(2);
const LONGEST_WAIT: Duration = Duration::from_mins(30);

/// Uploads the missing emoji, and checks again whenever Discord refuses an emoji.
pub async fn keep_emoji(api: Arc<Api>, application: ApplicationId) {
    loop {
        let mut wait = FIRST_WAIT;
        while let Err(error) = upload_missing(&api, application, || wait = FIRST_WAIT).await {
            wait = wait.max(error.retry_after());
            tracing::warn!(%error, "some tiles have no emoji yet; trying again in {} s", wait.as_secs());
            sleep(wait).await;
            wait = LONGEST_WAIT.min(wait * 2);
        }
        tracing::debug!("every tile has an emoji");
        api.emoji_go_stale().await;
        sleep(FIRST_WAIT).await;
    }
}

/// Uploads an emoji for each tile that lacks one. The emoji are listed first, so that none is
/// uploaded twice after a restart or a lost response.
async fn upload_missing(
    api: &Api,
    application: ApplicationId,
    mut on_progress: impl FnMut(),
) -> Result<(), ApiError> {
    for tile in api.list_emoji(application).await? {
        sleep(INTERVAL).await;
        api.upload_emoji(application, tile).await?;
        on_progress();
    }
    Ok(())
}

//! Lists and uploads the application's tile emoji, and falls back to tile names when Discord
//! refuses an emoji.

use std::collections::HashMap;
use std::sync::Arc;

use serde::Deserialize;
use serde_json::json;
use serenity::builder::CreateAttachment;
use serenity::http::{LightMethod, Request, Route};
use serenity::model::id::{ApplicationId, EmojiId};

use super::{Api, ApiError};
use crate::discord::lock;
use crate::mahjong::Tile;
use crate::picture;

/// A snapshot of the emoji id of each tile. An emoji is named in mpsz, such as `5m`, so that the
/// bot can read a pasted emoji as its tile.
#[derive(Clone, Default)]
pub struct Emoji(Arc<HashMap<Tile, EmojiId>>);

impl Emoji {
    pub fn id(&self, tile: Tile) -> Option<EmojiId> {
        self.0.get(&tile).copied()
    }

    /// Returns this set if all of `tiles` have an emoji, and otherwise an empty set. A mixture of
    /// emoji and names would look broken.
    pub fn covering(&self, mut tiles: impl Iterator<Item = Tile>) -> Self {
        if tiles.all(|tile| self.0.contains_key(&tile)) { self.clone() } else { Self::default() }
    }
}

impl FromIterator<(Tile, EmojiId)> for Emoji {
    fn from_iter<I: IntoIterator<Item = (Tile, EmojiId)>>(ids: I) -> Self {
        Self(Arc::new(ids.into_iter().collect()))
    }
}

#[derive(Deserialize)]
struct Uploaded {
    id: EmojiId,
    name: Option<String>,
}

impl Api {
    /// Refreshes the known emoji from Discord, and returns the tiles that still lack an emoji.
    pub async fn list_emoji(&self, application_id: ApplicationId) -> Result<Vec<Tile>, ApiError> {
        #[derive(Deserialize)]
        struct Listed {
            items: Vec<Uploaded>,
        }

        let request = Request::new(Route::Emojis { application_id }, LightMethod::Get);
        let Listed { items } = self.ask(request).await?;
        let mut ids = HashMap::new();
        for uploaded in items {
            if let Some(name) = uploaded.name {
                ids.insert(name, uploaded.id);
            }
        }
        let mut known = Vec::new();
        let mut missing = Vec::new();
        for tile in Tile::all() {
            match ids.get(&tile.to_string()) {
                Some(&id) => known.push((tile, id)),
                None => missing.push(tile),
            }
        }
        *lock(&self.emoji) = Emoji::from_iter(known);
        Ok(missing)
    }

    /// Uploads a tile's emoji. There is no retry, since an upload that seems to have failed may
    /// have arrived.
    pub async fn upload_emoji(
        &self,
        application_id: ApplicationId,
        tile: Tile,
    ) -> Result<(), ApiError> {
        let image = CreateAttachment::bytes(picture::icon(tile), "tile.png").to_base64();
        let body = json!({ "name": tile.to_string(), "image": image }).to_string();
        let request = Request::new(Route::Emojis { application_id }, LightMethod::Post);
        self.limits.pause().await;
        let Uploaded { id, .. } = self.ask_once(request.body(Some(body.into_bytes()))).await?;
        Arc::make_mut(&mut lock(&self.emoji).0).insert(tile, id);
        Ok(())
    }

    /// Calls `send` with the known emoji. If Discord refuses an emoji, forgets them all and calls
    /// `send` again without any.
    pub async fn with_emoji<T, F: Future<Output = Result<T, ApiError>>>(
        &self,
        send: impl Fn(Emoji) -> F,
    ) -> Result<T, ApiError> {
        let known = lock(&self.emoji).clone();
        match send(known).await {
            Err(error) if error.is_about_emoji() => {
                tracing::debug!(%error, "a tile emoji was refused");
                *lock(&self.emoji) = Emoji::default();
                self.emoji_refused.notify_one();
                send(Emoji::default()).await
            }
            done => done,
        }
    }

    /// Waits until Discord refuses an emoji, which means that the emoji must be listed again.
    pub async fn emoji_go_stale(&self) {
        self.emoji_refused.notified().await;
    }
}

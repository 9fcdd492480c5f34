//! A challenge where the bot is a guest. Its one message is a response, which becomes its reveal.

use crate::handler::{Asker, Effect, Failure, Response, Transaction};
use crate::id::{MessageId, UserId};
use crate::quiz::{Game, Post, Step};
use crate::store::{PlayerKey, SavedGame, StoreError};

/// A response is edited by its token, and so needs no id.
const RESPONSE: MessageId = MessageId(1);

impl Transaction<'_> {
    /// It can only be answered from its own message, so it may count as showing at once.
    pub fn open_as_guest(&mut self, asker: &Asker, game: Game) -> Result<Response, Failure> {
        self.enrol(asker)?;
        self.effects.push(Effect::Follow(game.id));
        let channel = SavedGame::channel_for_guests(game.id);
        let saved =
            SavedGame { scope: asker.place.scope, channel, language: asker.view.language, game };
        let question = self.draft_of(&saved, Post::Question(1))?;
        self.step(saved, Step::Delivered(Post::Question(1), RESPONSE))?;
        Ok(question.into())
    }

    /// After a restart the first response cannot be edited, but a late answer's can take its place.
    pub fn reveal_to_latecomer(&mut self, saved: SavedGame) -> Result<Response, Failure> {
        let reveal = self.draft_of(&saved, Post::Reveal(1))?;
        self.step(saved, Step::Delivered(Post::Reveal(1), RESPONSE))?;
        Ok(Response::Replace(reveal))
    }

    /// Whose record a player's part in the game goes on. Guests each keep their own.
    pub fn player_in(&self, saved: &SavedGame, user: UserId) -> Result<PlayerKey, StoreError> {
        let scope = if saved.is_a_guests() { self.records.own_scope(user)? } else { saved.scope };
        Ok(PlayerKey { scope, user })
    }
}

//! A challenge where the bot is a guest. Its one message is a response, which becomes its reveal.

use crate::handler::{Asker, Effect, Failure, Response, Transaction};
use crate::id::UserId;
use crate::quiz::{Game, Post, Step};
use crate::store::{GamePlace, PlayerKey, SavedGame, StoreError};

impl Transaction<'_> {
    /// It can only be answered from its own message, so it may count as showing at once.
    pub fn open_as_guest(&mut self, asker: &Asker, game: Game) -> Result<Response, Failure> {
        self.enrol(asker)?;
        self.effects.push(Effect::Follow(game.id));

        let saved = SavedGame {
            scope: asker.place.scope,
            place: GamePlace::Guest,
            language: asker.presenter.language,
            game,
        };
        let question = self.draft_of(&saved, Post::Question(1))?;
        self.step(saved, Step::Responded(Post::Question(1)))?;
        Ok(question.into())
    }

    /// After a restart the first response cannot be edited, but a late answer's can take its place.
    pub fn reveal_to_latecomer(&mut self, saved: SavedGame) -> Result<Response, Failure> {
        let reveal = self.draft_of(&saved, Post::Reveal(1))?;
        self.step(saved, Step::Responded(Post::Reveal(1)))?;
        Ok(Response::Replace(reveal))
    }

    /// Whose record a player's part in the game goes on. Guests each keep their own.
    pub fn player_in(&self, saved: &SavedGame, user: UserId) -> Result<PlayerKey, StoreError> {
        let scope = match saved.place {
            GamePlace::Guest => self.records.own_scope(user)?,
            GamePlace::Channel(_) => saved.scope,
        };
        Ok(PlayerKey { scope, user })
    }
}

//! Steps a game, and turns its events into records and messages.

use std::sync::Arc;

use crate::handler::{Address, Draft, Effect, Lane, Slow, Ticket, Transaction};
use crate::id::UserId;
use crate::quiz::{self, Event, Game, Post, Rejection, Step};
use crate::store::{Asked, PlayerKey, SavedGame, StoreError};
use crate::view::Names;

impl Transaction<'_> {
    /// Steps the game and saves it. An answer that does not count gives the reason.
    pub fn step(
        &mut self,
        mut saved: SavedGame,
        step: Step,
    ) -> Result<Option<Rejection>, StoreError> {
        let before = saved.game.clone();
        let stepped = saved.game.step(step, self.now);
        if saved.game != before {
            self.records.save_game(&saved)?;
        }
        match stepped {
            Ok(events) => events.into_iter().try_for_each(|event| self.act_on(&saved, event))?,
            Err(rejection) => return Ok(Some(rejection)),
        }
        Ok(None)
    }

    fn act_on(&mut self, saved: &SavedGame, event: Event) -> Result<(), StoreError> {
        let SavedGame { scope, channel, ref game, .. } = *saved;
        let at = Address { scope, channel, response: saved.is_a_guests().then_some(game.id) };
        let asked = |PlayerKey { scope, .. }| Asked {
            scope,
            mode: game.mode(),
            session: game.id,
            round: game.round(),
            puzzle: &game.puzzle,
            time_limit: Some(game.round_time()),
            is_hinted: false,
        };
        match event {
            Event::Answered(entry) => self.records.save_answer(
                asked(self.player_in(saved, entry.user)?),
                &entry,
                self.now,
            )?,
            Event::Scored => {
                let Some(credit) = game.credit() else { return Ok(()) };
                for entry in &game.entries {
                    self.tally(asked(self.player_in(saved, entry.user)?), entry, credit)?;
                }
            }
            // The reveal has taken the question's place.
            Event::Publish(lock @ Post::Lock(message)) if saved.is_a_guests() => {
                self.step(saved.clone(), Step::Delivered(lock, message))?;
            }
            Event::Deal => self.deal_next_round(saved)?,
            Event::Recount(message) | Event::Publish(Post::Lock(message)) => {
                let reply = self.draft_of(saved, Post::Question(game.round()))?.finish();
                let ticket = Ticket { to: at, session: game.id, post: Some(Post::Lock(message)) };
                let ticket = Some(ticket).filter(|_| reply.locked);
                self.effects.push(Effect::UpdateStatus {
                    at,
                    message,
                    reply: Box::new(reply),
                    ticket,
                });
            }
            Event::Publish(post) => {
                if let Post::Question(_) = post {
                    self.records.put_solos_behind(channel, None)?;
                }
                let ticket = Ticket { to: at, session: game.id, post: Some(post) };
                self.effects.push(Effect::Post { ticket, draft: self.draft_of(saved, post)? });
            }
        }
        Ok(())
    }

    fn deal_next_round(&mut self, saved: &SavedGame) -> Result<(), StoreError> {
        let SavedGame { scope, channel, ref game, .. } = *saved;
        let (session, round) = (game.id, game.round() + 1);
        let Some(wanted) = self.wanted_in(scope, &game.source, game.options.level, round)? else {
            // Its deck has been deleted or cut short.
            return self.step(saved.clone(), Step::Stop).map(drop);
        };
        let seen: Vec<_> = game.earlier.iter().chain([&game.puzzle.problem]).cloned().collect();
        let rules = Arc::clone(self.settings_of(scope)?.rule_book.usual());
        let mut dice = Game::dice(game.seed, round);
        let dealing = Slow::new(Lane::Prompt, move || quiz::deal(wanted, &rules, &seen, &mut dice));
        self.effects.push(dealing.then_unasked(move |transaction, puzzle| {
            Ok(transaction.step_in(channel, Some(session), Step::Dealt(round, Box::new(puzzle)))?)
        }));
        Ok(())
    }

    pub fn draft_of(
        &self,
        saved @ SavedGame { scope, language, game, .. }: &SavedGame,
        post: Post,
    ) -> Result<Draft, StoreError> {
        let view = self.view_in(*scope, *language)?;
        let names = |users: &mut dyn Iterator<Item = UserId>| -> Result<Names, StoreError> {
            let players = users.filter_map(|user| {
                self.player_in(saved, user).and_then(|key| self.records.player(key)).transpose()
            });
            players.map(|player| player.map(|it| (it.user, it.name))).collect()
        };
        let players = || names(&mut game.standings.iter().map(|standing| standing.user));
        Ok(match post {
            Post::Question(_) | Post::Lock(_) => view
                .question(game, &names(&mut game.host.into_iter())?, !saved.is_a_guests(), self.now)
                .into(),
            Post::Reveal(_) => {
                let note = self.note(*scope, &game.source, game.round(), &game.puzzle.problem)?;
                let (game, names) = (game.clone(), players()?);
                Draft::new(&view, move |view| {
                    view.reveal(&game, &quiz::solution(game.puzzle.problem.clone()), note, &names)
                })
            }
            Post::Podium => {
                view.podium(game, &self.records.most_missed(*scope, game.id)?, &players()?).into()
            }
        })
    }
}

//! Starts quizzes and challenges, and turns their events into records and messages.

use rand::RngExt;

use super::study::decline_if_in_play;
use super::{Address, Asker, Authority, Effect, Failure, Response, Ticket, Work};
use crate::id::UserId;
use crate::mahjong::notation;
use crate::quiz::{Event, Game, Input, Level, Mode, Post, Puzzle, Rejection, Rules};
use crate::reply::Reply;
use crate::store::{Asked, PlayerKey, StoreError, Table};
use crate::view::{Mistake, Names};

impl Work<'_> {
    pub(super) fn start_quiz(
        &mut self,
        asker: &Asker,
        level: Option<Level>,
        rounds: Option<u32>,
        seconds: Option<u32>,
    ) -> Result<Response, Failure> {
        let usual = asker.settings.quiz;
        let rules = Rules {
            level: level.unwrap_or(usual.level),
            rounds: rounds.unwrap_or(usual.rounds),
            seconds: seconds.unwrap_or(usual.seconds),
        };
        let game =
            Game::quiz(self.new_session(), asker.caller.id, rules, self.dice.random(), self.now);
        self.open_table(asker, game)
    }

    pub(super) fn challenge(
        &mut self,
        asker: &Asker,
        hand: &str,
        friend: Option<UserId>,
        seconds: Option<u32>,
    ) -> Result<Response, Failure> {
        let query = notation::read(hand, asker.settings.bare_suit).map_err(Mistake::Hand)?;
        // Its reveal would solve that hand for everyone.
        decline_if_in_play(&query.hand, &self.in_play(asker)?)?;
        let puzzle =
            Puzzle::new(query.hand.clone()).ok_or(Mistake::NothingToWaitOn(query.written()))?;
        let seconds = seconds.unwrap_or(asker.settings.quiz.seconds);
        let game =
            Game::challenge(self.new_session(), asker.caller.id, friend, puzzle, seconds, self.now);
        self.open_table(asker, game)
    }

    fn open_table(&mut self, asker: &Asker, game: Game) -> Result<Response, Failure> {
        if !asker.place.can_post {
            return Err(Mistake::CannotPost.into());
        }
        if self.records.table(asker.place.channel)?.is_some() {
            return Err(Mistake::QuizRunning.into());
        }
        self.enrol(asker)?;
        let table = Table {
            scope: asker.place.scope,
            channel: asker.place.channel,
            language: asker.view.language,
            game,
        };
        self.step(table, Input::Resume)?;
        Ok(acknowledge(asker, || asker.view.starting()))
    }

    /// Skips a round, or stops the game.
    pub(super) fn steer(&mut self, asker: &Asker, input: Input) -> Result<Response, Failure> {
        let table = self.records.table(asker.place.channel)?.ok_or(Mistake::NoQuiz)?;
        if table.game.host != Some(asker.caller.id) && asker.caller.authority < Authority::Moderator
        {
            return Err(Mistake::NotHost.into());
        }
        self.step(table, input)?;
        Ok(acknowledge(asker, || asker.view.steered(matches!(input, Input::Stop))))
    }

    /// Steps the game and saves it. An answer that does not count gives the reason.
    pub(super) fn step(
        &mut self,
        mut table: Table,
        input: Input,
    ) -> Result<Option<Rejection>, StoreError> {
        let events = match table.game.step(input, self.now) {
            Ok(events) => events,
            Err(rejection) => return Ok(Some(rejection)),
        };
        self.records.save_table(&table)?;
        events.into_iter().try_for_each(|event| self.act_on(&table, event))?;
        Ok(None)
    }

    fn act_on(&mut self, table: &Table, event: Event) -> Result<(), StoreError> {
        let Table { scope, channel, ref game, .. } = *table;
        let at = Address { scope, channel };
        let asked = Asked {
            scope,
            mode: game.mode(),
            session: game.id,
            round: game.round(),
            puzzle: &game.puzzle,
        };
        match event {
            Event::Answered(entry) => self.records.save_answer(asked, &entry, self.now)?,
            Event::Scored => self.tally(asked, &game.entries, game.mode() == Mode::Quiz)?,
            Event::Publish(post) => {
                if let Post::Question(_) = post {
                    self.records.put_seats_behind(channel)?;
                }
                let ticket = Ticket { to: at, session: game.id, post: Some(post) };
                self.effects.push(Effect::Post { ticket, reply: self.word(table, post)? });
            }
            Event::Recount(message) | Event::Lock(message) => {
                let reply = self.word(table, Post::Question(game.round()))?;
                self.effects.push(Effect::Restate { at, message, reply });
            }
        }
        Ok(())
    }

    fn word(
        &self,
        Table { scope, language, game, .. }: &Table,
        post: Post,
    ) -> Result<Reply, StoreError> {
        let view = self.view_in(*scope, *language)?;
        let names = |users: &mut dyn Iterator<Item = UserId>| -> Result<Names, StoreError> {
            let players = users.filter_map(|user| {
                self.records.player(PlayerKey { scope: *scope, user }).transpose()
            });
            players.map(|player| player.map(|it| (it.user, it.name))).collect()
        };
        let players = || names(&mut game.standings.iter().map(|standing| standing.user));
        Ok(match post {
            Post::Question(_) => view.question(game, &names(&mut game.host.into_iter())?, self.now),
            Post::Reveal(_) => view.reveal(game, &players()?),
            Post::Podium => view.podium(game, &players()?),
        })
    }
}

/// In a channel, the game's own next message is acknowledgement enough.
fn acknowledge(asker: &Asker, notice: impl FnOnce() -> Reply) -> Response {
    if asker.is_typed { Response::Silence } else { Response::Reply(notice()) }
}

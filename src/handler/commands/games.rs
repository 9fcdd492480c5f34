//! Starts quizzes and challenges, and turns their events into records and messages.

use rand::RngExt;

use super::study::{decline_if_in_play, validate};
use crate::command::Changes;
use crate::handler::dealing::Order;
use crate::handler::{Address, Asker, Deal, Draft, Effect, Failure, Response, Ticket, Transaction};
use crate::id::UserId;
use crate::mahjong::Setup;
use crate::mahjong::notation::{self, Style};
use crate::quiz::{
    self, Event, Game, Mode, Post, Problem, QuizOptions, Rejection, Step, Topic, Wanted,
};
use crate::reply::Reply;
use crate::store::{Asked, PlayerKey, SavedGame, StoreError};
use crate::view::{Mistake, Names};

impl Transaction<'_> {
    pub fn start_quiz(&mut self, asker: &Asker, changes: &Changes) -> Result<Response, Failure> {
        let options = options(asker, changes)?;
        let puzzle = self.deal(Wanted::Level(options.level), Vec::new())?;
        let game = Game::new(
            self.new_session(),
            asker.caller.id,
            options,
            self.dice.random(),
            puzzle,
            self.now,
        );
        self.open_game(asker, game)
    }

    pub fn challenge(
        &mut self,
        asker: &Asker,
        hand: &str,
        friend: Option<UserId>,
        changes: &Changes,
    ) -> Result<Response, Failure> {
        let setup = notation::read(hand, asker.settings.bare_suit).map_err(Mistake::Hand)?;
        // Its reveal would solve that hand for everyone.
        decline_if_in_play(&setup.hand, &self.in_play(asker)?)?;
        let style = Style::shortest_for(setup.hand.tiles());
        let position = validate(&Setup { style, ..setup }, &asker.settings)?;
        let problem = Problem::new(Topic::Waits, position.clone());
        let problem = problem.ok_or_else(|| Mistake::NothingToWaitOn(Box::new(position)))?;
        let puzzle = self.deal(Wanted::Exactly(problem), Vec::new())?;
        let options = options(asker, changes)?;
        let game =
            Game::challenge(self.new_session(), asker.caller.id, friend, puzzle, options, self.now);
        self.open_game(asker, game)
    }

    fn open_game(&mut self, asker: &Asker, game: Game) -> Result<Response, Failure> {
        if !asker.place.can_post {
            return Err(Mistake::CannotPost.into());
        }
        if self.records.game(asker.place.channel)?.is_some() {
            return Err(Mistake::QuizRunning.into());
        }
        self.enrol(asker)?;
        let saved = SavedGame {
            scope: asker.place.scope,
            channel: asker.place.channel,
            language: asker.view.language,
            game,
        };
        self.step(saved, Step::Resume)?;
        Ok(acknowledge(asker, || asker.view.starting()))
    }

    /// Skips a round, or stops the game.
    pub fn steer(&mut self, asker: &Asker, step: Step) -> Result<Response, Failure> {
        let saved = self.records.game(asker.place.channel)?.ok_or(Mistake::NoQuiz)?;
        let is_stop = matches!(step, Step::Stop);
        self.step(saved, step)?;
        Ok(acknowledge(asker, || asker.view.steered(is_stop)))
    }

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
            Event::Deal => {
                let (session, round) = (game.id, game.round() + 1);
                let seen = game.earlier.iter().chain([&game.puzzle.problem]).cloned().collect();
                let order = Order {
                    wanted: Wanted::Level(game.options.level),
                    seen,
                    dice: Game::dice(game.seed, round),
                };
                self.effects.push(Effect::Deal(Deal::new(order, move |handler, puzzle, now| {
                    let step = Step::Dealt(round, Box::new(puzzle));
                    handler
                        .unasked(now, |work| Ok(work.step_in(channel, Some(session), step)?))
                        .into()
                })));
            }
            Event::Recount(message) | Event::Publish(Post::Lock(message)) => {
                let reply = self.word(saved, Post::Question(game.round()))?.finish();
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
                self.effects.push(Effect::Post { ticket, draft: self.word(saved, post)? });
            }
        }
        Ok(())
    }

    fn word(
        &self,
        SavedGame { scope, language, game, .. }: &SavedGame,
        post: Post,
    ) -> Result<Draft, StoreError> {
        let view = self.view_in(*scope, *language)?;
        let names = |users: &mut dyn Iterator<Item = UserId>| -> Result<Names, StoreError> {
            let players = users.filter_map(|user| {
                self.records.player(PlayerKey { scope: *scope, user }).transpose()
            });
            players.map(|player| player.map(|it| (it.user, it.name))).collect()
        };
        let players = || names(&mut game.standings.iter().map(|standing| standing.user));
        Ok(match post {
            Post::Question(_) | Post::Lock(_) => {
                view.question(game, &names(&mut game.host.into_iter())?, self.now).into()
            }
            Post::Reveal(_) => {
                let (game, names) = (game.clone(), players()?);
                Draft::new(&view, move |view| {
                    view.reveal(&game, &quiz::solution(game.puzzle.problem.clone()), &names)
                })
            }
            Post::Podium => view.podium(game, &players()?).into(),
        })
    }
}

/// In a channel, the game's own next message is acknowledgement enough.
fn acknowledge(asker: &Asker, notice: impl FnOnce() -> Reply) -> Response {
    if asker.is_typed { Response::Silence } else { notice().into() }
}

/// The server's usual options, as the host has changed them.
fn options(asker: &Asker, changes: &Changes) -> Result<QuizOptions, Mistake> {
    let mut settings = asker.settings.clone();
    for (setting, value) in changes {
        settings.set(*setting, value).ok_or(Mistake::BadSetting(*setting))?;
    }
    Ok(settings.quiz)
}

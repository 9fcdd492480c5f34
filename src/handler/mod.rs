//! Runs commands: calls the solver, steps games, and stores the result before anything is sent.
//!
//! The database is the only copy of every game. Each request loads what it needs inside one
//! transaction, so a failure, a panic or a crash leaves nothing half done.

mod answer_text;
mod answers;
mod daily;
mod exchange;
mod games;
mod intent;
mod limits;
mod preferences;
mod solo;
mod standings;
mod study;
#[cfg(test)]
mod tests;
mod upkeep;
mod work;

use jiff::Timestamp;

pub(crate) use exchange::{
    Address, Authority, Caller, Effect, Input, Notice, Outcome, Place, Request, Response, Shard,
    Ticket, Trace, Venue,
};

use crate::command::{Action, Command};
use crate::config::{Language, Settings};
use crate::quiz::{self, Dice, Via};
use crate::store::{PlayerKey, Realm, Records, Store};
use crate::view::{Mistake, View};
use exchange::Job;
use intent::Intent;
use limits::{Limiter, Verdict};
use work::{Failure, Work};

pub(crate) struct Handler {
    store: Store,
    defaults: Settings,
    realm: Realm,
    dice: Dice,
    commands: Limiter,
    answers: Limiter,
    schedule: upkeep::Schedule,
}

/// Who is asking, where, and how they like their replies.
struct Asker {
    caller: Caller,
    place: Place,
    is_typed: bool,
    settings: Settings,
    view: View,
}

impl Caller {
    /// Their own choice of language comes first, then their app's, then the server's.
    fn view(&self, records: Records, settings: &Settings) -> View {
        let chosen = records.language_of(self.id).ok().flatten();
        let language = chosen.or_else(|| Language::from_code(self.locale.as_deref()?));
        View::new(settings).speaking(language.unwrap_or(settings.language))
    }
}

impl Asker {
    const fn key(&self) -> PlayerKey {
        PlayerKey { scope: self.place.scope, user: self.caller.id }
    }

    /// Whether a response can be kept from other people.
    fn has_privacy(&self) -> bool {
        !self.is_typed || self.place.venue != Venue::Server
    }

    fn is_in_allowed_channel(&self) -> bool {
        let is_here =
            |channel: &_| *channel == self.place.channel || Some(*channel) == self.place.parent;
        self.settings.channels.is_empty() || self.settings.channels.iter().any(is_here)
    }
}

impl Handler {
    /// `dice` deals the daily hands too, so outside tests its seed must be secret.
    pub fn new(store: Store, defaults: Settings, realm: Realm, dice: Dice) -> Self {
        let (commands, answers, schedule) = Default::default();
        Self { store, defaults, realm, dice, commands, answers, schedule }
    }

    pub fn request(&mut self, request: Request, now: Timestamp) -> Outcome {
        self.request_again(request, Trace::Nothing, now)
    }

    /// Takes an edited message, which left `earlier` the time before.
    pub fn request_again(&mut self, request: Request, earlier: Trace, now: Timestamp) -> Outcome {
        let Request { caller, place, input } = request;
        let asker = self.asker(caller, place, &input);
        let bare = |response| Outcome { response, effects: Vec::new(), trace: earlier };
        let Some(intent) = Intent::of(input, &asker, self.store.records()) else {
            return bare(Response::Silence);
        };
        if let Some(refusal) = self.refusal(&asker, &intent, now) {
            return bare(refusal);
        }

        let (is_answer, writes, erases) = (intent.is_answer(), intent.writes(), intent.erases());
        let done = self.attempt(writes, now, |work| {
            work.trace = if writes && !is_answer { Trace::Final } else { earlier };
            Ok((work.perform(&asker, intent)?, work.trace))
        });
        if erases && let Err(error) = self.store.scrub() {
            tracing::warn!(%error, "deleted rows stay in the write-ahead log for now");
        }
        match done {
            Ok(((response, trace), effects)) => Outcome { response, effects, trace },
            Err(Failure::Mistake(mistake)) => bare(Response::Reply(asker.view.mistake(&mistake))),
            Err(Failure::Store(_) | Failure::Panic) => {
                bare(Response::Reply(asker.view.apology(is_answer)))
            }
        }
    }

    /// How replies look to this caller in this place.
    pub fn view(&self, caller: &Caller, place: &Place) -> View {
        caller.view(self.store.records(), &self.settings(place))
    }

    /// If the database cannot be read, the defaults do, so that `!machi` still works.
    fn settings(&self, place: &Place) -> Settings {
        self.store
            .records()
            .settings(place.scope, &self.defaults)
            .unwrap_or_else(|_| self.defaults.clone())
    }

    fn asker(&self, caller: Caller, place: Place, input: &Input) -> Asker {
        let settings = self.settings(&place);
        let view = caller.view(self.store.records(), &settings);
        Asker { caller, place, is_typed: matches!(input, Input::Typed { .. }), settings, view }
    }

    /// An interaction always needs a response; a typed message can go without.
    fn refusal(&mut self, asker: &Asker, intent: &Intent, now: Timestamp) -> Option<Response> {
        let limiter = if intent.is_answer() { &mut self.answers } else { &mut self.commands };
        let (mistake, must_say) = if !asker.is_in_allowed_channel() && !intent.works_everywhere() {
            (Mistake::WrongChannel, false)
        } else if asker.place.venue == Venue::Terminal {
            return None;
        } else {
            match limiter.check(asker.caller.id, now) {
                Verdict::Allowed => return None,
                verdict => (Mistake::TooFast, verdict == Verdict::Warn),
            }
        };
        Some(if must_say || !asker.is_typed {
            Response::Reply(asker.view.mistake(&mistake))
        } else {
            Response::Silence
        })
    }
}

impl Work<'_> {
    fn perform(&mut self, asker: &Asker, intent: Intent) -> Result<Response, Failure> {
        match intent {
            Intent::Command(command) => self.command(asker, command),
            Intent::Turn(command) => Ok(match self.command(asker, command)? {
                Response::Reply(reply) => Response::Replace(reply),
                other => other,
            }),
            Intent::Mistake(mistake) => Err(mistake.into()),
            Intent::TableTalk(text) => self.answer(asker, None, &text, Via::Chat),
            Intent::Act(Action::Answer(question), text) => {
                self.answer(asker, Some(question), &text, Via::Private)
            }
            Intent::Act(Action::OpenForm(question), _) => {
                Ok(Response::Form(asker.view.answer_form(question)))
            }
            Intent::Act(Action::Explain(question), _) => self.explain(asker, question),
            Intent::Act(Action::Share(question), _) => self.share_daily(asker, question),
            Intent::Act(Action::Forget(user), _) => self.forget(asker, user),
            Intent::Act(Action::Run(_) | Action::Turn(_), _) => Err(Mistake::Stale(None).into()),
        }
    }

    fn command(&mut self, asker: &Asker, command: Command) -> Result<Response, Failure> {
        let view = &asker.view;
        Ok(Response::Reply(match command {
            Command::Study(study, text) => return Ok(self.study(asker, study, text)),
            Command::Shapes(None) => view.shapes(),
            Command::Shapes(Some(named)) => view.shape(named),
            Command::Help(topic) => view.help(topic),
            Command::Quiz { level, rounds, seconds } => {
                return self.start_quiz(asker, level, rounds, seconds);
            }
            Command::Challenge { hand, friend, seconds } => {
                return self.challenge(asker, &hand, friend, seconds);
            }
            Command::Skip => return self.steer(asker, quiz::Input::Skip),
            Command::Stop => return self.steer(asker, quiz::Input::Stop),
            Command::Answer(text) => {
                return self.answer(
                    asker,
                    None,
                    &text,
                    if asker.is_typed { Via::Command } else { Via::Private },
                );
            }
            Command::Practice(focus) => self.practice(asker, focus)?,
            Command::Daily => self.daily(asker)?,
            Command::Sprint => self.sprint(asker)?,
            Command::Stats(someone) => self.stats(asker, someone)?,
            Command::Leaderboard { board, page } => self.leaderboard(asker, board, page)?,
            Command::Settings { changes, reset } => self.settings(asker, &changes, &reset)?,
            Command::Language(language) => self.language(asker, language)?,
            Command::ForgetMe => view.confirm_forget(asker.caller.id),
        }))
    }
}
